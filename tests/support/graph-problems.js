// Seeded small graphs, and what brute force knows of them. Their nodes are named as a row's squares.

import { QUICK } from "./data.js";
import { dice, nameOf, nearest, textbook, Walker } from "./oracle.js";

/** It answers what a `Grid` does. Each edge is `[from, sign, to, weight]`. */
class Graph {
  walls = new Set();

  constructor(nodes, edges) {
    this.squares = nodes;
    this.open = nodes;
    this.arcs = edges.flatMap(([from, sign, to, weight = 1]) => {
      const arc = { from, to, weight };
      return sign === ">" ? [arc] : [arc, { from: to, to: from, weight }];
    });
  }

  moves(_, node, backward) {
    const [near, far] = backward ? ["to", "from"] : ["from", "to"];
    return [...new Set(this.arcs.filter((arc) => arc[near] === node).map((arc) => arc[far]))];
  }

  landings = this.moves;

  weight(from, to) {
    const repeats = this.arcs.filter((arc) => arc.from === from && arc.to === to);
    return Math.min(...repeats.map(({ weight }) => weight));
  }
}

/** Ends are drawn at random, so there are loops, repeats and several components. */
export function seededGraph(seed, isWeighted) {
  const roll = dice(seed * 7919);
  const nodes = Array.from({ length: 2 + roll(10) }, (_, node) => nameOf(node, 0));
  const any = () => nodes[roll(nodes.length)];
  const some = (count) => [...new Set(Array.from({ length: count }, any))];
  const oneWayShare = [0, 100, 40][seed % 3];
  const edges = Array.from({ length: nodes.length + roll(nodes.length) }, () => {
    const edge = [any(), roll(100) < oneWayShare ? ">" : "-", any()];
    const weight = roll(7);
    return isWeighted ? [...edge, weight] : edge;
  });
  const terms = edges.map(
    ([from, sign, to, weight]) => from + sign + to + (isWeighted ? `=${weight}` : ""),
  );
  const ends = [some(seed % 4 ? 1 : 3), some(seed % 5 ? 1 : 3)];
  const grid = new Graph(nodes, edges);
  const walkers = ends.map(
    (starts, side) => new Walker(grid, "0,1", starts, { backward: side === 1 }),
  );
  const [from, to] = ends.map((names) => names.join(";"));
  return {
    grid,
    ends,
    walkers,
    goals: ends[1],
    moves: nearest(walkers[0].distances, ends[1]),
    directed: grid.arcs.some(({ from, to }) => grid.weight(to, from) === Infinity),
    exact: false,
    isUneven: isWeighted,
    waves: walkers.map(({ distances }) => distances),
    onward: (node, side = 0) => walkers[side].moves(node),
    price: (there, here) => grid.weight(here, there),
    name: (index) => nodes[index],
    attributes: { edges: [...nodes, ...terms].join("; "), from, to },
  };
}

export const seededGraphs = (count, isWeighted = false) =>
  Array.from({ length: QUICK ? count / 5 : count }, (_, seed) => seededGraph(seed + 1, isWeighted));

/** As `problem` gives a board's. `kind` is `flood`, or a value of `search`. */
export function graphProblem(graph, kind, more = {}) {
  const { to, ...others } = graph.attributes;
  const isFlood = kind === "flood";
  const goals = isFlood ? [] : graph.goals;
  return {
    ...graph,
    kind,
    goals,
    moves: isFlood ? undefined : graph.moves,
    attributes: { ...others, ...(!isFlood && { to, search: kind }), ...more },
    search: textbook(kind === "compare" ? "two-way" : kind, graph.walkers, goals),
  };
}
