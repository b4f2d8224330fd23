// Gestures and keys that can be taken two ways: pinches, double clicks, and keys after a click.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, settle, useBrowser } from "../support/browser.js";
import {
  drag,
  edit,
  feedback,
  figure,
  line,
  note,
  read,
  rows,
  spoken,
  squares,
  tap,
} from "../support/figure.js";
import { keys, press, unfold } from "../support/page.js";

const site = useBrowser();
const CHESS = 'board="8" king="a1" knight="h8"';

/** Sends `[type, milliseconds, ...fingers]` in turn. The times are the events' own, so load cannot stretch them. */
async function fingers(page, events) {
  const client = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [type, time, ...points] of events) {
    const touchPoints = points.map(([x, y], id) => ({ id, x, y }));
    await client.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: (start + time) / 1000,
    });
  }
  await settle(page);
}

for (const [tool, walls] of [
  ["wall", "h1"],
  ["erase", "c3-f6"],
]) {
  test(`with the ${tool} tool a pinch only zooms, however its fingers land`, async () => {
    // The first finger slides and the second is quick, or it rests and the second is slow.
    for (const [slide, delay] of [
      [25, 100],
      [0, 900],
    ]) {
      const page = await site.postFigure(
        `${CHESS} tool="${tool}" walls="${walls}" step="1"`,
        PHONE,
      );
      const at = await squares(page);
      const first = [at("d4")[0] - slide, at("d4")[1]];
      const second = at("e5");
      const spread = line(first, at("b2")).map((point, n) => [point, line(second, at("g7"))[n]]);
      await fingers(page, [
        ["touchStart", 0, at("d4")],
        ["touchMove", 50, first],
        ["touchStart", delay, first, second],
        ...spread.map((points, n) => ["touchMove", delay + 20 * n, ...points]),
        ["touchEnd", 1200],
      ]);
      const state = await read(page, "state");
      assert.deepEqual([state.walls, state.step], [walls, "1"]);
      assert.ok(Number(state.camera.split(",")[2]) < 5, state.camera);
    }
  });
}

test("a finger's tap draws, and a stroke outlasts a late second finger", async () => {
  const page = await site.postFigure(`${CHESS} tool="wall"`, PHONE);
  const at = await squares(page);
  await fingers(page, [
    ["touchStart", 0, at("c1")],
    ["touchEnd", 40],
  ]);
  await fingers(page, [
    ["touchStart", 0, at("e1")],
    ["touchMove", 100, at("f1")],
    ["touchMove", 400, at("g1")],
    ["touchStart", 500, at("g1"), at("d6")],
    ["touchEnd", 600],
  ]);
  assert.equal((await rows(page)).at(-1), "K.#.###.");
});

test("Ctrl+wheel holds an off-centre square of a million under the pointer", async () => {
  const page = await site.postFigure('board="1000" king="300,400" knight="820,640" step="0"');
  const point = (await squares(page))([880, 150]).map(Math.round);
  async function pointed() {
    for (const nudge of [1, 0]) await page.mouse.move(point[0] + nudge, point[1]);
    await settle(page);
    return (await note(page)).match(/\d+/g).slice(0, 2).map(Number);
  }
  const before = await pointed();
  await page.keyboard.down("Control");
  for (let notch = 0; notch < 8; notch++) await page.mouse.wheel(0, -100);
  await page.waitForFunction(
    () => document.querySelector("knight-wave").state.camera?.split(",")[2] < 60,
  );
  assert.deepEqual(await pointed(), before);
});

