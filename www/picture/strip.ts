import type { Size } from "../board/squares.js";
import { clamp } from "./viewport.js";

/** Around a still's board: its labels, and its title. */
const ACROSS = 32;
const DOWN = 50;
const LARGEST_CELL = 56;

/** The height that some stills of a board need in a width, in as few rows as keep them legible. */
export function stripHeight(count: number, board: Size, width: number): number {
  const narrowest = clamp(board.width * 16 + ACROSS, 120, 270);
  const rows = Math.ceil(count / Math.max(1, Math.floor(width / narrowest)));
  const cell = (width / Math.ceil(count / rows) - ACROSS) / board.width;
  return Math.round(rows * (clamp(Math.min(cell, LARGEST_CELL) * board.height, 28, 400) + DOWN));
}
