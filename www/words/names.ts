import type { Size } from "../engine/squares.js";
import type { Square } from "../types.js";

/** Boards that the alphabet can span use chess names. The infinite board has no size. */
export const isLettered = (size: Size | undefined): boolean =>
  !!size && size.width <= 26 && size.height < 100;

export const fileLetter = (x: number): string => String.fromCharCode(97 + x);

/** As an attribute takes it: `c6` or `30,5`. */
export const squareCode = ([x, y]: Square, size: Size | undefined): string =>
  isLettered(size) ? `${fileLetter(x)}${y + 1}` : `${x},${y}`;

/** As a sentence says it: `c6` or `(30, 5)`. */
export const squareName = (square: Square, size: Size | undefined): string =>
  isLettered(size) ? squareCode(square, size) : `(${square.join(",\u00a0").replaceAll("-", "−")})`;
