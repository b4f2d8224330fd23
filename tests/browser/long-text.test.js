// A long text is read in a worker, which says so and can be cancelled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, useBrowser } from "../support/browser.js";
import { stateOf } from "../support/figure.js";
import { paste, press } from "../support/page.js";

const site = useBrowser();

const ROW = `${"0,".repeat(599)}0\n`;
const GRID = `S,1,${ROW.slice(4)}${ROW.repeat(399)}`;
const INPUT = "0 0 1 2\n".repeat(50_000);

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** A worker that never replies, so that the work is still under way. */
const stall = (page) =>
  page.route("**/aside.worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );

/** Pastes a text, and gives a promise that the worker which reads it ends. */
async function pasteLong(page, text) {
  const ended = page
    .waitForEvent("worker")
    .then((worker) => new Promise((resume) => worker.on("close", resume)));
  await paste(page, text);
  return { ended };
}

test("a long grid that is pasted in the dialog is read aside, and so is a correction", async () => {
  const page = await site.open("", CLIPBOARD);
  await page.getByRole("button", { name: "Paste a grid" }).first().click();
  await page.locator("dialog textarea").focus();
  await (await pasteLong(page, GRID)).ended;
  await page.getByText("400 rows, 600 columns").waitFor();
  assert.equal(await page.locator("dialog .primary:focus").count(), 1);
  await page.locator(".symbols select").nth(1).selectOption("target");
  await page.locator('dialog knight-wave[to="0,1"]').waitFor();
  await button(page, "Use this grid").click();
  await page.locator('[board="600x400"]:not(dialog *)').waitFor();
  assert.equal(await stateOf(page, "to"), "0,1");
});

test("a long grid's fault comes back with its place, in the page's language", async () => {
  const page = await site.open("#lang=zh", CLIPBOARD);
  await paste(page, `${GRID}0,${ROW}${ROW}`);
  await page.locator("dialog .notice").getByText("第 401 行").waitFor();
});

test("Cancel ends the reading of a grid", async () => {
  const page = await site.open("", CLIPBOARD);
  await stall(page);
  const { ended } = await pasteLong(page, GRID);
  await page.getByRole("progressbar", { name: "Reading a long text…" }).waitFor();
  assert.ok(await button(page, "Use this grid").isDisabled());
  await press(page, "Cancel");
  await ended;
  assert.equal(await page.locator("dialog").count(), 0);
});

test("Cancel ends the answering of judge cases", async () => {
  const page = await site.open("check.html#mode=judge", CLIPBOARD);
  await stall(page);
  const { ended } = await pasteLong(page, INPUT);
  await press(page, "Cancel");
  await ended;
  assert.equal(await page.getByRole("progressbar").count(), 0);
});
