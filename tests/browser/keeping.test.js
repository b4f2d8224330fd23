// Nothing that the user made is lost by moving around the site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, STILL, settle, useBrowser } from "../support/browser.js";
import { figure, read, rows, sentence, squares } from "../support/figure.js";
import { choose, enter, openTab, paste, press, reload, unfold } from "../support/page.js";

const site = useBrowser();
const walls = async (page) => (await rows(page))[1];

async function drawnBoard() {
  const page = await site.open("#board=6x3&king=a1&knight=f3&tool=wall", STILL);
  await page.mouse.click(...(await squares(page))("c2"));
  await settle(page);
  return page;
}

test("a board survives another tab and a reload", async () => {
  const page = await drawnBoard();
  await press(page, "Infinite");
  await page.waitForURL(/infinite/);
  await reload(page);
  await press(page, "Rescue");
  assert.equal(await walls(page), "..#...");
});

test("a board survives a visit to the lesson", async () => {
  const page = await drawnBoard();
  await page.getByRole("link", { name: "Learn it in ten minutes" }).click();
  await page.getByRole("link", { name: "knightwave" }).first().click();
  await page.locator("#sidebar legend").first().waitFor();
  await settle(page);
  assert.equal(await walls(page), "..#...");
});

test("changing tabs and watching a case are not edits", async () => {
  const page = await drawnBoard();
  await press(page, "Infinite", "Path", "Check my code", "Judge input", "Sample");
  await page.getByText("Case 1, from line 2").waitFor();
  await openTab(page, "Rescue");
  assert.equal(await walls(page), "..#...");
  await press(page, "Undo");
  assert.equal(await walls(page), "......");
});

test("the judge's texts survive the sample and a reload", async () => {
  const page = await site.open("#board=8");
  await press(page, "Check my code", "Judge input");
  const input = page.getByRole("textbox", { name: "Input", exact: true });
  const own = "1\n100 100 30\n1 1\n50 50";
  await input.fill(own);
  await page.getByText("its (1, 1) is (0, 0) on this board").waitFor();
  await press(page, "Sample", "My input");
  await page.reload();
  await page.getByText("1 case. Choose one").waitFor();
  assert.equal(await input.inputValue(), own);
});

test("an example keeps the teaching tools, and is announced", async () => {
  const page = await site.open("#board=8&by=square&panels=queue", STILL);
  await press(page, "A wall trips the horse");
  const { by, panels, to } = await read(page, "state");
  assert.deepEqual([by, panels, to], ["square", "queue", "e3"]);
  assert.equal(await figure(page).locator(".spoken").textContent(), await sentence(page));
  await press(page, "A million squares");
  assert.equal((await read(page, "outcome")).status, "found");
});

test("a phone on its side shows the board, the sentence and the controls together", async () => {
  const page = await site.open("", {
    viewport: { width: 844, height: 390 },
    hasTouch: true,
    isMobile: true,
  });
  const { y, height } = await page.getByLabel("Step forward").boundingBox();
  assert.ok(y + height <= 390);
});

test("answers that arrive after the judge is left do not replace the board", async () => {
  const page = await drawnBoard();
  await press(page, "Check my code", "Judge input");
  const buttons = await Promise.all(
    [
      page.getByRole("button", { name: "Sample" }),
      page.getByRole("navigation").getByRole("button", { name: "Rescue" }),
    ].map((button) => button.elementHandle()),
  );
  // In one task, so that no answer can come between them.
  await page.evaluate((buttons) => {
    for (const button of buttons) button.click();
  }, buttons);
  await page.waitForFunction(
    () => JSON.parse(sessionStorage["knightwave.page"]).document.histories.judge.now.input,
  );
  await settle(page);
  assert.equal(await walls(page), "..#...");
});

const OWN = "#scene=rescue&board=10x7&king=b2&knight=i6&deadline=6&walls=e1-e4+g6-g7";
const stateHas = (page, name, value) =>
  page.waitForFunction(
    ([name, value]) => document.querySelector("knight-wave")?.state?.[name] === value,
    [name, value],
  );

test("a counterexample covers the own board through a reload, the lesson and the tabs", async () => {
  const page = await site.open(OWN, STILL);
  await unfold(page, "teach");
  await choose(page, "Show a mistake", "stack");
  await press(page, "Counterexample");
  await page.reload();
  await stateHas(page, "board", "6x6");
  await page.getByRole("link", { name: "Learn it in ten minutes" }).click();
  await page.getByRole("link", { name: "knightwave" }).first().click();
  await stateHas(page, "board", "6x6");
  await press(page, "Infinite", "Rescue");
  await unfold(page, "teach");
  await page.getByRole("button", { name: "Counterexample", pressed: true }).waitFor();
  assert.equal(await page.locator("#search").count(), 0);
  await press(page, "My board");
  await choose(page, "Show a mistake", "off");
  await stateHas(page, "scene", "rescue");
  const { step, ...state } = await read(page, "state");
  assert.deepEqual(state, Object.fromEntries(new URLSearchParams(OWN.slice(1))));
});

test("an example has a way back to the own board", async () => {
  const page = await site.open(OWN, STILL);
  await press(page, "A knight's wave is chequered");
  await stateHas(page, "board", "24x16");
  await press(page, "Back to my board");
  await stateHas(page, "board", "10x7");
});

test("typed sizes build on each other, and Ctrl+Z in the field brings back the walls", async () => {
  const page = await site.open(OWN, STILL);
  await unfold(page, "size");
  await enter(page, "Width", "4");
  await stateHas(page, "board", "4x7");
  await page.keyboard.press("Control+z");
  await stateHas(page, "walls", "e1-e4 g6-g7");
  assert.equal(await page.getByLabel("Width").inputValue(), "10");

  await page.goto(`${site.address}#scene=path&board=2000&piece=0,1&from=0,0&walls=maze:1`);
  await stateHas(page, "board", "2000x2000");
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

test("the seed that is typed is the one used, and its field stays true", async () => {
  const page = await site.open("#board=21x11&walls=maze:1", STILL);
  await unfold(page, "size");
  await enter(page, "Seed", "42");
  await page.waitForURL(/maze:42/);
  await page.reload();
  await stateHas(page, "walls", "maze:42");
  await unfold(page, "size");
  assert.equal(await page.getByLabel("Seed").inputValue(), "42");
  assert.equal(await page.getByLabel("Scatter %").count(), 0);
  await press(page, "Scatter");
  await enter(page, "Scatter %", "10");
  await stateHas(page, "walls", "scatter:10:42");
});

test("a board that is being typed survives Copy, another tab and a reload", async () => {
  const page = await site.open(OWN, { ...STILL, permissions: ["clipboard-write"] });
  await press(page, "Paste your own grid");
  await page.getByLabel("The text").fill("K..\n..");
  await page.keyboard.press("Escape");
  await unfold(page, "size");
  await press(page, "Copy as text", "Infinite", "Rescue");
  await page.reload();
  await press(page, "Paste your own grid");
  assert.equal(await page.getByLabel("The text").inputValue(), "K..\n..");
});

test("a link that is pasted on the judge's panel opens, and leaves its input alone", async () => {
  const page = await site.open("", {
    ...STILL,
    ...CLIPBOARD,
  });
  await press(page, "Check my code", "Judge input", "Sample");
  await paste(page, site.address + OWN);
  await stateHas(page, "board", "10x7");
  await press(page, "Check my code");
  await page.getByText("2 cases. Choose one").waitFor();
});
