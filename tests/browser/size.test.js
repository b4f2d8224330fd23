import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { settle, useBrowser } from "../support/browser.js";

const site = useBrowser();

test("all that a default figure downloads is at most 75 kB gzipped", async (context) => {
  const page = await site.post("<knight-wave autoplay></knight-wave>");
  await page.locator("canvas").click();
  await settle(page);
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(urls, [`${site.address}element.js`, `${site.address}knightwave.wasm`]);
  let total = 0;
  for (const url of urls) {
    const { length } = gzipSync(await (await fetch(url)).arrayBuffer());
    context.diagnostic(`${url.slice(site.address.length)}: ${length} bytes`);
    total += length;
  }
  assert.ok(total <= 75_000, `${total} bytes`);
});
