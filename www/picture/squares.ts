// Chooses the level of detail, and asks the wasm for the squares in view.

import type { Lens } from "../generated/engine.js";
import type { Square } from "../types.js";
import { marksOf, type Pane } from "./marks.js";
import type { PaintContext } from "./paint.js";
import type { Shape } from "./shapes.js";
import { tiles } from "./tiles.js";

export const SMALLEST_TILE = 11;
const SMALLEST_RULED = 4;

const powerOfTwo = (atLeast: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(atLeast)));

/** The squares in view, or every `stride`th of them, and their colours. */
export function lensOf({ view, theme, tones }: PaintContext, stride: number): Lens {
  const [low, high] = view.corners();
  const left = Math.floor(low[0] / stride) * stride;
  const bottom = Math.floor(low[1] / stride) * stride;
  const columns = Math.floor((high[0] - left) / stride) + 1;
  const rows = Math.floor((high[1] - bottom) / stride) + 1;
  const { paper, wall, meeting, [tones[0]]: first, [tones[1]]: second } = theme;
  return { left, bottom, columns, rows, stride, ring: 0, paper, wall, meeting, first, second };
}

/** A `hurried` field is coarser, which leaves most of the frame for solving. */
export function squares(
  context: PaintContext,
  pane: Pane,
  before: Pane | undefined,
  blend: number,
  hurried: boolean,
  pointed?: Square,
): Shape[] {
  const { view } = context;

  const lens = lensOf(context, powerOfTwo((hurried ? 1.5 : 0.85) / view.scale));
  const { left, bottom, columns, rows, stride, paper } = lens;

  const [mark] = marksOf("squares", pane.marks);
  if (!mark) return [];
  const coat = mark.coat?.(context) ?? [];

  if (view.scale >= SMALLEST_TILE) {
    const now = mark.moment.tiles(lens);
    const [earlier] = marksOf("squares", before?.marks ?? []);
    return tiles(context, lens, earlier?.moment.tiles(lens) ?? now, now, blend, coat, {
      number: mark.number,
      pointed,
    });
  }

  // In a maze the wave winds, so a ring needs more layers to look as wide.
  const { board, cell, scale } = view;
  const winding = board ? Math.max(1, mark.depth / (board.width + board.height)) : 1;
  const ring = powerOfTwo(Math.max(2, (6 * winding) / scale));
  const width = columns * stride * cell.width;
  const height = rows * stride * cell.height;
  const x = view.x(left) - cell.width / 2;
  const y = view.y(bottom) + cell.height / 2 - height;
  const box = { left: x, top: y, width, height };
  const field: Shape = {
    kind: "bitmap",
    box,
    grid: { width: columns, height: rows },
    smooth: scale < 2 && cell.width === cell.height,
    put: (canvas) => mark.moment.field({ ...lens, ring }).putOn(canvas),
    pixels: () => mark.moment.field({ ...lens, ring }).intoPixels(),
  };
  if (scale < SMALLEST_RULED) return [field, ...coat];
  const rules: Shape[] = [];
  const rule = { kind: "rect", ...box, fill: paper } as const;
  for (let line = 1; line < columns; line++)
    rules.push({ ...rule, left: x + line * cell.width - 0.4, width: 0.8 });
  for (let line = 1; line < rows; line++)
    rules.push({ ...rule, top: y + line * cell.height - 0.4, height: 0.8 });
  return [field, ...coat, { kind: "group", opacity: 0.45, shapes: rules }];
}
