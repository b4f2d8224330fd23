import assert from "node:assert/strict";
import { test } from "node:test";
import { init, knightDistance, knightRoute, solve } from "knightwave";

const rescue = { scene: "rescue", width: 8, height: 8, king: [0, 0], knight: [7, 7] };
const path = { scene: "path", width: 8, height: 8, from: [0, 0], to: [7, 7] };
const flight = { ...path, scene: "escape", fire: [] };
const tooLargeToTrace = { ...path, width: 301, height: 300 };

test("a call before init says what to do", async () => {
  assert.throws(() => solve(rescue), /await init\(\)/);
  await init();
});

const refusals = [
  [null, /^problem must be a plain object, not null/],
  [
    { ...rescue, scene: "maze" },
    /^scene must be "rescue", "path", "escape" or "graph", not "maze"/,
  ],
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
  [{ ...path, from: [path.from, [8, 0]] }, /^from \(8, 0\) is off/],
  [{ ...path, from: [[0, 0], 3] }, /^from must be a pair .* not 3/],
  [{ ...path, fire: [] }, /unknown key "fire"/],
  [{ ...path, to: [0, 8] }, /^to \(0, 8\) is off/],
  [{ ...path, search: "compare" }, /^search must be "one-way", .* or "a-star", not "compare"$/],
  [{ ...path, mud: [[8, 0]] }, /^mud \(8, 0\) is off the 8×8 board$/],
  [{ ...path, mud: new Uint8Array(3) }, /^mud must be 64 entries long, not 3$/],
  [{ ...path, mud: "a1" }, /^mud must be a list of squares/],
  [{ ...path, mudCost: 1 }, /^mudCost must be from 2 to 99, not 1$/],
  [{ ...path, mud: [], mudCost: 100 }, /^mudCost must be from 2 to 99, not 100$/],
  [{ ...tooLargeToTrace, search: "dijkstra" }, /^dijkstra takes at most 90,000 .* is 301×300$/],
  [{ ...path, scene: "escape" }, /^fire .* not undefined/],
  [{ ...flight, fire: [[1, 1]], walls: [[1, 1]] }, /^fire \(1, 1\) is on a wall/],
  [{ ...flight, from: [path.from, path.to] }, /^from must be a whole number, not a list of 2/],
  [{ ...flight, firePiece: "queen" }, /^firePiece .* not "queen"/],
  [{ ...flight, search: "two-way" }, /^unknown key "search"/],
  [{ ...flight, mud: [] }, /^unknown key "mud"/],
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
  class Walled {
    get walls() {
      return walls;
    }
  }
  const computed = Object.assign(new Walled(), path);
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
});

test("a member that a search does not have says why", () => {
  const depthFirst = { ...path, search: "depth-first" };
  for (const [problem, member, message] of [
    [path, "reachable", /^scene must be "rescue"/],
    [rescue, "routeCount", /^scene must be "path" for routeCount/],
    [{ ...path, to: undefined }, "routeCount", /^to must be given for routeCount/],
    [tooLargeToTrace, "routeCount", /^routeCount takes at most 90,000/],
    [tooLargeToTrace, "trace", /300×300/],
    [depthFirst, "layer", /^layer.* "depth-first"$/],
    [depthFirst, "layerSizes", /^layerSizes.* "depth-first"$/],
    [depthFirst, "routeCount", /^routeCount.* "depth-first"$/],
  ])
    assert.throws(() => solve(problem)[member]("from", 0), { message });
});

test("a freed search and its trace refuse to answer, and freeing twice is harmless", () => {
  const search = solve(rescue);
  const trace = search.trace();
  search.free();
  search.free();
  assert.throws(() => search.route("king"), /freed/);
  assert.throws(() => search.parents("king"), /has been freed/);
  assert.throws(() => trace.turn(1), /freed/);
});

test("the infinite board refuses bad points", () => {
  for (const measure of [knightDistance, knightRoute]) {
    assert.throws(() => measure([0, 0], [1e15 + 1, 0]), /Error: to must be from/);
    assert.throws(() => measure([0.5, 0], [1, 0]), /Error: from must be a whole number/);
    assert.throws(() => measure([0, 0]), /Error: to must be a pair/);
  }
});
