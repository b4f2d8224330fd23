// Nothing that the user made is lost by moving around the site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, STILL, settle, useBrowser } from "../support/browser.js";
import { rows, squares } from "../support/figure.js";
import { openTab, paste, press, reload, unfold } from "../support/page.js";

const site = useBrowser();
const walls = async (page) => (await rows(page))[1];

async function drawnBoard() {
  const page = await site.open("#board=6x3&king=a1&knight=f3&tool=wall", STILL);
  await page.mouse.click(...(await squares(page))("c2"));
  await settle(page);
  return page;
}

test("a board survives another tab, a reload and a visit to the lesson", async () => {
  const page = await drawnBoard();
  await press(page, "Infinite");
  await page.waitForURL(/infinite/);
  await reload(page);
  await page.getByRole("link", { name: "Learn it in ten minutes" }).click();
  await page.getByRole("link", { name: "knightwave" }).first().click();
  await press(page, "Rescue");
  assert.equal(await walls(page), "..#...");
});

test("changing tabs and visiting Check my code are not edits", async () => {
  const page = await drawnBoard();
  await press(page, "Infinite", "Path");
  await page.getByRole("link", { name: "Check my code" }).click();
  await page.waitForURL(/check\.html/);
  await page.goBack();
  await openTab(page, "Rescue");
  assert.equal(await walls(page), "..#...");
  await press(page, "Undo");
  assert.equal(await walls(page), "......");
});

const OWN = "#scene=rescue&board=10x7&king=b2&knight=i6&deadline=6&walls=e1-e4+g6-g7";
const stateHas = (page, name, value) =>
  page.waitForFunction(
    ([name, value]) => document.querySelector("knight-wave")?.state?.[name] === value,
    [name, value],
  );

test("a height that is typed while the new width is being searched keeps that width", async () => {
  const page = await site.open("#scene=path&board=2000&piece=0,1&from=0,0&walls=maze:1", STILL);
  await unfold(page, "size");
  await page.getByLabel("Width").focus();
  for (const key of ["Tab", "Enter"]) {
    await page.keyboard.press("Control+a");
    await page.keyboard.type("1501");
    await page.keyboard.press(key);
  }
  await stateHas(page, "board", "1501x1501");
});

test("two open tabs do not overwrite each other", async () => {
  const first = await drawnBoard();
  const second = await first.context().newPage();
  await second.goto(`${site.address}#board=4&king=a1&knight=d4`);
  await stateHas(second, "board", "4x4");
  await press(second, "Infinite");
  await first.goto(site.address);
  await stateHas(first, "board", "6x3");
  assert.equal(await walls(first), "..#...");
});

test("with storage refused, a reload still keeps the board under an example", async () => {
  const page = await site.newPage(STILL);
  await page.addInitScript(() => {
    for (const name of ["sessionStorage", "localStorage"])
      Object.defineProperty(window, name, { get: () => new Storage() });
  });
  await page.goto(site.address + OWN);
  await stateHas(page, "board", "10x7");
  await press(page, "A knight's wave is chequered");
  await page.waitForURL(/24x16/);
  await page.reload();
  await press(page, "Back to my board");
  await stateHas(page, "board", "10x7");
});

test("a tab that is clicked while the wasm loads shows that, then opens, and keeps the link", async () => {
  const page = await site.newPage(STILL);
  const held = new Promise((resolve) => page.route("**/knightwave.wasm", resolve));
  await page.goto(site.address + OWN);
  await page.getByText("Loading…").waitFor();
  await page.getByRole("button", { name: "Path" }).click();
  await page.locator("nav [aria-current=true]", { hasText: "Path" }).waitFor();
  await (await held).continue();
  await page.waitForURL(/scene=path/);
  assert.equal(await page.getByText("Loading…").count(), 0);
  await press(page, "Rescue");
  await stateHas(page, "deadline", "6");
});

test("a board that is being typed survives Copy, another tab and a reload", async () => {
  const page = await site.open(OWN, { ...STILL, permissions: ["clipboard-write"] });
  await press(page, "Paste a grid or graph");
  await page.getByLabel("The text").fill("K..\n..");
  await page.keyboard.press("Escape");
  await unfold(page, "size");
  await press(page, "Copy as text", "Infinite", "Rescue");
  await page.reload();
  await press(page, "Paste a grid or graph");
  assert.equal(await page.getByLabel("The text").inputValue(), "K..\n..");
});

test("a link that is pasted on the page opens", async () => {
  const page = await site.open("", { ...STILL, ...CLIPBOARD });
  await paste(page, site.address + OWN);
  await stateHas(page, "board", "10x7");
});

test("a reload with the previous address is not taken for a new link", async () => {
  const page = await drawnBoard();
  await page.waitForURL(/walls=/);
  await press(page, "Infinite");
  await page.waitForURL(/infinite/);
  // What Chromium leaves when the address is written while a reload is under way.
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate(() => {
      const { formerAddress } = JSON.parse(sessionStorage.getItem("knightwave.page")).session;
      history.replaceState(null, "", `#${formerAddress}`);
      location.reload();
    }),
  ]);
  await stateHas(page, "scene", "infinite");
});
