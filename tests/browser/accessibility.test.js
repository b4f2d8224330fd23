// axe-core on every page in both themes, and what a screen reader or a keyboard gets.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { figure, read, sentence, spoken, tap } from "../support/figure.js";
import { choose, keys, press } from "../support/page.js";

const site = useBrowser();
const PANELS = "panels=queue+code+chart";

async function violations(page) {
  if (await figure(page).count()) await settle(page);
  await page.evaluate(axe.source);
  const found = await page.evaluate(() =>
    globalThis.axe.run({
      resultTypes: ["violations"],
      rules: { "target-size": { enabled: true } },
    }),
  );
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, any }) => `${id}: ${target} ${any[0]?.message ?? ""}`),
  );
}

const unfoldAll = (page) =>
  page.evaluate(() => {
    document.querySelector('.unfold[aria-expanded="false"]')?.click();
    for (const section of document.querySelectorAll("details")) section.open = true;
  });

const STATES = {
  "the rescue, every section open": ["#scene=rescue", unfoldAll],
  "a path by square, with panels": [`#scene=path&by=square&step=30&${PANELS}`, unfoldAll],
  "an escape in rows and columns": [`#scene=escape&axes=row-col&tool=fire&${PANELS}`, unfoldAll],
  "a grid's preview, with a question": [
    "#scene=rescue",
    async (page) => {
      await press(page, "Paste a grid or graph");
      await page.getByLabel("The text").fill("Sample\nS.?\n#!T");
      await page.getByRole("dialog").locator(".sentence").getByText("Move 0").waitFor();
    },
  ],
  "the first view": [""],
  "the first view in Chinese": ["#lang=zh"],
  "the grid's empty dialog": ["", (page) => press(page, "Paste a grid or graph")],
  "the infinite board": ["#scene=infinite"],
  "a wrong prediction": [`#board=8&predict=layer&step=1&${PANELS}`, (page) => tap(page, "a8")],
  "a guess at the meeting, in Chinese": ["#board=8&predict=meeting&lang=zh"],
  "a mistake": [`#mistake=touch&${PANELS}`, unfoldAll],
  "a damaged link": ["#board=none"],
  "the judge": ["check.html#mode=judge", (page) => page.locator(".cases").waitFor()],
  "a wrong table": [
    "check.html#board=3x2&from=a2&piece=0,1&table=1+2+3;2+3+9",
    async (page) => {
      await page.getByRole("textbox", { name: "Your grid" }).fill("S..\n...");
      await page.locator(".findings").getByText("The one wrong square is (1, 2)").waitFor();
      await unfoldAll(page);
    },
  ],
  "the share dialog": [
    "#scene=rescue",
    async (page) => {
      await press(page, "Share");
      await page.getByRole("dialog").waitFor();
    },
  ],
  "the share dialog's choices": [
    "#scene=rescue",
    async (page) => {
      await press(page, "Share");
      await page.getByRole("tab", { name: "Tag" }).click();
      await page.getByRole("dialog").locator(".sentence").getByText("Move").waitFor();
      await unfoldAll(page);
    },
  ],
  "a bare strip with marks": ["embed.html#board=5&from=c3&strip=0+1&hide=all&marks=a1=x&caption=y"],
  "an embedded figure": ["embed.html#scene=path&panels=chart"],
  "a tree with Python, under the bar": [
    "#scene=path&board=5&view=tree&parents&panels=queue+code&code=python&step=2",
  ],
  "a race through mud": [
    "#scene=path&board=8&mud=c3-f6&search=a-star&versus=depth-first&panels=queue+code&step=9",
    unfoldAll,
  ],
  "the lesson's second part": ["lesson-2.html"],
  "the lesson": ["lesson.html"],
  "the lesson in Chinese": ["lesson.zh.html"],
};

for (const [name, [path, prepare]] of Object.entries(STATES)) {
  test(`axe finds nothing in ${name}, light or dark`, async () => {
    const page = await site.open(path, STILL);
    await prepare?.(page);
    const light = await violations(page);
    await page.emulateMedia({ colorScheme: "dark" });
    // A figure learns of the new colours from a transition.
    await page.locator(".figure:not(.dark)").first().waitFor({ state: "detached" });
    assert.deepEqual({ light, dark: await violations(page) }, { light: [], dark: [] });
  });
}

test("axe finds nothing in the worksheets", async () => {
  const page = await site.newPage();
  await page.goto(`${site.address}worksheet.html#count=2`);
  await page.locator("#pages > svg").first().waitFor();
  assert.deepEqual(await violations(page), []);
});

test("axe finds nothing on a phone", async () => {
  const page = await site.open(`#board=8&predict=square&step=9&${PANELS}`, PHONE);
  await unfoldAll(page);
  assert.deepEqual(await violations(page), []);
});

test("a step by key is announced, and playing announces only the ending", async () => {
  const page = await site.postFigure('scene="path" board="5" from="a1" to="e3" step="0"');
  await keys(page, "Tab", "ArrowRight");
  assert.equal(await read(page, "step"), 1);
  assert.equal(await spoken(page), await sentence(page));
  await choose(page, "Speed", "4");
  const heard = await figure(page).evaluate(async (element) => {
    const said = [];
    for (const region of element.shadowRoot.querySelectorAll(
      "[role=status], [role=alert], [aria-live]",
    )) {
      const listener = new MutationObserver(() => said.push(region.textContent));
      listener.observe(region, { subtree: true, childList: true, characterData: true });
    }
    element.play();
    while (element.playing) await new Promise(requestAnimationFrame);
    return said;
  });
  assert.deepEqual(heard, ["It arrives on e3 in 2 moves. No route is shorter."]);
});

test("the board can be explored square by square", async () => {
  const page = await site.postFigure('board="8" king="a1" knight="h8" walls="b2"');
  await keys(page, "Tab", "Enter", "ArrowRight");
  assert.match(await spoken(page), /^b1 · king: 1 move · knight: 5 moves/);
  await keys(page, "ArrowUp");
  assert.equal(await spoken(page), "b2 · a wall");
});

test("Tab reaches every tool, and the focus always shows", async () => {
  const page = await site.open(`#scene=path&board=5&predict=meeting&${PANELS}`);
  await unfoldAll(page);
  const reached = [];
  const LAST = "The knight's octagon";
  for (let presses = 0; presses < 100 && !reached.includes(LAST); presses++) {
    await page.keyboard.press("Tab");
    const [label, outline] = await page.evaluate(() => {
      const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      const name = focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent;
      return [name.trim(), getComputedStyle(focused).outlineStyle];
    });
    assert.notEqual(outline, "none", label);
    reached.push(label);
  }
  const tools = [
    "Queue",
    "Show a mistake",
    "Board and search",
    "Moves",
    "Check",
    "Python",
    "Layer sizes",
    "Learn it in ten minutes",
    "Worksheets",
    LAST,
  ];
  assert.deepEqual(
    reached.filter((label) => tools.includes(label)),
    tools,
  );
});
