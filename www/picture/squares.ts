// Chooses the level of detail, and asks the wasm for the squares in view.

import type { Square } from "../types.js";
import { lensOf } from "./lens.js";
import { marksOf, type Pane } from "./marks.js";
import type { PaintContext } from "./paint.js";
import type { Shape } from "./shapes.js";
import { tiles } from "./tiles.js";

export const SMALLEST_TILE = 11;
const SMALLEST_WITH_GRID_LINES = 4;

const powerOfTwo = (atLeast: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(atLeast)));

/** While a piece is dragged the bitmap is `coarse`, which leaves time to solve in each frame. */
export function squares(
  context: PaintContext,
  pane: Pane,
  before: Pane | undefined,
  blend: number,
  coarse: boolean,
  pointed?: Square,
): Shape[] {
  const { view } = context;

  const lens = lensOf(context, powerOfTwo((coarse ? 1.5 : 0.85) / view.scale));
  const { left, bottom, columns, rows, stride, paper } = lens;

  const [mark] = marksOf("squares", pane.marks);
  if (!mark) return [];
  const coat = mark.coat?.(context) ?? [];

  if (view.scale >= SMALLEST_TILE) {
    const now = mark.moment.tiles(lens);
    const [earlier] = marksOf("squares", before?.marks ?? []);
    const old = earlier?.moment.tiles(lens) ?? now;
    return tiles(context, lens, old, now, blend, coat, { number: mark.number, pointed });
  }

  // Layers are shaded in rings. In a maze the wave winds, so a ring needs more of them.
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
  if (scale < SMALLEST_WITH_GRID_LINES) return [field, ...coat];
  const gridLines: Shape[] = [];
  const gridLine = { kind: "rect", ...box, fill: paper } as const;
  for (let line = 1; line < columns; line++)
    gridLines.push({ ...gridLine, left: x + line * cell.width - 0.4, width: 0.8 });
  for (let line = 1; line < rows; line++)
    gridLines.push({ ...gridLine, top: y + line * cell.height - 0.4, height: 0.8 });
  return [field, ...coat, { kind: "group", opacity: 0.45, shapes: gridLines }];
}
