// What each scene says and marks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";

const RESCUE = "board=8&king=a1&knight=h8";
const PATH = "scene=path&board=8&from=a1&to=h8";

test("a rescue tells each tick, and counts ticks and then moves", async () => {
  const figure = await mount(`${RESCUE}&step=1`);
  assert.equal(figure.sentence, "Tick 1: the king reaches 3 new squares and the knight 2.");
  assert.deepEqual(
    [1, 3, 4, 6].map((step) => figure.seek(step).counter),
    ["Tick 1 of 3", "Tick 3 of 3", "Move 1 of 3", "Move 3 of 3"],
  );
});

test("the deadline changes the answer", async () => {
  const figure = await mount(`${RESCUE}&deadline=1`);
  assert.match(figure.sentence, /That is 2 ticks too late: the deadline was tick 1\.$/);
  await figure.edit("deadline=3");
  assert.match(figure.sentence, /saved just in time/);
});

test("each way of never meeting has its sentence", async () => {
  for (const [attributes, expected] of [
    ["board=3&king=a1&knight=b2", /the knight has no legal move/],
    ["board=4x3&king=a1&knight=d3&walls=a2-b2+b1", /the king has no legal move/],
    ["board=6x3&king=a1&knight=f1&walls=b1-c3", /no square can be reached by both/],
    ["board=4x3&king=a2&knight=a3&walls=b1-b3", /only on even ticks/],
    ["board=1&king=a1&knight=a1", /start together on a1/],
  ])
    assert.match((await mount(attributes)).sentence, expected);
});

test("the walk takes one move a tick, and names an idle move", async () => {
  const figure = await mount("board=9x3&king=a1&knight=i1&walls=c1-c3");
  const { moves } = figure.outcome;
  assert.equal(figure.steps, 2 * moves);
  const told = [];
  for (let tick = 1; tick < moves; tick++) {
    told.push(figure.seek(moves + tick).sentence);
    assert.match(
      told.at(-1),
      new RegExp(`^On tick ${tick} the king steps to \\w\\d and the knight jumps to`),
    );
  }
  assert.match(told.join(), /The king may not wait, so it moves away and back/);
});

test("pointing at a square tells why they never share it, or that it is a wall", async () => {
  const figure = await mount("board=4x3&king=a2&knight=a3&walls=b1-b3");
  assert.match(
    figure.point("a3").note,
    /^a3 .* never both: the knight comes on even ticks, the king on odd/,
  );
  assert.equal(figure.point("b3").note, "b3 · a wall");
});

test("two fronts join at a seam, and the piece walks the route", async () => {
  const figure = await mount(PATH);
  assert.match(figure.sentence, /^The fronts join on \w\d: 3 \+ 3 = 6 moves/);
  assert.equal(figure.shows(figure.outcome.meeting).meeting, true);
  assert.match(figure.seek(7).sentence, /^Move 1 of the route lands on (b3|c2)/);
  assert.equal(figure.seek(12).sentence, "It arrives on h8 in 6 moves. No route is shorter.");
});

test("compare counts both searches on one clock", async () => {
  const figure = await mount("scene=path&board=41&from=15,20&to=27,20&search=compare");
  assert.equal(
    figure.seek(2).sentence,
    "After 2 rounds, one-way has visited 41 squares and two-way 18.",
  );
  assert.match(
    figure.seek(6).sentence,
    /^Both find 6 moves\. One-way visited 473 squares, and two-way 2\d\d\.$/,
  );
  await figure.edit("search=one-way");
  assert.match(figure.sentence, /reaches the target \(27, 20\) in 6 moves, after visiting 473/);
});

test("without a target it floods, and counts what it cannot reach", async () => {
  const figure = await mount("scene=path&board=8&from=a1&piece=1,3");
  assert.match(figure.sentence, /32 squares cannot be reached\.$/);
  assert.equal(figure.point("a2").note, "a2 · from the start: out of reach");
});

test("a walled-in end on a million squares is impossible at once, and says so", async () => {
  for (const [ends, name] of [
    ["from=0,0&to=500,500", "start"],
    ["from=500,500&to=0,0", "target"],
  ]) {
    const figure = await mount(`scene=path&board=1000&walls=1,2+2,1&${ends}`);
    assert.equal(figure.sentence, `There is no path: the ${name} is shut in, with no legal move.`);
    assert.ok(figure.steps <= 2);
  }
});

test("points on the infinite board are told as a story, beside the formula", async () => {
  const figure = await mount("scene=infinite&from=1,2&to=7,9");
  assert.equal(figure.sentence, "The small search finds 5 moves. The formula gives 5.");
  assert.match(figure.read(".formula"), /x = 7, y = 6.*max\(4, 5\) = 5.*5 moves/);
  await figure.edit("to=-10000000,9");
  assert.match(figure.seek(1).sentence, /^The knight jumps \(−2, \+1\) 2,500,002 times/);
  assert.match(figure.seek(2).sentence, /^The knight jumps \(−2, −1\) 2,499,994 times/);
  assert.match(figure.seek(3).sentence, /a small search finishes/);
  assert.match(figure.seek(4).sentence, /every square that is 1 move away/);
});

test("far points play in as many seconds as near ones", async () => {
  for (const to of ["7,9", "10000000,3000000"]) {
    const figure = await mount(`scene=infinite&from=1,2&to=${to}&step=0`);
    figure.press("Play").pass(7.75);
    assert.equal(figure.playing, true, to);
    figure.pass(2.75);
    assert.equal(figure.playing, false, to);
  }
});
