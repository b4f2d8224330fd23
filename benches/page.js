// A post with many figures: what it holds and how long it blocks, on loading and after a scroll.

import { printTable } from "./table.js";

const FIGURES = 100;
const VISITS = 5;
const TAGS = {
  default: "<knight-wave></knight-wave>",
  "with panels": '<knight-wave board="8" from="a1" by="square" panels="queue code"></knight-wave>',
  "1000×1000": '<knight-wave board="1000" walls="scatter:30:1"></knight-wave>',
};

/**
 * Runs in the page.
 * @param {string} html
 */
async function loadAndScroll(html) {
  const pause = (/** @type {number} */ ms) => new Promise((resume) => setTimeout(resume, ms));
  let longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });
  document.body.style.maxWidth = "1000px";
  document.body.innerHTML = html;
  await import("knightwave/element");
  await pause(3000);
  const loading = longest;
  const figures = [...document.querySelectorAll("knight-wave")];
  const areas = () =>
    figures.map(({ shadowRoot }) => {
      const { width = 0, height = 0 } = shadowRoot?.querySelector("canvas") ?? {};
      return width * height;
    });
  let most = 0;
  longest = 0;
  for (const figure of figures) {
    figure.scrollIntoView();
    await pause(100);
    const held = areas();
    most = Math.max(most, held.reduce((sum, area) => sum + area) / Math.max(...held));
  }
  return { loading, scrolling: longest, canvases: most };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 */
export async function measurePage(browser, address) {
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const [name, tag] of Object.entries(TAGS)) {
    const visits = [];
    while (visits.length < VISITS) {
      const page = await browser.newPage({ deviceScaleFactor: 2 });
      await page.goto(address);
      visits.push(await page.evaluate(loadAndScroll, tag.repeat(FIGURES)));
      await page.close();
    }
    const loads = visits.map(({ loading }) => loading).sort((a, b) => a - b);
    table[name] = {
      "loading, median": loads[VISITS >> 1],
      "loading, worst": loads[VISITS - 1],
      "scrolling, worst": Math.max(...visits.map(({ scrolling }) => scrolling)),
      "most canvases": Math.max(...visits.map(({ canvases }) => canvases)),
    };
  }
  printTable(`A post with ${FIGURES} figures: the longest task, or 0 if under 50`, table);
}
