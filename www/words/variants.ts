// A language's words come in two variants: for a board, and for a graph.

import type { Layout } from "../board/axes.js";

export type Varied<Said> = Said & {
  /** The variant that suits a figure. */
  on(layout: Layout | undefined): Varied<Said>;
};

/** It is the board's variant, until it is asked for the other. */
export function varied<Said>(forBoard: Said, forGraph: Said): Varied<Said> {
  const on = (layout: Layout | undefined): Varied<Said> => (layout?.graph ? graph : board);
  const board = { ...forBoard, on };
  const graph = { ...forGraph, on };
  return board;
}
