import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, useBrowser } from "../support/browser.js";
import { edit } from "../support/figure.js";

const site = useBrowser();

test("a figure downloads the script and the wasm, and nothing more", async () => {
  const page = await site.post("<knight-wave autoplay></knight-wave>");
  await edit(page, { panels: "code", code: "cpp" });
  await settle(page);
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(urls, [`${site.address}element.js`, `${site.address}knightwave.wasm`]);
});
