import type { Square } from "../types.js";
import { type Axes, type Layout, type NumberPair, pairOfMove, pairOfSquare } from "./axes.js";

/** Chess axes use chess names where the alphabet spans the board. The infinite board has no size. */
export const isLettered = (layout: Layout | undefined): boolean =>
  !!layout && !layout.axes && layout.width <= 26 && layout.height < 100;

export const fileLetter = (x: number): string => String.fromCharCode(97 + x);

/** As an attribute takes it: `c6` or `30,5`. */
export const squareCode = (square: Square, layout: Layout | undefined): string =>
  isLettered(layout)
    ? `${fileLetter(square[0])}${square[1] + 1}`
    : pairOfSquare(square, layout).join();

/** A list as its attribute takes it. An empty one has no attribute. */
export const squaresCode = (squares: Square[], layout: Layout | undefined): string | undefined =>
  squares.map((square) => squareCode(square, layout)).join(";") || undefined;

export const movesCode = (moves: NumberPair[], axes: Axes | undefined): string =>
  moves.map((move) => pairOfMove(move, axes)).join(";");

export const pairName = (pair: NumberPair): string =>
  `(${pair.join(",\u00a0").replaceAll("-", "−")})`;

/** As a sentence says it: `c6` or `(30, 5)`. */
export const squareName = (square: Square, layout: Layout | undefined): string =>
  isLettered(layout) ? squareCode(square, layout) : pairName(pairOfSquare(square, layout));
