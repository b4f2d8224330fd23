// Stepping square by square, and the three panels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";

const CORNER = "scene=path&board=8&from=a1&to=b2&search=one-way";

test("a step takes one square, and tells its new, seen and blocked moves", async () => {
  const figure = await mount(`${CORNER}&walls=a5&by=square&panels=queue+code&step=0`);
  assert.deepEqual(figure.queue(), ["a1"]);
  assert.deepEqual(figure.litLines, ["queue = [start]"]);
  assert.equal(
    figure.seek(2).sentence,
    "Take b3, 1 move from the start. Its moves: 4 new (c5, d4, d2, c1), 1 seen, 1 blocked.",
  );
  assert.deepEqual(figure.queue(), ["c2", "c5", "d4", "d2", "c1"]);
  assert.equal(figure.read(".boundary"), "c5");
  assert.deepEqual(figure.litLines, [
    "take the oldest b3",
    "skip if wall or seen ×2",
    "else mark and queue ×4",
  ]);
  const signs = figure.marks("badge").map(({ sign }) => sign);
  assert.deepEqual(signs.sort(), ["blocked", "new", "new", "new", "new", "seen"]);
  assert.deepEqual(figure.shows("d4").presences[0], { distance: 2, front: true });
  assert.deepEqual(figure.shows("e3").presences, [undefined, undefined]);
});

test("the last turn leads into the answer and the walk", async () => {
  const figure = await mount(`${CORNER}&by=square&panels=code`);
  assert.match(figure.sentence, /reaches the target b2 in 4 moves/);
  assert.equal(figure.counter, "Square 32 of 32");
  assert.deepEqual(figure.litLines, ["stop if target is marked 4"]);
  assert.match(figure.seek(figure.steps).sentence, /arrives on b2 in 4 moves/);
});

test("switching between layers and squares keeps the place", async () => {
  const figure = await mount("scene=path&board=8&from=a1&to=h8&search=one-way&step=3");
  await figure.edit("by=square");
  // Layer 3 is complete once the 1 + 2 + 9 squares before it have been taken.
  assert.equal(figure.step, 12);
  assert.match(figure.sentence, /That ends the layer/);
  await figure.press("Step back").edit("by=layer");
  assert.equal(figure.counter, "Layer 3 of 6");
});

test("a comparison by square is a race that two-way wins", async () => {
  const figure = await mount("scene=path&board=8&from=a1&to=h8&search=compare&by=square&step=40");
  assert.match(figure.sentence, /^Two-way has finished/);
  const titles = figure.titles.filter((text) => /visited/.test(text));
  assert.equal(titles.length, 2);
  const visited = /\d+/.exec(titles[1]);
  assert.match(figure.seek(figure.steps).sentence, new RegExp(`two-way ${visited}\\.$`));
});

test("the chart shows each layer's size", async () => {
  const figure = await mount("scene=path&board=8&from=d4&panels=chart&by=square");
  assert.deepEqual(
    figure.all(".plot rect.knight").map((bar) => Math.round(bar.getAttribute("height") * 0.26)),
    [1, 8, 26, 24, 5, 0],
  );
});

test("a long queue stays small, and counts what it hides", async () => {
  const figure = await mount("scene=path&board=300&from=150,150&by=square&panels=queue&step=30000");
  const slots = figure.queue();
  const hidden = slots.filter((slot) => slot.startsWith("+"));
  const counts = figure.read(".lane p").match(/[\d,]+(?= in)/g);
  const sum = (texts) => texts.reduce((total, text) => total + Number(text.replace(",", "")), 0);
  assert.equal(slots.length, 12);
  assert.equal(12 - hidden.length + sum(hidden), sum(counts));
});

test("a long chart stays small", async () => {
  const maze = await mount(
    "scene=path&board=1001&from=0,0&piece=0,1&walls=maze:1&panels=queue+chart",
  );
  assert.ok(maze.steps > 2000);
  const bars = maze.all(".bars rect").length;
  assert.ok(bars > 1 && bars <= 81, `${bars} bars`);
  assert.match(maze.read(".queue"), /up to 300×300/);
});

test("past 300×300, stepping by square is refused by name", async () => {
  const figure = await mount("board=301&by=square");
  assert.match(figure.read("[role=alert]"), /300×300/);
});
