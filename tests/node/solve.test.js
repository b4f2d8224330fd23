// `solve` and the infinite board at the JavaScript boundary. The Rust tests have the brute force.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, knightDistance, solve } from "knightwave";
import { needsPublicData, publicPath, readData } from "../support/data.js";

await Promise.all([init(), init()]);

const cases = readData("walls.jsonl").trim().split("\n").map(JSON.parse);
const indexOf = ({ width }, [x, y]) => y * width + x;

function assertEnds(problem, route, start, end, moves) {
  assert.equal(route.length, moves + 1);
  assert.equal(route[0], indexOf(problem, start));
  assert.equal(route.at(-1), indexOf(problem, end));
}

test("every saved rescue gives its saved answers", () => {
  const rescues = cases.filter(({ problem }) => problem.scene === "rescue");
  assert.equal(rescues.length, 300);
  for (const { problem, moves, meetingSquares, reachableSizes } of rescues) {
    const search = solve(problem);
    const sides = ["king", "knight"];
    for (const [tick, sizes] of reachableSizes.entries()) {
      const found = sides.map((side) => search.reachable(side, tick).length);
      assert.deepEqual(found, sizes);
    }
    if (moves === null) assert.deepEqual(search.outcome, { status: "impossible" });
    else {
      const [king, knight] = sides.map((side) => search.reachable(side, moves));
      const shared = [...king].filter((square) => knight.includes(square));
      assert.equal(search.outcome.moves, moves);
      assert.deepEqual(shared, meetingSquares);
      for (const side of sides)
        assertEnds(problem, search.route(side), problem[side], search.outcome.meeting, moves);
    }
    search.free();
  }
});

test("every saved path gives its saved answers, by each search", () => {
  const paths = cases.filter(({ problem }) => problem.scene === "path");
  assert.equal(paths.length, 300);
  for (const { problem, moves, layerSizes } of paths) {
    for (const kind of ["one-way", "two-way"]) {
      const search = solve({ ...problem, search: kind });
      assert.equal(search.outcome.moves ?? null, moves);
      if (moves === null) assert.equal(search.route().length, 0);
      else assertEnds(problem, search.route(), problem.from, problem.to, moves);
      search.free();
    }
    const flood = solve({ ...problem, to: undefined });
    assert.deepEqual(flood.outcome, { status: "flooded" });
    assert.deepEqual([...flood.layerSizes("from")], layerSizes);
    flood.free();
  }
});

test("a late meeting still says when", () => {
  const problem = { scene: "rescue", width: 8, height: 8, king: [0, 0], knight: [7, 7] };
  assert.equal(solve({ ...problem, deadline: 3 }).outcome.status, "found");
  const { status, moves } = solve({ ...problem, deadline: 2 }).outcome;
  assert.deepEqual([status, moves], ["late", 3]);
});

test("a rescue's distances are first arrivals of either parity", () => {
  const search = solve({ scene: "rescue", width: 4, height: 1, king: [0, 0], knight: [3, 0] });
  assert.deepEqual(search.distances("king"), Int32Array.of(0, 1, -1, -1));
});

test("a runner takes the exit that it reaches before the fire", () => {
  // E . F . R . . . . E
  const at = (x) => [x, 0];
  const corridor = { scene: "escape", width: 10, height: 1, from: at(4), fire: [at(2)] };
  const search = solve({ ...corridor, to: [at(0), at(9)] });
  assert.deepEqual(search.outcome, { status: "found", moves: 5, meeting: at(9) });
  assert.deepEqual([...search.route()], [4, 5, 6, 7, 8, 9]);
  assert.deepEqual([...search.distances("from")], [-1, -1, -1, -1, 0, 1, 2, 3, 4, 5]);
  assert.deepEqual([...search.distances("fire")], [2, 1, 0, 1, 2, 3, 4, 5, -1, -1]);
  assert.deepEqual(solve({ ...corridor, to: at(0) }).outcome, { status: "impossible" });
});

