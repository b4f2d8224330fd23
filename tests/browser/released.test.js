// What the element and the pages offered in 0.1.0. Posts were written against it, so add to this
// file and its data, and change nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { settle, useBrowser } from "../support/browser.js";
import { figure, read } from "../support/figure.js";
import { serveHost } from "../support/host.js";
import { assertAsReleased, escaped, FIGURES, tag, WALLED_STATES } from "../support/released.js";

const site = useBrowser();

const CHESS = `<knight-wave id="one" board="8" king="a1" knight="h8"></knight-wave>`;

async function assertShows(page, cases) {
  const shown = await page.locator("knight-wave").evaluateAll(async (elements, all) => {
    await customElements.whenDefined("knight-wave");
    const report = async (element, index) => {
      await element.ready;
      const { state, outcome, steps } = element;
      const board = all[index].board && element.writeBoard().trim().split("\n");
      return { state, outcome, steps, board };
    };
    return Promise.all(elements.map((...each) => report(...each).catch(String)));
  }, cases);
  assert.equal(shown.length, cases.length);
  for (const [index, saved] of cases.entries()) assertAsReleased(shown[index], saved);
}

async function assertTagsOpen(t, script, cases) {
  assert.ok(cases.length > 5);
  const page = await site.newPage();
  // Out of sight, `autoplay` stays on its first step.
  const body = `${script}<div style="height: 3000px"></div>${cases.map(tag).join("")}`;
  await page.goto((await serveHost(t, body)).address);
  await assertShows(page, cases);
}

// The Node tests open every case. These are the ones that need the element: its text and language.
const withText = FIGURES.filter(({ text, attributes }) => text || attributes.lang);
const sample = (cases) => cases.filter((_, index) => index % 6 === 0);

test("tags open as they were written", (t) =>
  assertTagsOpen(t, `<script type="module" src="/assets/kw/element.js"></script>`, [
    ...withText,
    ...sample(FIGURES),
  ]));

test("the states that boards with walls gave open too, under the standalone script", (t) =>
  assertTagsOpen(
    t,
    `<script defer src="/assets/kw/knightwave.standalone.js"></script>`,
    sample(WALLED_STATES),
  ));

const LINKED = [
  ({ knight }) => knight === "（７，０）",
  ({ walls }) => walls === "b1 bits:AcIuI;f3",
  ({ scene, camera }) => scene === "infinite" && camera,
  ({ predict, search }) => predict && search === "compare",
  ({ lang }) => lang === "zh",
].map((wanted) => FIGURES.find(({ attributes }) => wanted(attributes)));

for (const file of ["index.html", "embed.html"]) {
  test(`links open in ${file}`, async () => {
    const page = await site.newPage();
    for (const saved of LINKED) {
      await site.load(page, `${file}#${new URLSearchParams(saved.attributes)}`);
      await assertShows(page, [saved]);
    }
  });
}

test("a script can play, edit, read, export and present a figure", async () => {
  const page = await site.post(`<button>Present</button>${CHESS}`);
  const results = await figure(page).evaluate(async (element) => {
    const rows = () => element.writeBoard().trim().split("\n");
    const refused = (promise) =>
      promise.then(
        () => false,
        (error) => error instanceof Error,
      );
    const results = {};
    element.play();
    results.playing = [element.playing];
    element.pause();
    results.playing.push(element.playing);
    await element.readBoard(new TextEncoder().encode("K#..\n...N"));
    results.read = rows();
    await element.edit({ board: "5x2", knight: "e1", deadline: "4" });
    results.edited = [...rows(), element.getAttribute("deadline")];
    await element.edit({ deadline: undefined });
    results.deadline = element.state.deadline;
    results.refused = [
      await refused(element.edit({ board: "0" })),
      await refused(element.readBoard("K..\n.")),
    ];
    results.kept = rows();
    const shares = [];
    const gif = await element.exportImage("gif", { onProgress: (share) => shares.push(share) });
    results.images = [gif.type, (await element.exportImage("png")).type];
    results.progress = shares.length > 0 && shares.every((share) => share >= 0 && share <= 1);
    document.querySelector("button").onclick = () => element.present();
    return results;
  });
  assert.deepEqual(results, {
    playing: [true, false],
    read: ["K#..", "...N"],
    edited: ["K#...", "....N", "4"],
    deadline: undefined,
    refused: [true, true],
    kept: ["K#...", "....N"],
    images: ["image/gif", "image/png"],
    progress: true,
  });
  await page.getByRole("button", { name: "Present", exact: true }).click();
  await page.waitForFunction(() => document.fullscreenElement?.id === "one");
});

