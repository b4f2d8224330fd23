import type { Square } from "../types.js";
import { type Axes, type Layout, type NumberPair, pairOfMove, pairOfSquare } from "./axes.js";
import { nameCode } from "./graph.js";

/** Chess axes use chess names where the alphabet spans the board. The infinite board has no size. */
export const isLettered = (layout: Layout | undefined): boolean =>
  !!layout && !layout.axes && !layout.graph && layout.width <= 26 && layout.height < 100;

export const fileLetter = (x: number): string => String.fromCharCode(97 + x);

/** As a picture labels it: `c6`, `30,5` or a node's name. */
export function squareLabel(square: Square, layout: Layout | undefined): string {
  if (layout?.graph) return layout.graph.names[square[0]] ?? "";
  return isLettered(layout)
    ? `${fileLetter(square[0])}${square[1] + 1}`
    : pairOfSquare(square, layout).join();
}

/** As an attribute takes it. */
export const squareCode = (square: Square, layout: Layout | undefined): string =>
  layout?.graph ? nameCode(squareLabel(square, layout)) : squareLabel(square, layout);

/** A list as its attribute takes it. An empty one has no attribute. */
export const squaresCode = (squares: Square[], layout: Layout | undefined): string | undefined =>
  squares.map((square) => squareCode(square, layout)).join(";") || undefined;

export const movesCode = (moves: NumberPair[], axes: Axes | undefined): string =>
  moves.map((move) => pairOfMove(move, axes)).join(";");

export const pairName = (pair: NumberPair): string =>
  `(${pair.join(",\u00a0").replaceAll("-", "−")})`;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200e\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Unseen characters keep a user's name from colouring a sentence, or from reordering it. */
export function inert(name: string): string {
  const guarded = name.replace(/\{/g, "{\u2060").replace(/\}/g, "\u2060}");
  return RIGHT_TO_LEFT.test(name) ? `\u2068${guarded}\u2069` : guarded;
}

/** As a sentence says it: `c6`, `(30, 5)` or a node's name. */
export function squareName(square: Square, layout: Layout | undefined): string {
  if (layout?.graph) return inert(squareLabel(square, layout));
  return isLettered(layout) ? squareLabel(square, layout) : pairName(pairOfSquare(square, layout));
}

/** Whether a sentence has room for several names. */
export const hasShortNames = (layout: Layout): boolean =>
  layout.graph?.names.every(({ length }) => length <= 3) ?? isLettered(layout);
