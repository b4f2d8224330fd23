// Each kind of prediction, by real pointer and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { feedback, note, read, spoken, tap } from "../support/figure.js";
import { choose, keys, press, unfold } from "../support/page.js";

const site = useBrowser();
const FLOOD = 'scene="path" board="8" from="a1"';
const DETOUR = 'board="6x3" king="f2" knight="a1" walls="d3 c2-e2"';

async function replies(page, expected) {
  for (const [square, reply] of Object.entries(expected)) {
    await tap(page, square);
    assert.equal(await feedback(page), reply);
  }
}

test("the next square is picked on the board, or in the queue", async () => {
  const page = await site.postFigure(`${FLOOD} to="h8" predict="square" step="3"`);
  await replies(page, { c2: "Right. c2 had waited longest in its queue." });
  await press(page, "g6, layer 1");
  assert.equal(await read(page, "step"), 5);
});

test("a meeting is guessed with a click and a typed number", async () => {
  const page = await site.postFigure(`${DETOUR} predict="meeting"`);
  await tap(page, "c1");
  assert.equal(await note(page), "c1 · your guess");
  await page.getByRole("textbox").fill("4");
  await press(page, "Check");
  assert.equal(await feedback(page), "Right. Both can be on c1 at tick 4, and nowhere sooner.");
});

test("a prediction works by keyboard alone, and is read out", async () => {
  const page = await site.postFigure(`${FLOOD} predict="layer"`);
  await keys(page, "Tab", "Enter");
  assert.match(await spoken(page), /^Arrow keys move\. Enter picks the square/);
  await keys(page, "ArrowRight");
  assert.equal(await spoken(page), "b1 · not marked");
  await keys(page, "Enter");
  assert.equal(await spoken(page), "No. b1 is not a knight's move from the front.");
  await keys(page, "ArrowUp", "ArrowUp", "Enter", "ArrowRight", "ArrowDown", "Enter");
  assert.equal(await spoken(page), "That is the whole layer: 2 squares, with 1 marked wrongly.");
  await keys(page, "Tab", "Enter");
  assert.match(await spoken(page), /Which new squares are 2 moves from the start\?$/);
});

test("the page's controls start a prediction from the beginning, in Chinese too", async () => {
  const page = await site.open("#scene=path&board=8&from=a1&tool=wall&lang=zh");
  await unfold(page, "teach");
  await choose(page, "向学生提问", "layer");
  assert.equal(await page.locator(".question").innerText(), "哪些新格子距起点 1 步？");
  await replies(page, { b3: "对了。从 a1 走一步就到 b3。" });
});