test("each event fires, and none bubbles", async () => {
  const page = await site.post(CHESS);
  const heard = await figure(page).evaluate(async (element) => {
    const hear = (type, action) =>
      new Promise((resolve) => {
        element.addEventListener(type, resolve, { once: true });
        setTimeout(resolve, 5000, {});
        action();
      });
    const events = [
      await hear("step", () => Object.assign(element, { step: 1 })),
      await hear("change", () => element.setAttribute("knight", "h7")),
      await hear("change", () => element.setAttribute("view", "exact")),
      await hear("error", () => element.setAttribute("board", "0")),
    ];
    return events.map(({ type, bubbles }) => [type, bubbles]);
  });
  assert.deepEqual(
    heard,
    ["step", "change", "change", "error"].map((type) => [type, false]),
  );
});

test("each custom property works from an ancestor", async () => {
  const page = await site.post(
    `<div style="width: 420px"><knight-wave board="8" king="a1" knight="h8" walls="a8" theme="light"></knight-wave></div>`,
  );
  const restyle = async (css) => {
    await page.evaluate((text) => {
      document.body.style.cssText = text;
    }, css);
    await settle(page);
  };
  const showsGreen = async () => {
    const { data } = PNG.sync.read(await figure(page).screenshot());
    let green = 0;
    for (let at = 0; at < data.length; at += 4)
      if (data[at + 1] > Math.max(data[at], data[at + 2]) + 100) green++;
    return green > 100;
  };
  // A change of colour reaches the canvas a few frames later.
  const becomes = async (green) => {
    for (let look = 0; look < 20; look++) if ((await showsGreen()) === green) return true;
    return false;
  };
  for (const name of ["king", "knight", "meeting", "wall", "paper", "ink", "ground"]) {
    await restyle("");
    assert.ok(await becomes(false), `before --kw-${name}`);
    await restyle(`--kw-${name}: #0f0`);
    assert.ok(await becomes(true), `--kw-${name}`);
  }
  const heights = [];
  for (const height of ["120px", "200px", "none"]) {
    await restyle(`--kw-board-height: ${height}`);
    heights.push((await figure(page).boundingBox()).height);
  }
  assert.ok(heights[0] < heights[1] && heights[1] < heights[2], `${heights}`);
});

test("a link in the prose sets, removes and drops attributes", async () => {
  const links = [
    ["walls=d4+e5&camera=3,3,4&step=1", { walls: "d4 e5", camera: "3,3,4", step: "1" }],
    ["deadline=2", { deadline: "2", walls: "d4 e5", step: "3" }],
    ["walls=&deadline=", { walls: undefined, deadline: undefined }],
    ["board=6x3&king=f2&knight=a1&walls=bits:AcIuI", { king: "f2", camera: undefined, step: "4" }],
    ["scene=path&board=5&from=a1", { scene: "path", to: undefined, walls: undefined }],
  ];
  const anchors = links.map(([pairs]) => `<a href="#figure=one&amp;${escaped(pairs)}">Link</a> `);
  const page = await site.post(anchors.join("") + CHESS);
  for (const [index, [pairs, expected]] of links.entries()) {
    await page.locator("body > a").nth(index).click();
    await settle(page);
    const state = await read(page, "state");
    for (const [name, value] of Object.entries(expected))
      assert.equal(state[name], value, `${name} after ${pairs}`);
  }
});
