// The comments in a generated program.

import type { Vocabulary } from "./vocabulary.js";

export const code = ({ place }: Vocabulary) => ({
  errors: {
    dialect: 'a program is in "python" or "cpp"',
    noBoard: "The infinite board has a formula, and no program.",
  },
  purposes: {
    "one-way": "Breadth-first search: a route with the fewest moves.",
    "two-way": "Breadth-first search from both ends: a route with the fewest moves.",
    flood: `Breadth-first search: the fewest moves to every ${place}, or -1.`,
    "depth-first": "Depth-first search: some route, which need not be short.",
    "depth-first flood": `Depth-first search: how deep it is on entering each ${place}, or -1.`,
    dijkstra: "Dijkstra's algorithm: a cheapest route.",
    "dijkstra flood": `Dijkstra's algorithm: the least cost of every ${place}, or -1.`,
    "a-star": "A*: a cheapest route, with an estimate to guide the search.",
    race: "Breadth-first search: a way out, ahead of the fire.",
    lockstep:
      "Breadth-first search: the fewest moves after which a king and a knight can meet, or -1.",
  },
  compile: "Compile it as C++17: g++ -std=c++17",
  maps: "Maps of squares keep this short. Two-dimensional arrays would be faster.",
  symbols: (mud: boolean) => `"#" is a wall${mud ? ', and "~" is mud' : ""}.`,
  axes: (a: string, b: string, first: number, top: boolean) =>
    `A square is (${a}, ${b}), counted from ${first} at the ${top ? "top" : "bottom"} left.`,
  neighbours: "Each node's neighbours, in the order that they are tried.",
  weights: "Each node's neighbours, in the order that they are tried, with the edges' weights.",
  reversed: "The same with every edge turned round, for the search from the other end.",
  order: "The moves, in the order that they are tried.",
  ground: "What lies on a square. Beyond the edge it is a wall.",
  moves: "The open squares one move away.",
  movesBack: "The open squares from which one move leads here.",
  leg: "a wall blocks the horse's leg",
  price: "What it costs to land on a square.",
  noMud: "this board has no mud",
  routeTo: "Follows the parents back to a start, which has none.",
  wave: "One search: its queue, and all that it has reached.",
  grow: "Takes one whole layer from the queue.",
  meeting: "What waits in one search's queue, and has been reached by the other.",
  layer: "one whole layer",
  marks: "marked now, so that it is queued only once",
  smaller: "the shorter queue, or the one that has had fewer layers",
  joined: "The two halves of a route, which share the seam.",
  ties: "of equal entries, the oldest goes first",
  stale: "a cheaper entry has settled it",
  estimate: (one: number, both: number) =>
    `The moves needed at least: one covers at most ${one} along an axis, and ${both} along both.`,
  deep: "Recursion this deep could overflow, so the stack is kept by hand.",
  backUp: "a dead end: back up",
  parity: "Nobody may wait, so the search is over pairs of a square and a move's parity.",
  stuck: "a piece has no move",
  safe: "The fire moves first, and the runner may land only where it has not been.",
  lastMoves: "the moves, or -1 if there is no route",
  lastCost: "the cost, or -1 if there is no route",
});
