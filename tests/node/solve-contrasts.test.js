// Parents, counts, costs and the other searches of the package root, against independent code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve } from "../../dist/knightwave.js";
import {
  depthFirst,
  leastCosts,
  muddyProblems,
  queueParents,
  walks,
} from "../support/contrasts.js";
import { readData } from "../support/data.js";
import { nameOf } from "../support/oracle.js";
import { ownProblems } from "../support/own-problems.js";

await init();

const PROBLEMS = muddyProblems(300);
const OPEN = { scene: "path", width: 300, height: 300, from: [0, 0], piece: [0, 1] };
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const turnsOf = (trace) => Array.from({ length: trace.turns }, (_, n) => trace.turn(n + 1));

/** Every problem with every set of changes, solved. Each search is freed when the next is taken. */
function* solved(cases, ...changes) {
  for (const known of cases)
    for (const change of changes) {
      const search = solve({ ...known.problem, ...change });
      yield { known, search, change };
      search.free();
    }
}

const FLOOD = { to: undefined };
const BREADTH_FIRST = [{ search: "one-way" }, { search: "two-way" }];
const DEPTH_FIRST = { search: "depth-first" };
const DIJKSTRA = { search: "dijkstra" };
const A_STAR = { search: "a-star" };

test("parents are the textbook queue's, on both sides and as far as the search got", () => {
  for (const { known, search } of solved(PROBLEMS, ...BREADTH_FIRST, FLOOD))
    for (const [side, name] of ["from", "to"].entries()) {
      const parents = queueParents(known, side);
      const distances = search.distances(name);
      const expected = known.grid.squares.map((square, index) =>
        distances[index] > 0 ? parents.get(square) : undefined,
      );
      assert.deepEqual(Array.from(search.parents(name), known.name), expected);
    }
});

test("in a rescue and an escape, a parent is the square whose turn first found its child", () => {
  const saved = readData("walls.jsonl").trim().split("\n").map(JSON.parse);
  const rescues = saved.filter(({ problem }) => problem.scene === "rescue").slice(0, 60);
  for (const { known, search } of solved([...rescues, ...ownProblems("escape", 100)], {})) {
    const { scene, width, height } = known.problem;
    const index = ([x, y]) => y * width + x;
    // The latest turn comes first, so that the earliest has the last word.
    const turns = turnsOf(search.trace()).reverse();
    for (const side of scene === "rescue" ? ["king", "knight"] : ["from", "fire"]) {
      const distances = search.distances(side);
      const expected = new Int32Array(width * height).fill(-1);
      for (const turn of turns.filter((turn) => turn.side === side))
        for (const { square, verdict } of turn.moves)
          if (verdict === "new" && distances[index(square)] > 0)
            expected[index(square)] = index(turn.square);
      assert.deepEqual(search.parents(side), expected);
    }
  }
});

test("parents have no limit on the board's size", () => {
  const parents = solve({ ...OPEN, width: 1000, height: 400 }).parents("from");
  assert.deepEqual([parents[0], parents[999], parents[399_999]], [-1, 998, 399_998]);
});

test("routeCount is the number of walks of the fewest moves", () => {
  for (const { known, search } of solved(PROBLEMS, ...BREADTH_FIRST)) {
    const counts = known.moves === undefined ? new Map() : walks(known, known.moves);
    const expected = known.goals.reduce((total, goal) => total + (counts.get(goal) ?? 0n), 0n);
    assert.equal(search.routeCount(), expected);
  }
});

test("routeCount is exact far beyond 64 bits", () => {
  let binomial = 1n;
  for (let n = 1n; n <= 299n; n++) binomial = (binomial * (299n + n)) / n;
  assert.equal(solve({ ...OPEN, to: [299, 299] }).routeCount(), binomial);
});

test("every search gives a legal route, with its moves and its cost", () => {
  const searches = [...BREADTH_FIRST, DEPTH_FIRST, DIJKSTRA, A_STAR];
  for (const { known, search } of solved(PROBLEMS, ...searches)) {
    const route = Array.from(search.route(), known.name);
    if (known.moves === undefined) {
      assert.deepEqual(search.outcome, { status: "impossible" });
      assert.deepEqual(route, []);
      continue;
    }
    const [start, ...landings] = route;
    assert.equal(search.outcome.status, "found");
    assert.equal(search.outcome.moves, landings.length);
    assert.equal(search.outcome.cost, sum(landings.map(known.price)));
    assert.ok(known.ends[0].includes(start));
    assert.ok(known.goals.includes(route.at(-1)));
    assert.ok(landings.every((square, move) => known.joins[0](route[move], square)));
  }
});