test("an escape's pieces default to four neighbours, and the fire's to the runner's", () => {
  const room = { scene: "escape", width: 9, height: 9, from: [4, 4], fire: [[0, 0]] };
  const fireAt = (changes) => solve({ ...room, ...changes }).layerSizes("fire")[1];
  assert.equal(fireAt({}), 2);
  assert.equal(fireAt({ piece: "king" }), 3);
  assert.equal(fireAt({ firePiece: "king" }), 3);
  assert.equal(solve(room).outcome.moves, 4);
});

test("listed moves are tried in their order, and a repeated move or start counts once", () => {
  const down = [0, -1];
  const centre = [1, 1];
  const piece = { moves: [down, [1, 0], down, [-1, 1]] };
  const search = solve({ scene: "path", width: 3, height: 3, from: [centre, centre], piece });
  const { moves } = search.trace().turn(1);
  const tried = moves.map(({ square }) => square.join());
  assert.deepEqual(tried, ["1,0", "2,1", "0,2"]);
  assert.equal(search.layerSizes("from")[0], 1);
});

test("the largest board takes the horse, one-way moves and a thousand starts", () => {
  const board = { scene: "path", width: 4096, height: 4096 };
  const diagonal = Array.from({ length: 1000 }, (_, n) => [4 * n, 4 * n]);
  const leap = [1000, 1000];
  for (const [problem, farthest] of [
    [{ from: [0, 0], piece: "horse" }, 2730],
    [{ from: [0, 0], piece: { moves: [[1, 0], [0, 1], leap] } }, 194],
    [{ from: diagonal, piece: [0, 1] }, 198],
  ]) {
    const search = solve({ ...board, ...problem });
    assert.equal(search.distances("from").at(-1), farthest);
    search.free();
  }
});

test("returned arrays are the caller's own", () => {
  const search = solve({ scene: "path", width: 8, height: 8, from: [0, 0] });
  const layer = search.layer("from", 1);
  search.layer("from", 1).fill(0);
  solve({ scene: "path", width: 2000, height: 2000, from: [0, 0] }).free();
  assert.deepEqual([...layer], [10, 17]);
  assert.deepEqual(search.layer("from", 1), layer);
});

test("the trace tells each turn and queue", () => {
  const problem = { scene: "path", width: 4, height: 4, walls: [[2, 1]], from: [0, 0] };
  const trace = solve(problem).trace();
  const moves = [
    { square: [1, 2], verdict: "new" },
    { square: [2, 1], verdict: "blocked" },
  ];
  assert.deepEqual(trace.turn(1), { side: "from", square: [0, 0], distance: 0, moves });
  assert.deepEqual(trace.queue("from", 1), [{ square: [1, 2], distance: 1 }]);
  assert.deepEqual(
    trace.turn(2).moves.map((move) => move.verdict),
    ["new", "new", "new", "seen"],
  );
  assert.deepEqual([...trace.layerEnds.slice(0, 4)], [0, 1, 2, 5]);
  assert.deepEqual(trace.queue("from", trace.turns), []);
});

test("layers and distances agree with the OEIS tables", needsPublicData, () => {
  const table = (name) =>
    readFileSync(publicPath(`oeis/${name}.txt`), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/\s+/).map(Number));
  const board = { width: 501, height: 501 };
  const sizes = solve({ ...board, scene: "path", from: [250, 250] }).layerSizes("from");
  for (const [n, count] of table("A018842")) assert.equal(sizes[n], count);
  const rescue = solve({ ...board, scene: "rescue", king: [0, 0], knight: [250, 250] });
  for (const [n, count] of table("A118312"))
    assert.equal(rescue.reachable("knight", n).length, count);
  for (const [n, moves] of table("A018837")) assert.equal(knightDistance([0, 0], [n, 0]), moves);
  for (const [n, moves] of table("A018838")) assert.equal(knightDistance([0, 0], [n, n]), moves);
});
