import assert from "node:assert/strict";
import { test } from "node:test";
import { init, knightDistance, knightRoute, solve } from "knightwave";

const rescue = { scene: "rescue", width: 8, height: 8, king: [0, 0], knight: [7, 7] };
const path = { scene: "path", width: 8, height: 8, from: [0, 0], to: [7, 7] };

test("a call before init says what to do", async () => {
  assert.throws(() => solve(rescue), /await init\(\)/);
  await init();
});

const refusals = [
  [null, /^problem must be a plain object, not null/],
  [{ ...rescue, scene: "maze" }, /^scene must be "rescue", "path" or "escape", not "maze"/],
  [{ ...rescue, deadlne: 3 }, /unknown key "deadlne"/],
  [{ ...rescue, to: [1, 1] }, /unknown key "to"/],
  [{ ...rescue, width: 1.5 }, /^width .* not 1\.5/],
  [{ ...rescue, width: "8" }, /^width .* not "8"/],
  [{ ...rescue, width: 8n }, /^width .* not a BigInt/],
  [{ ...rescue, width: Symbol("w") }, /^width /],
  [{ ...rescue, width: Object.create(null) }, /^width .* not an object/],
  [{ ...rescue, height: Number.NaN }, /^height .* not NaN/],
  [{ ...rescue, height: 0 }, /^height must be from 1 to 4096, not 0/],
  [{ ...rescue, width: 4097 }, /^width must be from 1 to 4096, not 4097/],
  [{ ...rescue, width: 2 ** 32 + 8 }, /^width must be from 1 to 4096/],
  [{ ...rescue, king: undefined }, /^king .* not undefined/],
  [{ ...rescue, king: [0, 0, 0] }, /^king .* not a list of 3/],
  [{ ...rescue, king: [0.5, 0] }, /^king .* not 0\.5/],
  [{ ...rescue, knight: [-1, 0] }, /^knight \(-1, 0\) is off the 8×8 board/],
  [{ ...rescue, walls: [[7, 7]] }, /^knight \(7, 7\) is on a wall/],
  [{ ...rescue, walls: [[8, 0]] }, /^walls \(8, 0\) is off/],
  [{ ...rescue, walls: new Uint8Array(63) }, /^walls has 63 entries/],
  [{ ...rescue, walls: new Uint32Array(64) }, /^walls must be/],
  [{ ...rescue, deadline: -1 }, /^deadline must be from 0 to 1000000000/],
  [{ ...rescue, deadline: null }, /^deadline .* not null/],
  [{ ...rescue, deadline: Number.POSITIVE_INFINITY }, /^deadline .* not Infinity/],
  [{ ...path, piece: "queen" }, /^piece .* not "queen"/],
  [{ ...path, piece: [0, 0] }, /^piece cannot be/],
  [{ ...path, piece: [1, 4096] }, /^piece must be from 0 to 4095, not 4096/],
  [{ ...path, piece: { moves: [] } }, /^moves cannot be an empty list/],
  [{ ...path, piece: { moves: [[0, 0]] } }, /^moves cannot hold \(0, 0\)/],
  [{ ...path, piece: { moves: [[1, -4096]] } }, /^moves must be from -4095 to 4095, not -4096/],
  [{ ...path, piece: { moves: [1, 0] } }, /^piece has a move that must be a pair .* not 1/],
  [{ ...path, piece: { moves: Array.from({ length: 257 }, (_, n) => [1, n]) } }, /more than 256/],
  [{ ...path, piece: { move: [[1, 0]] } }, /^piece must be/],
  [{ ...path, from: [] }, /^from cannot be an empty list/],
  [{ ...path, to: [] }, /^to cannot be an empty list/],
  [
    {
      ...path,
      from: [
        [0, 0],
        [8, 0],
      ],
    },
    /^from \(8, 0\) is off/,
  ],
  [{ ...path, from: [[0, 0], 3] }, /^from must be a pair .* not 3/],
  [{ ...path, fire: [] }, /unknown key "fire"/],
  [{ ...path, scene: "escape" }, /^fire .* not undefined/],
  [{ ...path, scene: "escape", fire: [[1, 1]], walls: [[1, 1]] }, /^fire \(1, 1\) is on a wall/],
  [
    {
      ...path,
      scene: "escape",
      fire: [],
      from: [
        [0, 0],
        [1, 1],
      ],
    },
    /^from must be a whole number, not a list of 2/,
  ],
  [{ ...path, scene: "escape", fire: [], firePiece: "queen" }, /^firePiece .* not "queen"/],
  [{ ...path, scene: "escape", fire: [], search: "two-way" }, /unknown key "search"/],
  [{ ...path, search: "compare" }, /^search must be "one-way", "two-way", .* or "a-star"/],
  [{ ...path, to: [0, 8] }, /^to \(0, 8\) is off/],
];

test("a bad problem throws an Error that names the field, and the next call works", () => {
  for (const [problem, message] of refusals) {
    assert.throws(() => solve(problem), { name: "Error", message });
    assert.equal(solve(path).outcome.moves, 6);
  }
});

test("keys that a problem inherits, or computes, count as its own do", () => {
  const walls = [
    [1, 2],
    [2, 1],
  ];
  const computed = Object.assign(
    new (class {
      get walls() {
        return walls;
      }
    })(),
    path,
  );
  for (const problem of [Object.create({ ...path, walls }), computed])
    assert.equal(solve(problem).outcome.status, "impossible");
});

test("a search refuses bad sides and counts", () => {
  const search = solve(rescue);
  assert.throws(() => search.layerSizes("from"), /side must be "king" or "knight"/);
  assert.throws(() => search.route(), /side must be/);
  for (const n of [-1, 1.5, Number.NaN, "1"]) {
    assert.throws(() => search.layer("king", n), /Error: n must be/);
    assert.throws(() => search.reachable("king", n), /Error: n must be/);
    assert.throws(() => search.trace().turn(n), /Error: n must be/);
  }
  assert.throws(() => solve(path).reachable("from", 1), /scene must be "rescue"/);
  assert.throws(() => solve({ ...path, width: 301, height: 300 }).trace(), /300×300/);
  const trace = search.trace();
  search.free();
  search.free();
  assert.throws(() => search.route("king"), /freed/);
  assert.throws(() => trace.turn(1), /freed/);
});

test("the infinite board refuses bad points", () => {
  for (const measure of [knightDistance, knightRoute]) {
    assert.throws(() => measure([0, 0], [1e15 + 1, 0]), /Error: to must be from/);
    assert.throws(() => measure([0.5, 0], [1, 0]), /Error: from must be a whole number/);
    assert.throws(() => measure([0, 0]), /Error: to must be a pair/);
  }
});
