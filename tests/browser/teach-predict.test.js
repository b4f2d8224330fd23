// A right and a wrong prediction of each kind.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { figure, note, press, read, sentence } from "../support/figure.js";
import { counter, feedback, keys, question, spoken, tap } from "../support/teach.js";

const browser = useBrowser();
const post = (attributes) => browser.post(`<knight-wave ${attributes}></knight-wave>`);
const FLOOD = 'scene="path" board="8" from="a1"';
const DETOUR = 'board="6x3" king="f2" knight="a1" walls="d3 c2-e2"';

async function replies(page, expected) {
  for (const [square, reply] of Object.entries(expected)) {
    await tap(page, square);
    assert.equal(await feedback(page), reply);
  }
}

async function guess(page, square, number) {
  if (square) await tap(page, square);
  await page.getByRole("textbox").fill(String(number));
  await press(page, "Check");
  const reply = await feedback(page);
  await press(page, "Try again");
  return reply;
}

test("a layer marked rightly is confirmed, and leads to the next", async () => {
  const page = await post(`${FLOOD} predict="layer"`);
  assert.equal(await question(page), "Which new squares are 1 move from the start?");
  await replies(page, {
    b3: "Right. b3 is one move from a1.",
    c2: "That is the whole layer: 2 squares.",
  });
  await press(page, "Next layer");
  assert.equal(await question(page), "Which new squares are 2 moves from the start?");
});

test("each wrong or missed square of a layer is explained", async () => {
  const page = await post(`${FLOOD} walls="h8" predict="layer" step="2"`);
  await replies(page, {
    d4: "No. d4 was already reached at 2.",
    g7: "No. g7 is the wrong colour for an odd layer: every move changes colour.",
    h7: "No. h7 is not a knight's move from the front.",
    h8: "No. h8 is a wall.",
  });
  await press(page, "Check");
  assert.match(await feedback(page), /^You missed 20: \w\d is one move from \w\d, /);
  await replies(page, { g4: "g4 is one move from e3." });
});

test("a rescue asks about either piece, and in the exact view a square can come again", async () => {
  const page = await post('board="8" king="h8" knight="a1" view="exact" predict="layer" step="1"');
  assert.equal(await question(page), "Where can the knight be on tick 2 exactly?");
  await replies(page, {
    a1: "Right. a1 is one move from b3.",
    b3: "No. b3 is the wrong colour for an even tick: every move changes colour.",
  });
  await press(page, "King");
  await replies(page, { e8: "No. e8 is not a king's move from the front." });
});

test("the next square out of the queue, wrongly and rightly", async () => {
  const page = await post(`${FLOOD} to="h8" predict="square" step="3"`);
  await replies(page, {
    c5: "No. c5 must wait: 1 square joined the queue before it.",
    g6: "No. g6 is in the other queue, and the start's layer is not finished.",
    b3: "No. b3 has already left the queue.",
    h1: "No. h1 has not been reached, so it is not in the queue.",
  });
  assert.equal(await read(page, "step"), 3);
  await replies(page, { c2: "Right. c2 had waited longest in its queue." });
  await press(page, "g6, layer 1");
  assert.equal(await read(page, "step"), 5);
  await press(page, "Show me");
  assert.match(await sentence(page), /^Take f7/);
});

test("where and when a rescue ends, rightly and wrongly", async () => {
  const page = await post(`${DETOUR} predict="meeting"`);
  await press(page, "Check");
  assert.equal(await feedback(page), "First pick a square on the board.");
  await tap(page, "c1");
  await page.getByRole("textbox").fill("3.5");
  await press(page, "Check");
  assert.equal(await feedback(page), "Type a whole number, such as 4.");
  assert.equal(
    await guess(page, "c1", 4),
    "Right. Both can be on c1 at tick 4, and nowhere sooner.",
  );
  assert.equal(
    await guess(page, "c1", 3),
    "No. c1 is the wrong colour for the knight on an odd tick.",
  );
  assert.equal(await guess(page, "c1", 2), "No. The king needs 3 moves to reach c1.");
  assert.equal(
    await guess(page, "c1", 6),
    "No. Both can be on c1 at tick 6, but they can meet sooner.",
  );
  assert.equal(
    await guess(page, "a3", 4),
    "No. The king needs 5 moves to reach a3. Your number was right.",
  );
  await press(page, "Never");
  assert.match(await feedback(page), /^No\. It can be done/);
  assert.match(await sentence(page), /^Tick 4: both can stand on c1/);
});

test("a path's length and seam, and a meeting that never happens", async () => {
  const oneWay = await post(`${FLOOD} to="b2" search="one-way" predict="meeting"`);
  assert.equal(await guess(oneWay, undefined, 2), "No. No route is as short as 2 moves.");
  assert.equal(await guess(oneWay, undefined, 4), "Right. The shortest route takes 4 moves.");
  const twoWay = await post(`${FLOOD} to="e3" search="compare" predict="meeting"`);
  assert.match(await guess(twoWay, "b3", 3), /^No\. A route through b3 takes 1 \+ 3 moves/);
  assert.match(await guess(twoWay, "c2", 2), /^Right/);
  const stuck = await post('board="3" king="a1" knight="b2" predict="meeting"');
  await press(stuck, "Never");
  assert.match(await feedback(stuck), /^Right/);
});

test("nothing on screen gives the answer away", async () => {
  const page = await post(`${DETOUR} predict="meeting" panels="chart"`);
  assert.equal(await counter(page), "Tick 0");
  assert.equal(await figure(page).locator(".bars .king").count(), 1);
  assert.equal(await figure(page).locator(".plot").getAttribute("aria-valuemax"), "9");
  await tap(page, "b1");
  assert.equal(await note(page), "b1 · your guess");
});

test("a prediction works by keyboard alone, and is read out", async () => {
  const page = await post(`${FLOOD} predict="layer"`);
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
  const page = await browser.open("#scene=path&board=8&from=a1&tool=wall&lang=zh");
  await page.click("#teach summary");
  await press(page, "下一层");
  assert.equal(await question(page), "哪些新格子距起点 1 步？");
  await replies(page, { b3: "对了。从 a1 走一步就到 b3。" });
});
