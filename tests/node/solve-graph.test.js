// `solve` on a graph. The Rust tests check its searches against `pathfinding` too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, readGraph, solve } from "knightwave";
import { graphs, leastFrom } from "../support/graphs.js";

await init();

const graph = (problem) => solve({ scene: "graph", ...problem });

test("the manual's graph gives its nodes, layers, parents, route and trace", () => {
  const search = graph({
    edges: [
      ["A", "B"],
      ["B", "C", 3],
    ],
    directed: false,
    from: "A",
    to: "C",
  });
  assert.deepEqual(search.nodes, ["A", "B", "C"]);
  assert.deepEqual(search.outcome, { status: "found", moves: 2, node: "C", cost: 4 });
  assert.deepEqual([...search.layerSizes("from")], [1, 1, 1]);
  assert.deepEqual([...search.parents("from")], [-1, 0, 1]);
  assert.deepEqual([...search.distances("to")], [-1, -1, -1]);
  assert.deepEqual([...search.route()], [0, 1, 2]);
  assert.equal(search.routeCount(), 1n);
  const trace = search.trace();
  const moves = [
    { node: "A", verdict: "seen" },
    { node: "C", verdict: "new" },
  ];
  assert.deepEqual(trace.turn(2), { side: "from", node: "B", distance: 1, moves });
  assert.deepEqual(trace.queue("from", 1), [{ node: "B", distance: 1 }]);
  search.free();
  assert.throws(() => search.layer("from", 0), /freed/);
});

test("every search agrees with brute force, on edges and on the text that they are written as", () => {
  for (const { attributes, names, moves, from, to, distances } of graphs(200)) {
    const costs = leastFrom(moves, from, ([, , weight]) => weight);
    for (const given of [{ edges: moves, directed: true }, readGraph(attributes.edges)]) {
      const flood = graph({ ...given, from });
      assert.deepEqual(flood.nodes, names);
      assert.deepEqual(
        [...flood.distances("from")],
        names.map((name) => distances.get(name) ?? -1),
      );
      assert.deepEqual(
        [...flood.layer("from", 1)],
        [...names.keys()].filter((node) => distances.get(names[node]) === 1),
      );
      const joined = graph({ ...given, from, to, search: "two-way" });
      assert.equal(joined.outcome.moves, distances.get(to));
      const { moves: count, cost = count } = graph({
        ...given,
        from,
        to,
        search: "dijkstra",
      }).outcome;
      assert.equal(cost, costs.get(to));
    }
  }
});

test("a number and its digits are one node, and a node may be called anything", () => {
  const edges = [
    [0, "1"],
    [1, 1e9],
    ["1000000000", -2.5],
    [-2.5, "__proto__"],
  ];
  const search = graph({ edges, nodes: ["alone"], from: "0", to: ["__proto__", "alone"] });
  assert.deepEqual(search.nodes, ["alone", "0", "1", "1000000000", "-2.5", "__proto__"]);
  assert.equal(search.outcome.moves, 4);
});

test("a million edges in a row are searched to their end", () => {
  const edges = Array.from({ length: 1e6 }, (_, node) => [node, node + 1]);
  const search = graph({ edges, from: 0, to: 1e6 });
  assert.deepEqual(search.outcome, { status: "found", moves: 1e6, node: "1000000" });
  assert.equal(search.trace().turn(999_999).node, "999998");
  search.free();
});

test("a bad graph is refused with its cause and its place", () => {
  const edges = [["A", "B"]];
  for (const [problem, message] of [
    [
      { edges: [...edges, ["B", "C", -1]] },
      /^the weight of edges\[1\] must be a whole number from 0 .*not -1/,
    ],
    [{ edges: [...edges, ["B"]] }, /^edges\[1\] must be two names/],
    [{ edges: [["A", null]] }, /^a name in edges\[0\] must be a string or a number, not null/],
    [{ edges: "A-B" }, /^edges must be a list/],
    [{ from: "Z" }, /^from must be a node of the graph, not "Z"/],
    [{ from: undefined }, /^from must be a node/],
    [{ to: [] }, /^to must be at least one node/],
    [{ search: "a-star" }, /^search must be one of/],
    [{ direct: true }, /^unknown key "direct"/],
  ])
    assert.throws(() => graph({ edges, from: "A", ...problem }), { message });
  assert.throws(
    () => graph({ edges, from: "A", search: "dijkstra" }).layer("from", 0),
    /breadth-first/,
  );
});
