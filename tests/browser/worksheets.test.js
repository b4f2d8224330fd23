import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, useBrowser } from "../support/browser.js";
import { projectPath } from "../support/data.js";
import { pageWidth } from "../support/page.js";
import { parse } from "../support/xml.js";

const site = useBrowser();

async function pagesOf(page, count) {
  await page.getByRole("status").getByText(`${count} variants on`).waitFor();
  return page.locator("#pages > svg").evaluateAll((all) => all.map((each) => each.outerHTML));
}

test("the page leads to worksheets of its board, and their link gives the same set", async () => {
  const board = await site.open("#scene=path&board=7x5&from=a1&to=g5&walls=d2-d4");
  await board.click("#teach summary");
  const opening = board.waitForEvent("popup");
  await board.getByRole("link", { name: "Worksheets" }).click();
  const page = await opening;
  for (const [name, value] of [
    ["Seed", "9"],
    ["Variants", "5"],
  ]) {
    await page.getByLabel(name).fill(value);
    await page.keyboard.press("Enter");
  }
  const pages = await pagesOf(page, 5);
  const again = await site.newPage();
  await again.goto(page.url());
  assert.deepEqual(await pagesOf(again, 5), pages);

  const printed = (await page.pdf({ format: "A4" })).toString("latin1");
  assert.equal(printed.match(/\/Type \/Page\b/g).length, pages.length);
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save key" }).click();
  const key = await readFile(await (await saving).path(), "utf8");
  parse(key);
  assert.equal(key.match(/Variant \d · /g).length, 5);
});

test("it works from a file on a phone", async () => {
  const page = await site.newPage(PHONE);
  await page.goto(`${pathToFileURL(projectPath("dist/site/worksheet.html"))}#count=3`);
  await pagesOf(page, 3);
  assert.equal(await pageWidth(page), 360);
});

test("a button that is pressed right after typing gives the set that was typed", async () => {
  const page = await site.newPage();
  await page.goto(`${site.address}worksheet.html`);
  await pagesOf(page, 12);
  await page.getByLabel("Variants").fill("99");
  await page.getByText("from 1 to 40").waitFor();
  assert.equal(await page.locator("#pages > svg").count(), 0);
  await page.getByLabel("Variants").fill("30");
  await page.getByLabel("Seed").fill("77");
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save key" }).click();
  const key = await readFile(await (await saving).path(), "utf8");
  assert.match(key, /seed 77.*Variant 30/s);
  assert.equal(await page.getByText("from 1 to 40").count(), 0);
});
