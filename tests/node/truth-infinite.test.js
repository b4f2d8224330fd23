// The infinite board's sentences, replayed on a board wide enough to have no edges in reach.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Claims, quoted } from "../support/claims.js";
import { mount } from "../support/headless.js";
import { dice } from "../support/oracle.js";

const REACH = 50;

/** The moves to every offset within reach, by a plain queue. */
const distances = new Map([["0,0", 0]]);
for (const [offset, moves] of distances) {
  const [x, y] = offset.split(",").map(Number);
  for (const dx of [-2, -1, 1, 2]) {
    for (const dy of [3 - Math.abs(dx), Math.abs(dx) - 3]) {
      const to = [x + dx, y + dy];
      if (to.every((value) => Math.abs(value) <= REACH) && !distances.has(`${to}`))
        distances.set(`${to}`, moves + 1);
    }
  }
}

const left = ({ trip }) => distances.get(`${trip.gap}`);
const isGap = ({ trip }, x, y) => `${trip.gap.map(Math.abs)}` === `${x},${y}`;

function jumps({ trip }, signX, x, signY, y, times) {
  const before = left({ trip });
  const move = [signX === "+" ? x : -x, signY === "+" ? y : -y];
  trip.gap = trip.gap.map((value, axis) => value - move[axis] * times);
  trip.jumps += times;
  return x * y === 2 && left({ trip }) === before - times;
}

const claims = new Claims([
  ["The target is # across and # up or down.", isGap],
  ["That is a long way to search, so the knight jumps greedily first.", (f) => f.moves > 4],
  ["That is near enough for a small search, with no greedy jumps.", (f) => f.moves < 8],
  ["Already there: the start is the target, so it takes 0 moves.", (f) => f.moves === 0],
  ["The knight jumps \\(([+−])#, ([+−])#\\) # time~, towards the target.", jumps],
  [
    "After # jump~ the target is # across and # up or down. Greed could go wrong here, so a small search finishes.",
    (f, count, ...gap) => count === f.trip.jumps && isGap(f, ...gap),
  ],
  [
    "The small search reaches every square that is # move~ away.",
    (f, depth) => depth === ++f.trip.depth && depth < left(f),
  ],
  ["The small search reaches the target in # move~.", (f, depth) => depth === left(f)],
  [
    "# greedy jump~ + # by search =",
    (f, count, depth) => count === f.trip.jumps && depth === left(f),
  ],
  ["The small search finds", (f) => f.trip.jumps === 0],
  ["# move~. The formula gives #.", (f, ...said) => said.every((moves) => moves === f.moves)],
]);

test("all that is said on the infinite board is true, and the same in Chinese", async () => {
  const roll = dice(7919);
  const seeded = Array.from({ length: 20 }, () => [roll(81) - 40, roll(81) - 40]);
  for (const gap of [[0, 0], [1, 0], [2, 2], ...seeded]) {
    const attributes = { scene: "infinite", from: "3,-4", to: `${3 + gap[0]},${gap[1] - 4}` };
    const english = await mount(attributes);
    const chinese = await mount(attributes, { lang: "zh" });
    const trip = { gap, jumps: 0, depth: 0 };
    for (let step = 0; step <= english.steps; step++) {
      const facts = { attributes, step, trip, moves: distances.get(`${gap}`) };
      claims.check(english.seek(step).sentence, facts);
      chinese.seek(step);
      for (const part of [".sentence", ".counter", ".formula"])
        assert.deepEqual(quoted(chinese.read(part)), quoted(english.read(part)));
    }
  }
  claims.assertAllMade();
});
