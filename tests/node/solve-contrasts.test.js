// Parents, counts, costs and the other searches of the package root, against independent code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, readGrid, solve } from "../../dist/knightwave.js";
import {
  depthFirst,
  leastCosts,
  muddyProblems,
  queueParents,
  walks,
} from "../support/contrasts.js";
import { dice, Grid, nameOf, placeOf } from "../support/oracle.js";
import { ownProblems } from "../support/own-problems.js";

await init();

const PROBLEMS = muddyProblems(300);
const OPEN = { scene: "path", width: 8, height: 8 };
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function using(problem, use) {
  const search = solve(problem);
  try {
    return use(search);
  } finally {
    search.free();
  }
}

test("parents are the textbook queue's, on both sides and as far as the search got", () => {
  for (const own of PROBLEMS)
    for (const changes of [{ search: "one-way" }, { search: "two-way" }, { to: undefined }])
      using({ ...own.problem, ...changes }, (search) => {
        for (const [side, name] of ["from", "to"].entries()) {
          const [truth, distances] = [queueParents(own, side), search.distances(name)];
          const expected = own.grid.squares.map((square, index) =>
            distances[index] > 0 ? truth.get(square) : undefined,
          );
          assert.deepEqual(Array.from(search.parents(name), own.name), expected);
        }
      });
});

test("in a rescue and an escape, a parent is the square whose turn first found its child", () => {
  const roll = dice(5);
  const rescues = Array.from({ length: 60 }, () => {
    const grid = new Grid(3 + roll(6), 3 + roll(5), (_, place) => place && roll(100) < 15);
    const [king, knight] = [0, 1].map(() => placeOf(grid.open[roll(grid.open.length)]));
    return {
      scene: "rescue",
      width: grid.width,
      height: grid.height,
      walls: [...grid.walls].map(placeOf),
      king,
      knight,
    };
  });
  for (const problem of [...rescues, ...ownProblems("escape", 100).map((own) => own.problem)])
    using(problem, (search) => {
      const [trace, index] = [search.trace(), ([x, y]) => y * problem.width + x];
      for (const side of problem.king ? ["king", "knight"] : ["from", "fire"]) {
        const [expected, distances] = [
          new Int32Array(problem.width * problem.height).fill(-1),
          search.distances(side),
        ];
        for (let n = trace.turns; n > 0; n--) {
          const turn = trace.turn(n);
          for (const { square, verdict } of turn.side === side ? turn.moves : [])
            if (verdict === "new" && distances[index(square)] > 0)
              expected[index(square)] = index(turn.square);
        }
        assert.deepEqual(search.parents(side), expected);
      }
    });
});

test("parents have no limit on the board's size", () => {
  const parents = using(
    { scene: "path", width: 1000, height: 400, from: [0, 0], piece: [0, 1] },
    (search) => search.parents("from"),
  );
  assert.deepEqual([parents[0], parents[999], parents[399_999]], [-1, 998, 399_998]);
});

test("routeCount is the number of walks of the fewest moves", () => {
  for (const own of PROBLEMS) {
    const counts = own.moves === undefined ? new Map() : walks(own, own.moves);
    const expected = own.goals.reduce((total, goal) => total + (counts.get(goal) ?? 0n), 0n);
    for (const search of ["one-way", "two-way"])
      assert.equal(
        using({ ...own.problem, search }, (solved) => solved.routeCount()),
        expected,
      );
  }
});

test("routeCount knows the classic figures, and is exact far beyond 64 bits", () => {
  const count = (problem) => using({ ...OPEN, ...problem }, (search) => search.routeCount());
  assert.equal(count({ from: [0, 0], to: [7, 7] }), 108n);
  assert.equal(count({ from: [4, 0], to: [4, 7], piece: "king" }), 393n);
  let binomial = 1n;
  for (let n = 1n; n <= 299n; n++) binomial = (binomial * (299n + n)) / n;
  assert.equal(
    count({ width: 300, height: 300, from: [0, 0], to: [299, 299], piece: [0, 1] }),
    binomial,
  );
});

test("with mud, every search gives the cost of the route that it returns", () => {
  for (const own of PROBLEMS)
    for (const search of ["one-way", "two-way", "depth-first", "dijkstra", "a-star"])
      using({ ...own.problem, search }, (solved) => {
        const route = Array.from(solved.route(), own.name);
        const { status, moves, cost } = solved.outcome;
        assert.equal(status, own.moves === undefined ? "impossible" : "found");
        assert.equal(moves, route.length ? route.length - 1 : undefined);
        assert.equal(cost, route.length ? sum(route.slice(1).map(own.price)) : undefined);
        assert.ok(route.slice(1).every((square, move) => own.joins[0](route[move], square)));
        assert.ok(
          !route.length || (own.ends[0].includes(route[0]) && own.goals.includes(route.at(-1))),
        );
      });
});

