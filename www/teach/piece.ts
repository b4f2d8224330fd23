import { engine } from "../engine/engine.js";
import type { Piece } from "../types.js";

export const movesOf = (piece: Piece): [number, number][] => engine().pieceMoves(piece);

/** Whether every move lands on the other colour, as the knight's does. */
export const switchesColour = (piece: Piece): boolean =>
  movesOf(piece).every(([dx, dy]) => (dx + dy) % 2 !== 0);
