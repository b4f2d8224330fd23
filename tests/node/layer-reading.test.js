// The first calls of `layer` each list one layer, and later calls cut theirs from one sorted list.
// Both ways must agree with a plain queue.
// These tests also check the SIMD code for masks and distances, which only the wasm build has.

import assert from "node:assert/strict";
import { test } from "node:test";
import { plainQueue } from "../../benches/queue.js";
import { init, solve } from "../../dist/knightwave.js";
import { seeded } from "../support/random.js";

await init();

function board(width, height, isWall) {
  const walls = Uint8Array.from(
    { length: width * height },
    (_, index) => index > 0 && isWall(index % width, Math.floor(index / width)),
  );
  return { width, height, walls };
}

const random = seeded(16);
const BOARDS = [
  board(37, 21, () => random() < 0.25),
  board(16, 16, () => false),
  // The wave comes back to each tile hundreds of layers later.
  board(130, 11, (x, y) => y % 2 === 1 && x !== (y % 4 === 1 ? 129 : 0)),
];

function reading(problem, read) {
  const search = solve(problem);
  const result = read(search);
  search.free();
  return result;
}

function checkLayers(problem, side, distances) {
  const depth = reading(problem, (search) => search.layerSizes(side).length);
  const expected = Array.from({ length: depth + 1 }, (_, n) =>
    [...distances.keys()].filter((index) => n < depth && distances[index] === n),
  );
  const alone = expected.map((_, n) => reading(problem, (search) => [...search.layer(side, n)]));
  const together = reading(problem, (search) => expected.map((_, n) => [...search.layer(side, n)]));
  assert.deepEqual({ alone, together }, { alone: expected, together: expected });
}

test("a flood's layers and distances are the queue's, however they are asked for", () => {
  for (const ground of BOARDS)
    for (const piece of ["king", "knight"]) {
      const problem = { ...ground, scene: "path", from: [0, 0], piece };
      const distances = plainQueue(problem);
      assert.deepEqual(
        reading(problem, (search) => search.distances("from")),
        distances,
      );
      checkLayers(problem, "from", distances);
    }
});

test("any value but 0 in a mask is a wall, at every width", () => {
  for (let width = 1; width <= 49; width++) {
    const ground = board(width, 10, (x) => (random() < 0.15 ? 1 << (x % 8) : 0));
    const problem = { ...ground, scene: "path", from: [0, 0], piece: "king" };
    const distances = reading(problem, (search) => search.distances("from"));
    assert.deepEqual(distances, plainQueue(problem), `${width} wide`);
  }
});

test("a rescue lists a square only in the layer that first reached it", () => {
  for (const ground of BOARDS) {
    const last = ground.walls.lastIndexOf(0);
    const knight = [last % ground.width, Math.floor(last / ground.width)];
    const distances = plainQueue({ ...ground, from: [0, 0], piece: "king" });
    checkLayers({ ...ground, scene: "rescue", king: [0, 0], knight }, "king", distances);
  }
});

test("a bad number is still refused after many layers, and so is a freed search", () => {
  const search = solve({ ...BOARDS[1], scene: "path", from: [0, 0] });
  for (let n = 0; n < 20; n++) search.layer("from", n);
  for (const n of [-1, 1.5, "2", 2n]) assert.throws(() => search.layer("from", n), /n must be/);
  search.free();
  search.free();
  assert.throws(() => search.layer("from", 1), /freed/);
});
