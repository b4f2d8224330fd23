// What a post downloads, gzipped: every file that its figure asks for.

import { gzipSync } from "node:zlib";
import { printTable } from "./table.js";

const POSTS = {
  "knightwave.standalone.js": '<script src="/dist/knightwave.standalone.js"></script><knight-wave>',
  "element.js": '<script type="module" src="/dist/element.js"></script><knight-wave>',
};

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 */
export async function measureSize(browser, address) {
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const [name, html] of Object.entries(POSTS)) {
    const page = await browser.newPage();
    await page.goto(address);
    /** @type {Promise<Buffer>[]} */
    const bodies = [];
    page.on("response", (response) => {
      if (response.url().includes("/dist/")) bodies.push(response.body());
    });
    await page.setContent(html);
    await page.evaluate("document.querySelector('knight-wave').ready");
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    table[name] = { files: sizes.length, kB: sizes.reduce((sum, size) => sum + size) / 1000 };
    await page.close();
  }
  printTable("Download size", table, "gzipped");
}
