import type { Size } from "../board/squares.js";
import { clamp } from "./viewport.js";

/** The room around each board of a strip, for its labels and its title. */
const MARGIN_WIDTH = 32;
const MARGIN_HEIGHT = 50;
const LARGEST_CELL = 56;

/** The height that some stills of a board need in a width, in as few rows as keep them legible. */
export function stripHeight(count: number, board: Size, width: number): number {
  const narrowest = clamp(board.width * 16 + MARGIN_WIDTH, 120, 270);
  const mostColumns = Math.max(1, Math.floor(width / narrowest));
  const rows = Math.ceil(count / mostColumns);
  const columns = Math.ceil(count / rows);
  const cell = Math.min((width / columns - MARGIN_WIDTH) / board.width, LARGEST_CELL);
  const boardHeight = clamp(cell * board.height, 28, 400);
  return Math.round(rows * (boardHeight + MARGIN_HEIGHT));
}