test("Dijkstra and A* give the least costs, and parents that add up to them", () => {
  const floods = [DIJKSTRA, A_STAR].map((change) => ({ ...change, ...FLOOD }));
  for (const { known, search, change } of solved(PROBLEMS, DIJKSTRA, A_STAR, ...floods)) {
    const costs = leastCosts(known);
    const isFlood = floods.includes(change);
    const cheapest = Math.min(...known.goals.map((goal) => costs.get(goal) ?? Infinity));
    if (!isFlood) assert.equal(search.outcome.cost ?? Infinity, cheapest);
    const distances = search.distances("from");
    const parents = search.parents("from");
    for (const [index, cost] of distances.entries()) {
      const square = known.name(index);
      if (cost >= 0 || isFlood) assert.equal(cost, costs.get(square) ?? -1);
      if (cost > 0) assert.equal(distances[parents[index]] + known.price(square), cost);
      else assert.equal(parents[index], -1);
    }
  }
});

test("Dijkstra and A* take the head of their heap, no square twice and none dearer than the answer", () => {
  for (const { known, search, change } of solved(PROBLEMS, DIJKSTRA, A_STAR)) {
    const costs = leastCosts(known);
    const trace = search.trace();
    const turns = turnsOf(trace);
    assert.equal(new Set(turns.map(({ square }) => `${square}`)).size, trace.turns);
    for (const [n, { square, distance }] of turns.entries()) {
      assert.equal(distance, costs.get(nameOf(...square)));
      assert.ok(distance <= (search.outcome.cost ?? Infinity));
      assert.deepEqual(trace.queue("from", n)[0], { square, distance });
      if (change === DIJKSTRA && n > 0) assert.ok(distance >= turns[n - 1].distance);
    }
  }
});

test("on an open board A* goes straight there", () => {
  for (const piece of [[0, 1], "king"]) {
    const search = solve({ ...OPEN, ...A_STAR, from: [3, 25], to: [33, 4], piece });
    assert.equal(search.trace().turns, search.outcome.moves + 1);
  }
});

test("depth-first search enters squares as recursion does", () => {
  for (const { known, search, change } of solved(PROBLEMS, DEPTH_FIRST, {
    ...DEPTH_FIRST,
    ...FLOOD,
  })) {
    const targets = change === DEPTH_FIRST ? known.goals : [];
    const { entered, parents, route } = depthFirst(known, targets);
    const trace = search.trace();
    assert.equal(trace.turns, entered.length);
    for (const [n, { square, calls }] of entered.entries()) {
      const turn = trace.turn(n + 1);
      const stack = trace.queue("from", n + 1).map((entry) => nameOf(...entry.square));
      assert.equal(nameOf(...turn.square), square);
      assert.equal(turn.distance, calls.length - 1);
      assert.deepEqual(stack.slice(-calls.length), calls);
    }
    assert.deepEqual(Array.from(search.route(), known.name), route);
    assert.deepEqual(
      Array.from(search.parents("from"), known.name),
      known.grid.squares.map((square) => parents.get(square) ?? undefined),
    );
  }
});

test("the largest traced board takes a search as deep as it is large, and any number of targets", () => {
  assert.equal(solve({ ...OPEN, ...DEPTH_FIRST }).trace().turns, 90_000);
  const to = Array.from({ length: 45_000 }, (_, n) => [n % 300, 150 + Math.floor(n / 300)]);
  assert.equal(solve({ ...OPEN, ...A_STAR, to }).outcome.moves, 150);
});

test("mud may be a mask, costs 5 by default, and without it there is no cost", () => {
  const line = { ...OPEN, ...DIJKSTRA, width: 3, height: 1, to: [2, 0] };
  const cost = (changes) => solve({ ...line, ...changes }).outcome.cost;
  assert.equal(cost({}), undefined);
  assert.equal(cost({ mud: [] }), 2);
  assert.equal(cost({ mud: [[1, 0]] }), 6);
  assert.equal(cost({ mud: Uint8Array.of(1, 9, 0), mudCost: 99 }), 100);
});
