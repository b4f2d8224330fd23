// Given a height, all of a figure fits inside it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STILL, settle, useBrowser } from "../support/browser.js";
import { figure, read, retag, seek, styleOf } from "../support/figure.js";

const site = useBrowser();

const RESCUE = "board=8&king=a1&knight=h8";
const PATH = "scene=path&board=8x6&from=a1&to=h6";
const CAPTION = "caption=The two waves grow in turn, until they meet.";
/** A phone's figure has at most a queue or a chart. */
const PLAIN = [
  RESCUE,
  `${RESCUE}&${CAPTION}&theme=dark`,
  `${RESCUE}&by=square&panels=queue&${CAPTION}`,
  `${PATH}&search=one-way&by=square&panels=queue&lang=zh`,
  `${RESCUE}&panels=chart&${CAPTION}`,
  `${RESCUE}&predict=meeting`,
  `${PATH}&search=compare`,
  `${PATH}&strip=0 1 2 3&${CAPTION}`,
  `${PATH}&view=tree&hide=all&${CAPTION}`,
  "scene=graph&panels=queue",
  "scene=escape",
  "scene=infinite",
  "scene=path&board=200&walls=maze:7&piece=0,1",
  "scene=path&board=3&piece=0,1&from=a1&table=2 3 4;1 2 3;0 1 9",
];
const FULL = [
  `${RESCUE}&by=square&panels=queue code chart&${CAPTION}`,
  `${PATH}&by=square&panels=queue code chart&code=python`,
  `${PATH}&piece=0,1&mud=c1-e4&search=a-star&panels=queue code&code=cpp`,
  `${PATH}&search=depth-first&versus=one-way&panels=queue`,
  `${PATH}&predict=square&panels=queue code chart&${CAPTION}`,
  `${RESCUE}&predict=meeting&panels=queue code chart`,
  "mistake=late-mark&panels=queue code chart",
];
const SIZES = [
  { width: 1200, height: 560, board: 200, figures: [...PLAIN, ...FULL] },
  { width: 700, height: 800, board: 280, figures: [...PLAIN, ...FULL] },
  { width: 640, height: 400, board: 120, figures: [...PLAIN, ...FULL] },
  { width: 340, height: 400, board: 120, figures: PLAIN },
];

const TALL_WINDOW = { ...STILL, viewport: { width: 1280, height: 900 } };
const post = (style, attributes = "") =>
  site.post(
    `<knight-wave style="${style}" ${attributes}></knight-wave><style>body { margin: 8px !important }</style>`,
    TALL_WINDOW,
  );
const heightOf = async (locator) => (await locator.boundingBox()).height;

/** A new size is noticed in one frame, and fitted in the next. */
async function restyle(page, style) {
  await figure(page).evaluate((element, given) => Object.assign(element.style, given), style);
  await settle(page);
  await settle(page);
}

/** What is wrong with the layout on screen. */
const faultsOf = (page, leastBoard) =>
  figure(page).evaluate((element, least) => {
    const PARTS = `canvas, .legend, .under, .sentence, .task, .findings, .transport > :not(.timeline),
      .timeline > *, .caption, .aside > *`;
    const name = (part) => part.className || part.localName;
    const parts = [...element.shadowRoot.querySelectorAll(PARTS)]
      .map((part) => ({ part, box: part.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 1 && box.height > 1);
    const shared = (a, b) => ({
      width: Math.min(a.right, b.right) - Math.max(a.left, b.left),
      height: Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    });
    const faults = [];
    for (const [index, { part, box }] of parts.entries()) {
      const inside = shared(box, element.getBoundingClientRect());
      if (inside.width < box.width - 1 || inside.height < box.height - 1)
        faults.push(`${name(part)} sticks out`);
      const spills = part.scrollHeight > part.clientHeight + 2;
      if (spills && getComputedStyle(part).overflowY !== "auto")
        faults.push(`${name(part)} spills`);
      for (const other of parts.slice(index + 1)) {
        const { width, height } = shared(box, other.box);
        if (width > 1 && height > 1) faults.push(`${name(part)} overlaps ${name(other.part)}`);
      }
    }
    const board = element.shadowRoot.querySelector("canvas");
    if (board.clientHeight < least) faults.push(`the board is ${board.clientHeight} px high`);
    return faults;
  }, leastBoard);

for (const { width, height, board, figures } of SIZES) {
  test(`${width}×${height}: each part is inside and apart, and the board has room`, async () => {
    const page = await post(`width: ${width}px; height: ${height}px`);
    const faults = [];
    for (const query of figures) {
      await retag(page, query);
      for (const step of new Set([await read(page, "step"), 0, 2])) {
        await seek(page, step);
        for (const fault of await faultsOf(page, board)) faults.push(`${query}, ${step}: ${fault}`);
      }
    }
    assert.deepEqual(faults, []);
  });
}

test("the board fills a tall box, and all is as before once the height is gone", async () => {
  const page = await post("width: 700px", 'board="5" panels="queue"');
  const canvas = figure(page).locator("canvas");
  const looks = async () => [
    await figure(page).boundingBox(),
    await canvas.boundingBox(),
    await styleOf(page, ".sentence", "fontSize"),
  ];
  const before = await looks();
  await restyle(page, { height: "860px" });
  const grown = (await heightOf(canvas)) - before[1].height;
  assert.ok(Math.abs(grown - (860 - before[0].height)) < 1);
  for (const height of ["300px", ""]) await restyle(page, { height });
  assert.deepEqual(await looks(), before);
});

test("a max-height shrinks a figure, and never stretches one", async () => {
  const page = await post("width: 700px; padding: 10px", 'board="8" panels="queue code"');
  const natural = await heightOf(figure(page));
  await restyle(page, { maxHeight: "400px" });
  assert.equal(await heightOf(figure(page)), 420);
  assert.deepEqual(await faultsOf(page, 160), []);
  await restyle(page, { maxHeight: "2000px" });
  assert.equal(await heightOf(figure(page)), natural);
});

test("a figure that a grid stretches beside a taller neighbour has no height of its own", async () => {
  const row = (neighbour) =>
    site.post(`<div style="display: grid; grid-template-columns: 1fr 1fr">
      <knight-wave board="5"></knight-wave><p style="height: ${neighbour}px"></p></div>`);
  const boardIn = async (page) => heightOf(figure(page).locator("canvas"));
  assert.equal(await boardIn(await row(900)), await boardIn(await row(0)));
});

test("long code scrolls to its lit line, and by keyboard", async () => {
  const page = await post("width: 640px; height: 300px");
  await retag(page, `${PATH}&by=square&panels=code chart&code=cpp`);
  const list = figure(page).locator(".code ol");
  const scrolled = () => list.evaluate(({ scrollTop }) => scrollTop);
  const places = new Set();
  for (const step of [0, 1, 2, await read(page, "step"), 0]) {
    await seek(page, step);
    const frame = await list.boundingBox();
    const line = await list.locator("[aria-current]").first().boundingBox();
    assert.ok(line.y >= frame.y - 1 && line.y + line.height <= frame.y + frame.height + 1);
    places.add(await scrolled());
  }
  assert.ok(places.size > 1);

  const top = await scrolled();
  await figure(page).getByRole("button", { name: "C++", exact: true }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(
    ([part, from]) => part.scrollTop > from,
    [await list.elementHandle(), top],
  );
});
