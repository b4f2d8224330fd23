// What a pair of numbers means. Everything else counts `[x, y]` from 0 at the bottom left.

import type { Square } from "../types.js";
import type { Graph } from "./graph.js";
import type { Size } from "./squares.js";

export const AXES = ["chess", "x-y", "x-y-1", "row-col", "row-col-1", "screen"] as const;
export type Axes = (typeof AXES)[number];

/** A board's size, and its axes unless they are `chess`. */
export interface Layout extends Size {
  axes?: Axes | undefined;
  /** Set where its squares are the nodes of a graph. */
  graph?: Graph | undefined;
}

export type NumberPair = [number, number];

export const countsFrom = (axes: Axes = "chess"): number => Number(axes.endsWith("1"));
export const rowFirst = (axes: Axes = "chess"): boolean => axes.startsWith("row");
export const fromTop = (axes?: Axes): boolean => axes === "screen" || rowFirst(axes);

export function pairOfMove([dx, dy]: NumberPair, axes?: Axes): NumberPair {
  const along = fromTop(axes) ? 0 - dy : dy;
  return rowFirst(axes) ? [along, dx] : [dx, along];
}

export function moveOfPair([first, second]: NumberPair, axes?: Axes): NumberPair {
  const [dx, along] = rowFirst(axes) ? [second, first] : [first, second];
  return [dx, fromTop(axes) ? 0 - along : along];
}

/** The square that the axes call 0, 0. Where they count from 1, it is off the board. */
function origin({ axes, height = 0 }: Partial<Layout> = {}): Square {
  const first = countsFrom(axes);
  return [-first, fromTop(axes) ? height - 1 + first : -first];
}

export function pairOfSquare([x, y]: Square, layout?: Layout): NumberPair {
  const [left, base] = origin(layout);
  return pairOfMove([x - left, y - base], layout?.axes);
}

export function squareOfPair(pair: NumberPair, layout?: Layout): Square {
  const [left, base] = origin(layout);
  const [dx, dy] = moveOfPair(pair, layout?.axes);
  return [left + dx, base + dy];
}