test("Dijkstra and A* find the least cost, and A* takes no more squares than those that cheap", () => {
  for (const own of PROBLEMS) {
    const costs = leastCosts(own);
    const least = Math.min(...own.goals.map((goal) => costs.get(goal) ?? Infinity));
    for (const search of ["dijkstra", "a-star"]) {
      using({ ...own.problem, search }, (solved) => {
        const [distances, parents, trace] = [
          solved.distances("from"),
          solved.parents("from"),
          solved.trace(),
        ];
        assert.equal(solved.outcome.cost ?? Infinity, least);
        for (const [index, cost] of distances.entries()) {
          if (cost >= 0) assert.equal(cost, costs.get(own.name(index)));
          if (cost > 0) assert.equal(distances[parents[index]] + own.price(own.name(index)), cost);
          else assert.equal(parents[index], -1);
        }
        const taken = Array.from({ length: trace.turns }, (_, n) => trace.turn(n + 1));
        assert.equal(new Set(taken.map(({ square }) => `${square}`)).size, trace.turns);
        for (const [n, { square, distance }] of taken.entries()) {
          assert.ok(distance === costs.get(nameOf(...square)) && distance <= least);
          assert.deepEqual(trace.queue("from", n)[0], { square, distance });
          if (search === "dijkstra" && n) assert.ok(distance >= taken[n - 1].distance);
        }
      });
      const flooded = using({ ...own.problem, to: undefined, search }, (solved) => [
        ...solved.distances("from"),
      ]);
      assert.deepEqual(
        flooded,
        own.grid.squares.map((square) => costs.get(square) ?? -1),
      );
    }
  }
});

test("on an open board A* goes straight there", () => {
  for (const piece of [[0, 1], "king"])
    using(
      { ...OPEN, width: 40, height: 30, from: [3, 25], to: [33, 4], piece, search: "a-star" },
      (search) => assert.equal(search.trace().turns, search.outcome.moves + 1),
    );
});

test("depth-first search enters squares as recursion does", () => {
  for (const own of PROBLEMS)
    for (const targets of [own.goals, []])
      using(
        { ...own.problem, to: targets.length ? own.problem.to : undefined, search: "depth-first" },
        (search) => {
          const [{ entered, parents, route }, trace] = [depthFirst(own, targets), search.trace()];
          assert.equal(trace.turns, entered.length);
          for (const [n, { square, calls }] of entered.entries()) {
            assert.deepEqual(
              [nameOf(...trace.turn(n + 1).square), trace.turn(n + 1).distance],
              [square, calls.length - 1],
            );
            const stack = trace.queue("from", n + 1).map((entry) => nameOf(...entry.square));
            assert.deepEqual(stack.slice(-calls.length), calls);
          }
          assert.deepEqual(Array.from(search.route(), own.name), route);
          assert.deepEqual(
            Array.from(search.parents("from"), own.name),
            own.grid.squares.map((square) => parents.get(square) ?? undefined),
          );
        },
      );
});

test("the largest board takes a search as deep as it is large, and any number of targets", () => {
  const board = { scene: "path", width: 300, height: 300, from: [0, 0], piece: [0, 1] };
  assert.equal(
    using({ ...board, search: "depth-first" }, (search) => search.trace().turns),
    90_000,
  );
  const to = Array.from({ length: 45_000 }, (_, n) => [n % 300, 150 + Math.floor(n / 300)]);
  assert.equal(
    using({ ...board, to, search: "a-star" }, (search) => search.outcome.moves),
    150,
  );
});

test("a mask is mud too, no mud gives no cost, and a grid's mud reaches its problem", () => {
  const line = {
    scene: "path",
    width: 3,
    height: 1,
    from: [0, 0],
    to: [2, 0],
    piece: [0, 1],
    search: "dijkstra",
  };
  const cost = (problem) => using(problem, (search) => search.outcome.cost);
  assert.deepEqual(
    [line, { ...line, mud: [] }, { ...line, mud: Uint8Array.of(1, 9, 0), mudCost: 99 }].map(cost),
    [undefined, 2, 100],
  );
  assert.equal(cost(readGrid("S~T", { legend: { "~": "mud" } }).problem), 6);
});

test("what makes no sense is refused by name", () => {
  const path = { ...OPEN, from: [0, 0], to: [7, 7] };
  const refusals = [
    [{ ...path, search: "bfs" }, /^search must be "one-way", .* or "a-star", not "bfs"$/],
    [{ ...path, mud: [[8, 0]] }, /^mud \(8, 0\) is off the 8×8 board$/],
    [{ ...path, mud: new Uint8Array(3) }, /^mud must be 64 entries long, not 3$/],
    [{ ...path, mud: "a1" }, /^mud must be a list of squares/],
    [{ ...path, mudCost: 1 }, /^mudCost must be from 2 to 99, not 1$/],
    [{ ...path, search: "a-star", mud: [], mudCost: 100 }, /^mudCost must be from 2 to 99/],
    [{ ...path, scene: "escape", fire: [], search: "dijkstra" }, /^unknown key "search"/],
    [{ ...path, scene: "escape", fire: [], mud: [] }, /^unknown key "mud"/],
    [
      { ...path, width: 301, height: 300, search: "dijkstra" },
      /^dijkstra takes at most 90,000 squares, and this board is 301×300$/,
    ],
  ];
  for (const [problem, message] of refusals) assert.throws(() => solve(problem), { message });
  const calls = [
    [{ ...path, width: 301, height: 300 }, "routeCount", /^routeCount takes at most 90,000/],
    [{ ...path, to: undefined }, "routeCount", /^to must be given for routeCount/],
    [
      { ...OPEN, scene: "rescue", king: [0, 0], knight: [7, 7] },
      "routeCount",
      /^scene must be "path" for routeCount/,
    ],
    ...["layer", "layerSizes", "routeCount"].map((call) => [
      { ...path, search: "depth-first" },
      call,
      new RegExp(`^${call}.* "depth-first"$`),
    ]),
  ];
  for (const [problem, call, message] of calls)
    using(problem, (search) => assert.throws(() => search[call]("from", 0), { message }));
  const freed = using({ ...path, search: "a-star" }, (search) => search);
  assert.throws(() => freed.parents("from"), /has been freed/);
});
