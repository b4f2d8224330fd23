// `solve` with any moves, many ends and fire, against brute force.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve } from "knightwave";
import { nameOf } from "../support/oracle.js";
import { ownProblems } from "../support/own-problems.js";

await init();

const table = ({ grid }, distances, last = Infinity) =>
  grid.squares.map((square) => (distances.get(square) <= last ? distances.get(square) : -1));

function assertRoute(known, search) {
  const { grid, ends, goals, joins, moves } = known;
  const route = [...search.route()].map((index) => grid.squares[index]);
  assert.deepEqual([search.outcome.moves, route.length], [moves, moves + 1 || 0]);
  if (!route.length) return route;
  assert.ok(ends[0].includes(route[0]) && goals.includes(route.at(-1)), `${route}`);
  for (const [move, square] of route.slice(1).entries()) assert.ok(joins[0](route[move], square));
  return route;
}

test("a path joins the nearest pair, from one end or from both", () => {
  for (const known of ownProblems("path", 150)) {
    for (const method of ["one-way", "two-way"]) {
      const search = solve({ ...known.problem, search: method });
      assertRoute(known, search);
      for (const [side, name] of ["from", "to"].entries()) {
        const last = search.layerSizes(name).length - 1;
        assert.deepEqual([...search.distances(name)], table(known, known.waves[side], last));
      }
      search.free();
    }
    const flood = solve({ ...known.problem, to: undefined });
    assert.deepEqual(flood.distances("from"), Int32Array.from(table(known, known.waves[0])));
    flood.free();
  }
});

test("a runner gets out ahead of the fire, or not at all", () => {
  const statuses = new Set();
  for (const known of ownProblems("escape", 150)) {
    const search = solve(known.problem);
    const { status, meeting } = search.outcome;
    const route = assertRoute(known, search);
    assert.equal(meeting && nameOf(...meeting), route.at(-1));
    for (const [tick, square] of route.entries()) assert.ok(!(known.waves[1].get(square) <= tick));
    const last = search.trace().layerEnds.length - 1;
    for (const [side, name] of ["from", "fire"].entries())
      assert.deepEqual([...search.distances(name)], table(known, known.waves[side], last));
    statuses.add(status);
    search.free();
  }
  assert.deepEqual([...statuses].sort(), ["found", "impossible"]);
});

test("an escape's pieces default to four neighbours, and the fire's to the runner's", () => {
  const room = { scene: "escape", width: 9, height: 9, from: [4, 4], fire: [[0, 0]] };
  const fireAt = (changes) => solve({ ...room, ...changes }).layerSizes("fire")[1];
  assert.deepEqual(
    [fireAt({}), fireAt({ piece: "king" }), fireAt({ firePiece: "king" })],
    [2, 3, 3],
  );
  assert.equal(solve(room).outcome.moves, 4);
});

test("listed moves are tried in their order, and a repeat counts once", () => {
  const moves = [
    [0, -1],
    [1, 0],
    [0, -1],
    [-1, 1],
  ];
  const search = solve({
    scene: "path",
    width: 3,
    height: 3,
    from: [
      [1, 1],
      [1, 1],
    ],
    piece: { moves },
  });
  const tried = search
    .trace()
    .turn(1)
    .moves.map(({ square }) => square);
  assert.deepEqual(
    [tried, search.layerSizes("from")[0]],
    [
      [
        [1, 0],
        [2, 1],
        [0, 2],
      ],
      1,
    ],
  );
});

test("a rescue's distances are first arrivals of either parity", () => {
  const search = solve({ scene: "rescue", width: 4, height: 1, king: [0, 0], knight: [3, 0] });
  assert.deepEqual([...search.distances("king")], [0, 1, -1, -1]);
});

test("the largest board takes the horse, lopsided moves and a thousand starts", () => {
  const board = { scene: "path", width: 4096, height: 4096 };
  const from = Array.from({ length: 1000 }, (_, n) => [4 * n, 4 * n]);
  for (const [problem, farthest] of [
    [{ from: [0, 0], piece: "horse" }, 2730],
    [
      {
        from: [0, 0],
        piece: {
          moves: [
            [1, 0],
            [0, 1],
            [1000, 1000],
          ],
        },
      },
      194,
    ],
    [{ from, piece: [0, 1] }, 198],
  ]) {
    const search = solve({ ...board, ...problem });
    assert.equal(search.distances("from").at(-1), farthest);
    search.free();
  }
});
