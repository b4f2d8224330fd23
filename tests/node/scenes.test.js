// What the scenes say and mark, beyond what the truth sweeps reach.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";

test("the walk names an idle move of the king", async () => {
  const figure = await mount("board=9x3&king=a1&knight=i1&walls=c1-c3");
  const told = Array.from({ length: figure.steps }, (_, step) => figure.seek(step).sentence);
  assert.match(told.join(), /The king may not wait, so it moves away and back/);
});

test("the square where two fronts join is drawn as their meeting", async () => {
  const figure = await mount("scene=path&board=8&from=a1&to=h8");
  assert.equal(figure.shows(figure.outcome.meeting).meeting, true);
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

test("a point that is typed out of view brings the camera along", async () => {
  const figure = await mount("scene=infinite&from=0,0&to=5,5&camera=2,2,30");
  await figure.edit({ to: "6,5" });
  assert.equal(figure.state.camera, "2,2,30");
  await figure.edit({ to: "900,5" });
  assert.equal(figure.state.camera, undefined);
});

test("an escape tells of a tie at the exit, and of the step off the board", async () => {
  const tied = await mount("scene=escape&board=5x1&from=a1&to=c1&fire=e1");
  assert.match(tied.sentence, /Both would reach c1 on move 2, and the fire wins a tie\.$/);
  const late = await mount("scene=escape&board=5x1&from=a1&to=d1&fire=e1");
  assert.doesNotMatch(late.sentence, /tie/);
  const out = await mount("scene=escape&board=5&from=c3&fire=a1");
  assert.match(out.sentence, /Stepping off the board is one more move\.$/);
});

test("zooming in goes to the meeting", async () => {
  const figure = await mount("board=200&king=20,30&knight=120,30");
  for (let press = 0; press < 3; press++) figure.player.zoom(2);
  const [x, y] = figure.state.camera.split(",").map(Number);
  assert.deepEqual([Math.round(x), Math.round(y)], figure.outcome.meeting);
});
