// Each frame of the main page's opening, from its callback to its finished pixels, on a slowed CPU.

import { printTable } from "./table.js";

const SLOWDOWN = 4;
const SCREENS = {
  "1280×720": { viewport: { width: 1280, height: 720 } },
  "390×664, twice the density": { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 },
};

/** Reading a pixel makes the browser finish drawing. */
const TIME_FRAMES = `{
  const request = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) => request((time) => {
    const canvas = document.querySelector("knight-wave").shadowRoot?.querySelector("canvas");
    const start = performance.now();
    callback(time);
    const scripted = performance.now() - start;
    canvas?.getContext("2d").getImageData(0, 0, 1, 1);
    // A frame in which nothing moves is not drawn.
    if (scripted > 1) frameTimes.push([scripted, performance.now() - start]);
  });
}`;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 */
export async function measureOpening(browser, address) {
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const [name, screen] of Object.entries(SCREENS)) {
    const page = await browser.newPage(screen);
    await page.addInitScript(TIME_FRAMES);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(`${address}dist/site/index.html`);
    const figure = "document.querySelector('knight-wave')";
    await page.waitForFunction(`${figure}.steps && ${figure}.step === ${figure}.steps`, null, {
      polling: 500,
    });
    /** @type {number[][]} */
    const frames = await page.evaluate("frameTimes");
    /** @param {number} part @param {number} share */
    const quantile = (part, share) =>
      frames.map((frame) => frame[part]).sort((a, b) => a - b)[Math.floor(frames.length * share)];
    table[name] = {
      frames: frames.length,
      script: quantile(0, 0.5),
      median: quantile(1, 0.5),
      "9 in 10": quantile(1, 0.9),
    };
    await page.close();
  }
  printTable(`A frame of the opening, with the CPU slowed ${SLOWDOWN} times`, table);
}
