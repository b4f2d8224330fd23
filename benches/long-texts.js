// The longest task while a page takes the largest grid, or a million judge cases.

import { printTable } from "./table.js";
import { gridText, judgeTexts } from "./texts.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {(page: Page) => Promise<unknown>} Step */

const SIDE = 4096;
const CASES = 1_000_000;
const VISITS = 3;
/** Long enough for what follows a step, such as saving. */
const AFTERMATH_MS = 1500;

const WATCH = `{
  window.tasks = [];
  const note = (list) => tasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
}`;

/**
 * Ways to hand a text over. Each prepares it, and gives the step that is measured.
 * @type {Record<string, (page: Page, text: string, target: string) => Promise<Step>>}
 */
const WAYS = {
  async pasted(page, text, target) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.locator(target).focus();
    return () => page.keyboard.press("ControlOrMeta+v");
  },
  async dropped(page, text, target) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "large.txt"));
      return transfer;
    }, text);
    return () => page.dispatchEvent(target, "drop", { dataTransfer });
  },
};

/**
 * The longest task of a step, until the page shows what it should.
 * @param {Page} page
 * @param {Step} step
 * @param {string} outcome a selector
 */
async function longestTask(page, step, outcome) {
  await page.waitForTimeout(AFTERMATH_MS);
  await page.evaluate("tasks.length = 0");
  await step(page);
  await page.waitForFunction((outcome) => document.querySelector(outcome), outcome);
  await page.evaluate(
    "Promise.all([...document.querySelectorAll('knight-wave')].map((f) => f.ready))",
  );
  await page.waitForTimeout(AFTERMATH_MS);
  return Number(await page.evaluate("Math.max(0, ...tasks)"));
}

/** @typedef {{ path: string, visit(page: Page): Promise<Record<string, number>> }} Job */

/** @type {(way: string, text: string, target?: string) => Job} */
const inDialog = (way, text, target = "body") => ({
  path: "dist/site/index.html",
  async visit(page) {
    if (target !== "body") await page.getByRole("button", { name: "Paste a grid" }).first().click();
    const accept = "dialog .primary:enabled";
    const reading = await longestTask(page, await WAYS[way](page, text, target), accept);
    const press = () => page.click(accept);
    return { reading, next: await longestTask(page, press, `[board^="${SIDE}"]:not(dialog *)`) };
  },
});

/** @type {(way: string, text: string) => Job} The tab refuses a text as long as this. */
const onTableTab = (way, text) => ({
  path: "dist/site/check.html#mode=table",
  async visit(page) {
    const step = await WAYS[way](page, text, ".boxes textarea >> nth=0");
    return { reading: await longestTask(page, step, ".notice.error:not(:empty)") };
  },
});

/** @type {(text: string) => Job} The block is in the page before the script is. */
const inBlock = (text) => ({
  path: "",
  async visit(page) {
    await page.evaluate((text) => {
      document.body.innerHTML = `<knight-wave from="0,4095"><pre hidden>${text}</pre></knight-wave>`;
    }, text);
    const load = () => page.evaluate("import('knightwave/element').then(() => {})");
    return { reading: await longestTask(page, load, "knight-wave:defined") };
  },
});

/** @type {(way: string, texts: { input: string, output: string }) => Job} */
const onJudgeTab = (way, { input, output }) => ({
  path: "dist/site/check.html#mode=judge",
  async visit(page) {
    const [inputBox, outputBox] = [0, 2].map((place) => `.texts textarea >> nth=${place}`);
    await page.locator(inputBox).clear();
    const answer = await WAYS[way](page, input, inputBox);
    const reading = await longestTask(page, answer, ".texts + .row button + button:enabled");
    const compare = await WAYS[way](page, output, outputBox);
    return { reading, next: await longestTask(page, compare, ".differs") };
  },
});

/** @type {(text: string) => Job} No script of ours runs, so this is the browser's own share. */
const onBarePage = (text) => ({
  path: "",
  async visit(page) {
    await page.evaluate(`addEventListener("paste", ({ clipboardData }) => {
      document.body.dataset.length = clipboardData.getData("text").length;
    })`);
    const paste = await WAYS.pasted(page, text, "body");
    return { reading: await longestTask(page, paste, "[data-length]") };
  },
});

/** @returns {Generator<[string, Job]>} */
function* jobs() {
  for (const shape of ["characters", "CSV", "JSON"]) {
    const text = gridText(shape, SIDE);
    yield [`${shape}, pasted on a bare page`, onBarePage(text)];
    for (const way in WAYS) yield [`${shape}, ${way} on the main page`, inDialog(way, text)];
    yield [`${shape}, pasted in the dialog`, inDialog("pasted", text, "dialog textarea")];
    for (const way in WAYS) yield [`${shape}, ${way} on the table tab`, onTableTab(way, text)];
    yield [`${shape}, in a <pre>`, inBlock(text)];
  }
  const texts = judgeTexts(CASES);
  for (const way in WAYS) yield [`judge cases, ${way}`, onJudgeTab(way, texts)];
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 */
export async function measureLongTexts(browser, address) {
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const [name, { path, visit }] of jobs()) {
    /** @type {Record<string, number>} */
    const best = {};
    for (let count = 0; count < VISITS; count++) {
      const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
      await page.goto(address + path);
      await page.evaluate(WATCH);
      for (const [step, time] of Object.entries(await visit(page)))
        best[step] = Math.min(time, best[step] ?? time);
      await page.close();
    }
    table[name] = best;
  }
  const next = "next is Use this grid, or an output to compare";
  printTable(
    `${SIDE}×${SIDE} or a million cases: the longest task, or 0 if under 50; ${next}`,
    table,
  );
}
