// Stepping square by square, and the three panels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";

test("a step by square lights its lines, badges its moves, and shows where the queue's layers part", async () => {
  const figure = await mount(
    "board=8&from=a1&to=b2&search=one-way&walls=a5&by=square&panels=queue+code&step=2",
  );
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

test("switching between layers and squares keeps the moment of the search", async () => {
  const figure = await mount("scene=path&board=8&from=a1&to=h8&search=one-way&step=3");
  await figure.edit("by=square");
  // Layer 3 is complete once the 1 + 2 + 9 squares before it have been taken.
  assert.equal(figure.step, 12);
  assert.match(figure.sentence, /That ends the layer/);
  await figure.press("Step back").edit("by=layer");
  assert.equal(figure.counter, "Move 3 of 6");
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

test("past 300×300 the chart stays small, and the queue and stepping by square name the limit", async () => {
  const maze = await mount(
    "scene=path&board=1001&from=0,0&piece=0,1&walls=maze:1&panels=queue+chart",
  );
  assert.ok(maze.steps > 2000);
  const bars = maze.all(".bars rect").length;
  assert.ok(bars > 1 && bars <= 81, `${bars} bars`);
  assert.match(maze.read(".queue"), /up to 300×300/);
  await maze.set("board=301&by=square");
  assert.match(maze.read("[role=alert]"), /300×300/);
});
