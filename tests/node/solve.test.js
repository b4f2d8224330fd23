import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, knightDistance, knightRoute, solve } from "knightwave";
import { needsPublicData, publicPath, readData } from "../support/data.js";

await Promise.all([init(), init()]);

const cases = readData("walls.jsonl").trim().split("\n").map(JSON.parse);
const indexOf = ({ width }, [x, y]) => y * width + x;

function assertLegal(problem, piece, route, start, end, moves) {
  const { width, walls } = problem;
  assert.equal(route.length, moves + 1);
  assert.deepEqual([route[0], route.at(-1)], [indexOf(problem, start), indexOf(problem, end)]);
  const shapes = { king: ["0,1", "1,1"], knight: ["1,2"] }[piece] ?? [piece.toSorted().join()];
  for (let tick = 1; tick < route.length; tick++) {
    const [a, b] = [route[tick - 1], route[tick]];
    const move = [(a % width) - (b % width), Math.floor(a / width) - Math.floor(b / width)];
    assert.ok(shapes.includes(move.map(Math.abs).sort().join()), `move ${tick} is illegal`);
    assert.ok(!walls.some((wall) => indexOf(problem, wall) === b), `move ${tick} is on a wall`);
  }
}

test("every saved rescue agrees, with legal routes", () => {
  const rescues = cases.filter(({ problem }) => problem.scene === "rescue");
  assert.equal(rescues.length, 300);
  for (const { problem, moves, meetingSquares, reachableSizes } of rescues) {
    const search = solve(problem);
    const at = (tick) => ["king", "knight"].map((side) => [...search.reachable(side, tick)]);
    assert.equal(search.outcome.moves ?? null, moves);
    assert.deepEqual(
      reachableSizes.map((_, tick) => at(tick).map((squares) => squares.length)),
      reachableSizes,
    );
    if (moves === null) assert.deepEqual(search.outcome, { status: "impossible" });
    else {
      const [king, knight] = at(moves);
      assert.deepEqual(
        king.filter((square) => knight.includes(square)),
        meetingSquares,
      );
      for (const side of ["king", "knight"]) {
        assertLegal(
          problem,
          side,
          search.route(side),
          problem[side],
          search.outcome.meeting,
          moves,
        );
      }
    }
    search.free();
  }
});

test("every saved path agrees, by each search, with a legal route", () => {
  const paths = cases.filter(({ problem }) => problem.scene === "path");
  assert.equal(paths.length, 300);
  for (const { problem, moves, layerSizes } of paths) {
    for (const kind of ["one-way", "two-way"]) {
      const search = solve({ ...problem, search: kind });
      assert.equal(search.outcome.moves ?? null, moves);
      if (moves === null) assert.equal(search.route().length, 0);
      else assertLegal(problem, problem.piece, search.route(), problem.from, problem.to, moves);
      search.free();
    }
    const flood = solve({ ...problem, to: undefined });
    assert.deepEqual(flood.outcome, { status: "flooded" });
    assert.deepEqual([...flood.layerSizes("from")], layerSizes);
    assert.deepEqual(
      layerSizes.map((_, n) => flood.layer("from", n).length),
      layerSizes,
    );
    flood.free();
  }
});

test("a mask and a list of walls are the same board", () => {
  for (const { problem } of cases) {
    const mask = new Uint8Array(problem.width * problem.height);
    for (const wall of problem.walls) mask[indexOf(problem, wall)] = 1 << (wall[0] % 8);
    const searches = [solve(problem), solve({ ...problem, walls: mask })];
    assert.deepEqual(searches[1].outcome, searches[0].outcome);
    for (const search of searches) search.free();
  }
});

test("a late meeting still says when", () => {
  const problem = { scene: "rescue", width: 8, height: 8, king: [0, 0], knight: [7, 7] };
  assert.equal(solve({ ...problem, deadline: 3 }).outcome.status, "found");
  const { status, moves } = solve({ ...problem, deadline: 2 }).outcome;
  assert.deepEqual([status, moves], ["late", 3]);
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

test("the infinite board is exact at its limits", () => {
  assert.equal(knightDistance([-(2 ** 31), 0], [2 ** 31 - 1, 0]), 2147483649);
  const [from, to] = [
    [-1e15, 1e15],
    [1e15, -1e15 + 7],
  ];
  const legs = knightRoute(from, to);
  const total = (part) => legs.reduce((sum, leg) => sum + part(leg) * leg.times, 0);
  assert.equal(
    total(() => 1),
    knightDistance(from, to),
  );
  assert.deepEqual(
    [0, 1].map((axis) => from[axis] + total((leg) => leg.move[axis])),
    to,
  );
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
