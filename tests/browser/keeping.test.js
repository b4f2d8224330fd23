// Nothing that the user made is lost by moving around the site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, useBrowser } from "../support/browser.js";
import { figure, press, read, sentence, squares } from "../support/figure.js";

const site = useBrowser();
const walls = async (page) =>
  (await figure(page).evaluate((element) => element.writeBoard())).split("\n")[1];

async function drawnBoard() {
  const page = await site.open("#board=6x3&king=a1&knight=f3&tool=wall", {
    reducedMotion: "reduce",
  });
  await page.mouse.click(...(await squares(page))("c2"));
  await settle(page);
  return page;
}

test("a board survives another tab and a reload", async () => {
  const page = await drawnBoard();
  await press(page, "Infinite board");
  await page.waitForURL(/infinite/);
  await page.reload();
  await settle(page);
  await press(page, "Rescue the king");
  assert.equal(await walls(page), "..#...");
});

test("a board survives a visit to the lesson", async () => {
  const page = await drawnBoard();
  await page.getByRole("link", { name: "Lesson" }).click();
  await page.getByRole("link", { name: "knightwave" }).first().click();
  await page.locator("#sidebar legend").first().waitFor();
  await settle(page);
  assert.equal(await walls(page), "..#...");
});

test("changing tabs and watching a case are not edits", async () => {
  const page = await drawnBoard();
  for (const name of ["Infinite board", "Shortest path", "Judge input", "Sample"])
    await press(page, name);
  await page.getByText("Case 1, from line 2").waitFor();
  await press(page, "Rescue the king");
  assert.equal(await walls(page), "..#...");
  await press(page, "Undo");
  assert.equal(await walls(page), "......");
});

test("the judge's texts survive the sample and a reload", async () => {
  const page = await site.open("#board=8");
  await press(page, "Judge input");
  const input = page.getByRole("textbox", { name: "Input", exact: true });
  const own = "1\n100 100 30\n1 1\n50 50";
  await input.fill(own);
  await page.getByText("its (1, 1) is (0, 0) on this board").waitFor();
  await press(page, "Sample");
  await press(page, "My input");
  await page.reload();
  await page.getByText("1 case. Choose one").waitFor();
  assert.equal(await input.inputValue(), own);
});

test("an example keeps the teaching tools, and is announced", async () => {
  const page = await site.open("#board=8&by=square&panels=queue", { reducedMotion: "reduce" });
  await page.locator("summary", { hasText: "Examples" }).click();
  await press(page, "a1 to b2");
  const { by, panels, to } = await read(page, "state");
  assert.deepEqual([by, panels, to], ["square", "queue", "b2"]);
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
  const held = new Promise((resolve) => page.route("**/solvers.wasm", resolve));
  for (const name of ["Judge input", "Sample", "Rescue the king"]) await press(page, name);
  await (await held).continue();
  await page.waitForFunction(() => JSON.parse(sessionStorage["knightwave.judge"]).input);
  await settle(page);
  assert.equal(await walls(page), "..#...");
});
