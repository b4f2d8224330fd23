// The first calls of `layer` each list one layer, and later calls cut theirs from one sorted list.
// Both ways must agree with a plain queue.
// These tests also check the SIMD code for masks and distances, which only the wasm build has.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAYOUTS } from "../../benches/layouts.js";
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
  const { squares, ends } = reading(problem, (search) => search.layers(side));
  const cut = Array.from(ends, (end, n) => [...squares.subarray(ends[n - 1] ?? 0, end)]);
  assert.deepEqual([...cut, []], expected);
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

test("a thin front finds what a queue does, through rooms, to any target", () => {
  const side = 90;
  for (const piece of ["four", "king"])
    for (const layout of ["maze", "corridor"])
      for (const holes of [0, 0.01, 0.2]) {
        const { walls, from } = LAYOUTS[layout](side);
        // In the room the front is broad, and after it thin again.
        const isInRoom = (at) =>
          holes && Math.abs((at % side) - 45) < 20 && Math.abs(at / side - 45) < 20;
        for (const at of walls.keys()) if (random() < holes || isInRoom(at)) walls[at] = 0;
        const ground = { width: side, height: side, walls, from };
        const distances = plainQueue({ ...ground, piece });
        const problem = { ...ground, scene: "path", piece: piece === "four" ? [0, 1] : piece };
        reading(problem, (search) => {
          assert.deepEqual(search.distances("from"), distances);
          assert.equal(search.layerSizes("from").length, Math.max(...distances) + 1);
          for (const [at, parent] of search.parents("from").entries())
            assert.equal(distances[parent] ?? -1, Math.max(distances[at] - 1, -1));
        });
        const reached = [...distances.keys()].filter((at) => distances[at] > 0);
        for (let tries = 0; tries < 12; tries++) {
          const target = reached[Math.floor(random() * reached.length)];
          const to = [target % side, Math.floor(target / side)];
          reading({ ...problem, to, search: "one-way" }, (search) => {
            const moves = distances[target];
            assert.deepEqual(
              [search.outcome, search.route().length],
              [{ status: "found", moves, meeting: to }, moves + 1],
            );
            assert.deepEqual(
              search.distances("from"),
              distances.map((own) => (own > moves ? -1 : own)),
            );
          });
        }
      }
});

test("distances fills the caller's array, on a board or a graph, and refuses one that does not fit", () => {
  const problems = [
    { scene: "path", width: 3, height: 1, from: [0, 0], piece: "king", walls: [[2, 0]] },
    {
      scene: "graph",
      edges: [
        ["A", "B"],
        ["C", "A"],
      ],
      directed: true,
      from: "A",
    },
  ];
  for (const problem of problems)
    reading(problem, (search) => {
      const own = new Int32Array(5).fill(7);
      const into = own.subarray(1, 4);
      assert.equal(search.distances("from", into), into);
      assert.deepEqual([...own], [7, 0, 1, -1, 7]);
      assert.deepEqual(search.layers("from"), {
        squares: Uint32Array.of(0, 1),
        ends: Uint32Array.of(1, 2),
      });
      for (const unfit of [own, new Uint32Array(3), [0, 0, 0], null])
        assert.throws(
          () => search.distances("from", unfit),
          /into must be an Int32Array of length 3/,
        );
    });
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
