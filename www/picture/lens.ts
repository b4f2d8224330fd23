// A lens tells the wasm which squares to paint, and in which colours.

import type { Lens } from "../generated/engine.js";
import type { Square } from "../types.js";
import type { PaintContext } from "./paint.js";

/** The squares in view, or every `stride`th of them, and their colours. */
export function lensOf({ view, theme, tones }: PaintContext, stride: number): Lens {
  const [low, high] = view.corners();
  const left = Math.floor(low[0] / stride) * stride;
  const bottom = Math.floor(low[1] / stride) * stride;
  const columns = Math.floor((high[0] - left) / stride) + 1;
  const rows = Math.floor((high[1] - bottom) / stride) + 1;
  const { paper, wall, meeting } = theme;
  const first = theme[tones[0]];
  const second = theme[tones[1]];
  return { left, bottom, columns, rows, stride, ring: 0, paper, wall, meeting, first, second };
}

/** The square of a tile. Tiles come row by row from the top left, with a stride of 1. */
export const squareOfTile = ({ left, bottom, columns, rows }: Lens, index: number): Square => [
  left + (index % columns),
  bottom + rows - 1 - Math.floor(index / columns),
];