test("a stroke that commits a new width is drawn on the new board", async () => {
  const page = await site.open("#board=8x6&king=a6&knight=b6&walls=a1");
  await unfold(page, "size");
  await press(page, "Draw");
  const at = await squares(page);
  await page.getByLabel("Width").fill("10");
  await drag(page, at("d2"), at("d4"));
  assert.equal(await figure(page).locator(".error").count(), 0);
  const drawn = await rows(page);
  assert.deepEqual([drawn.at(-1), drawn.at(-2)[3]], ["#.........", "#"]);
  assert.match(drawn.at(-4), /#/);
});

test("with Draw on, a piece still moves by two clicks or by a drag", async () => {
  const page = await site.postFigure(`${CHESS} tool="wall"`);
  const at = await squares(page);
  await tap(page, "h8", "e6");
  await drag(page, at("a1"), at("b1"));
  const { king, knight, walls } = await read(page, "state");
  assert.deepEqual([king, knight, walls], ["b1", "e6", undefined]);
  await tap(page, "d1");
  assert.equal((await rows(page)).at(-1), ".K.#....");
});

test("a double click on Check checks once, and one on Show me shows twice", async () => {
  const page = await site.postFigure(`${CHESS} predict="meeting"`);
  const twice = async (name) => {
    await page.getByRole("button", { name }).dblclick();
    await settle(page);
  };
  await tap(page, "d3");
  await page.getByRole("textbox").fill("3");
  await twice("Check");
  assert.match(await feedback(page), /^Right/);
  await edit(page, { predict: "layer" });
  await twice("Check");
  assert.match(await feedback(page), /^You missed 2/);
  await edit(page, { predict: "square" });
  await twice("Show me");
  assert.equal(await read(page, "step"), 2);
});

test("the stepping keys work after Enter in the question, a click in the code, or a speed", async () => {
  const page = await site.postFigure(`${CHESS} predict="meeting" panels="code"`);
  await tap(page, "d3");
  await page.getByRole("textbox").click();
  await keys(page, "0", "ArrowLeft", "Delete", "3", "Enter", "ArrowLeft");
  assert.match(await feedback(page), /^Right/);
  assert.equal(await read(page, "step"), 2);
  await figure(page).locator("code").first().click();
  await keys(page, "ArrowLeft");
  assert.equal(await read(page, "step"), 1);
  await page.getByLabel("Speed").focus();
  await keys(page, "ArrowRight");
  assert.deepEqual(
    [await read(page, "step"), await page.getByLabel("Speed").inputValue()],
    [2, "1"],
  );
});

test("the code can still be selected, and the keys outlast a queue entry that has focus", async () => {
  const page = await site.postFigure(
    'scene="path" board="3" from="a1" panels="queue code" step="3"',
  );
  await figure(page)
    .getByText("front = {start}")
    .dblclick({ position: { x: 8, y: 6 } });
  assert.match(await page.evaluate(() => String(getSelection())), /^front/);
  await figure(page).locator(".lane button").last().focus();
  await keys(page, "ArrowRight", "ArrowRight");
  assert.equal(await read(page, "step"), 5);
});

test("in full screen the cursor says how to leave it, and that key does", async () => {
  const page = await site.postFigure(`${CHESS} step="1"`);
  await press(page, "Full screen");
  await page.waitForFunction(() =>
    document.querySelector("knight-wave").shadowRoot.activeElement?.matches("canvas"),
  );
  await keys(page, "Enter");
  assert.match(await note(page), /Backspace leaves/);
  assert.doesNotMatch(await spoken(page), /Escape/);
  await keys(page, "Backspace", "ArrowRight");
  assert.equal(await read(page, "step"), 2);
  assert.ok(await page.evaluate(() => !!document.fullscreenElement));
});

test("the host page hears only the keys that the figure has no use for", async () => {
  const page = await site.postFigure(`${CHESS} predict="meeting" panels="chart"`);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", ({ key }) => window.heard.push(key));
  });
  const presses = {
    canvas: [
      "ArrowRight",
      "PageUp",
      "+",
      "0",
      "Enter",
      "ArrowUp",
      "Escape",
      "Escape",
      "n",
      "Control+z",
    ],
    ".task input": ["4", "f", " ", "ArrowLeft", "Enter"],
    ".plot": ["ArrowUp"],
    ".back": [" ", "Enter", "ArrowRight", "ArrowDown"],
  };
  for (const [selector, names] of Object.entries(presses)) {
    await figure(page).locator(selector).focus();
    await keys(page, ...names);
  }
  assert.deepEqual(await page.evaluate(() => window.heard), [
    "Escape",
    "n",
    "Control",
    "z",
    "ArrowDown",
  ]);
});
