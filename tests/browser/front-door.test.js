// The first view, and the gallery under it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { figure, read, sentence, stateOf } from "../support/figure.js";
import { choose, keys, openTab, pageWidth, press, unfold } from "../support/page.js";

const site = useBrowser();

const SCREENS = {
  "a laptop": {},
  "a phone": { ...PHONE, viewport: { width: 390, height: 720 } },
  "a small phone": { ...PHONE, viewport: { width: 360, height: 720 } },
};
const HEADLINES = { en: /^How soon can the king/, zh: /^国王和骑士/ };

for (const [screen, options] of Object.entries(SCREENS)) {
  test(`on ${screen} the question, the figure and a way to learn need no scrolling`, async () => {
    for (const [lang, headline] of Object.entries(HEADLINES)) {
      const page = await site.open(`#lang=${lang}`, { ...STILL, ...options });
      assert.match(await page.getByRole("heading", { level: 1 }).innerText(), headline);
      const parts = await page.locator("h1, canvas, .sentence, .transport").all();
      assert.equal(parts.length, 4);
      parts.push(page.locator('a[href^="lesson"]:visible').first());
      const { width, height } = page.viewportSize();
      for (const part of parts) {
        const box = await part.boundingBox();
        assert.ok(box.y + box.height <= height && box.x + box.width <= width, `${lang} ${part}`);
      }
      assert.equal(await pageWidth(page), width);
      assert.equal(await page.locator("main :is(textarea, [type=number]):visible").count(), 0);
    }
  });
}

const pictures = (page) =>
  page.locator("#gallery img").evaluateAll((images) =>
    Promise.all(
      images.map(async (image) => {
        image.loading = "eager";
        await new Promise(requestAnimationFrame);
        await image.decode();
        return /(\w+)\.svg$/.exec(image.currentSrc)[1];
      }),
    ),
  );

test("the gallery's pictures load, in the system's theme and in the chosen one", async () => {
  const page = await site.open("", { ...STILL, colorScheme: "dark" });
  assert.deepEqual(await pictures(page), Array(17).fill("dark"));
  await press(page, "Switch between light and dark");
  assert.deepEqual(await pictures(page), Array(17).fill("light"));
});

test("the gallery ends on a whole row at every width", async () => {
  const page = await site.open("", STILL);
  for (const width of [1280, 800, 360]) {
    await page.setViewportSize({ width, height: 720 });
    const gaps = await page.locator("#gallery ul").evaluate((list) => {
      const [whole, last] = [list, list.lastElementChild].map((box) => box.getBoundingClientRect());
      return [whole.right - last.right, whole.bottom - last.bottom];
    });
    assert.ok(Math.max(...gaps) < 1, `${width}: ${gaps}`);
  }
});

test("a card scrolls to its figure, gives it the focus, and can be reloaded", async () => {
  const page = await site.open("", STILL);
  await page.getByRole("button", { name: "Two ends beat one" }).press("Enter");
  await page.getByText("Two small waves meet halfway").waitFor();
  await settle(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.match(await sentence(page), /One-way visited 841 squares, and two-way 441/);
  const step = await read(page, "step");
  await page.keyboard.press("PageUp");
  assert.equal(await read(page, "step"), step - 1);
  await page.reload();
  await page.getByText("Two small waves meet halfway").waitFor();
});

test("the panels of one example do not follow to the next", async () => {
  const page = await site.open("", STILL);
  await press(page, "A board, lifted into a tree");
  await figure(page).locator(".code").waitFor();
  await press(page, "Counting shortest routes");
  const { board, by, panels, parents } = await read(page, "state");
  assert.deepEqual([board, by, panels, parents], ["6x4", undefined, undefined, undefined]);
});

test("keys work before anything has focus, and Page Down scrolls once the figure is out of view", async () => {
  const page = await site.open("#board=8&step=0", STILL);
  await keys(page, "PageDown", "ArrowRight");
  assert.deepEqual([await read(page, "step"), await page.evaluate(() => scrollY)], [2, 0]);
  await page.evaluate(() => scrollTo(0, 300));
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => scrollY > 300);
  assert.equal(await read(page, "step"), 2);
});

test("Compare, on the board that Path opens on, shows two waves doing under half the work", async () => {
  for (const options of [{}, PHONE]) {
    const page = await site.open("", { ...STILL, ...options });
    await openTab(page, "Path");
    await unfold(page, "search");
    await press(page, "Compare");
    const [, one, two] = /visited (\d+) squares, and two-way (\d+)/.exec(await sentence(page));
    assert.ok(2 * two < one, `${two} against ${one}`);
  }
});

