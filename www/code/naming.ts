// What a program calls its places and its moves. A board has a function, and a graph a table.

import type { Layout } from "../board/axes.js";

const ON_BOARD = {
  place: "square",
  /** A place's type in C++. */
  type: "Square",
  /** What gives a place's moves, and the same in reverse. */
  moves: "moves",
  back: "moves_back",
  /** What a wave calls the one that it was given. */
  member: "moves",
  /** What follows any of those three, to ask it about `here`. */
  atHere: { python: "(here)", cpp: "(here)" },
};

export type Naming = typeof ON_BOARD;

export const ON_GRAPH: Naming = {
  place: "node",
  type: "Node",
  moves: "GRAPH",
  back: "REVERSED",
  member: "graph",
  atHere: { python: "[here]", cpp: ".at(here)" },
};

export const namingOf = (layout: Layout): Naming => (layout.graph ? ON_GRAPH : ON_BOARD);
