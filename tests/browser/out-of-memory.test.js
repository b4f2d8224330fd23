import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { figure, seek, sentence } from "../support/figure.js";
import { enter, unfold } from "../support/page.js";

// 16 MB of wasm memory, as a small device might allow.
const site = useBrowser(["--js-flags=--wasm-max-mem-pages=256"]);

test("running out of memory gives a message, and the previous board stays", async () => {
  const page = await site.open("#board=4096x2&king=0,0&knight=4095,0");
  await unfold(page, "size");
  const before = await sentence(page);
  await enter(page, "Height", "4096");
  await page.getByText("there is not enough memory for this board").waitFor();
  assert.deepEqual(
    [await sentence(page), await figure(page).getAttribute("board")],
    [before, "4096x2"],
  );
  await seek(page, 1);
  assert.match(await sentence(page), /^Move 1/);
});