test("after an example is edited, Back to my board still leads to the board in another tab", async () => {
  const page = await site.open("#board=7&king=a1&knight=g7&walls=d4", STILL);
  await press(page, "Two ends beat one");
  await unfold(page, "search");
  await press(page, "One-way");
  await page.getByRole("button", { name: "Make this my board" }).waitFor();
  await press(page, "A wall trips the horse", "Back to my board");
  assert.equal(await stateOf(page, "walls"), "d4");
});

test("an example's caption is removed when the view that it describes is changed", async () => {
  const page = await site.open("", STILL);
  const caption = page.getByText("This shows only where each can be");
  await press(page, "A knight's wave is chequered");
  await caption.waitFor();
  await unfold(page, "view");
  await press(page, "First reached");
  await caption.waitFor({ state: "detached" });
});

test("an example's caption is removed when a mistake replaces its search", async () => {
  const page = await site.open("", STILL);
  const caption = page.getByText("so it goes straight through the mud");
  await press(page, "BFS wades, Dijkstra goes around");
  await caption.waitFor();
  await unfold(page, "teach");
  await choose(page, "Show a mistake", "stack");
  await caption.waitFor({ state: "detached" });
});

test("Draw is turned off when a panel hides the sidebar", async () => {
  const page = await site.open("", STILL);
  await press(page, "Draw");
  await unfold(page, "teach");
  await page.getByRole("checkbox", { name: "Queue" }).click();
  await page.locator('knight-wave[tool="move"][panels]').waitFor();
});

test("on the opening board a mistake shows its counterexample, which a phone scrolls to", async () => {
  const page = await site.open("", { ...STILL, ...PHONE });
  await unfold(page, "teach");
  const menu = page.getByRole("combobox", { name: "Show a mistake" });
  await menu.evaluate((select) => select.scrollIntoView());
  await menu.selectOption("stack");
  await figure(page).locator(".sentence").getByText("The stack answers").waitFor();
  await page.waitForFunction(
    () => document.querySelector("knight-wave").getBoundingClientRect().top > -1,
  );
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

test("the browser's Back and Forward lead across examples, and replace no board", async () => {
  const page = await site.open("#board=8&king=a1&knight=h8");
  const boardIs = (board) =>
    page.waitForFunction(
      (size) => document.querySelector("knight-wave").state.board === size,
      board,
    );
  for (const [index, board] of ["151x101", "25x17"].entries()) {
    await page.locator("#gallery button").nth(index).click();
    await boardIs(board);
    await page.waitForURL(new RegExp(`board=${board}`));
  }
  for (const [way, board] of [
    ["goBack", "151x101"],
    ["goBack", "8x8"],
    ["goForward", "151x101"],
  ]) {
    await page[way]();
    await boardIs(board);
  }
  await press(page, "Back to my board");
  await boardIs("8x8");
});

test("the first maze of a path can be walked, and counting routes outlasts an edit", async () => {
  const page = await site.open("#scene=path&board=9&from=a1&to=i9&numbers=routes");
  await unfold(page, "size");
  await press(page, "Maze");
  assert.equal((await read(page, "outcome")).status, "found");
  assert.match(
    await page.locator("main").innerText(),
    /How many shortest routes.*no longer a knight/s,
  );
});

test("a phone's first view is half board, with at most eight controls, and then invites a drag", async () => {
  const page = await site.open("", { ...PHONE, viewport: { width: 390, height: 664 } });
  const canvas = await figure(page).locator("canvas").boundingBox();
  const [columns, rows] = (await stateOf(page, "board")).split("x").map(Number);
  // The board leaves 7 px on each side for a piece to stick out.
  const cell = Math.min((canvas.width - 14) / columns, (canvas.height - 14) / rows);
  assert.ok(rows > columns && cell * cell * rows * columns > (390 * 664) / 2);
  const tops = await page
    .locator("a, button, input, select, summary, canvas")
    .filter({ visible: true })
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  assert.ok(tops.filter((top) => top < 664).length <= 8, `${tops}`);
  await figure(page).evaluate((element) => Object.assign(element, { step: element.steps }));
  await page.getByText("Your turn: drag either piece").waitFor();

  await unfold(page, "size");
  await press(page, "Scatter", "No walls");
  const { y, height } = await figure(page).locator("canvas").boundingBox();
  assert.ok(y >= 0 && y + height <= 664);
});

test("the end of another scene does not replace the opening's explanation", async () => {
  const page = await site.open("", STILL);
  await openTab(page, "Path");
  await figure(page).evaluate((element) => Object.assign(element, { step: element.steps }));
  await openTab(page, "Rescue");
  assert.match(await page.locator("#intro").innerText(), /tries every move at once/);
});
