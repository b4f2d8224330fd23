// Chooses the level of detail, and asks the wasm for the squares in view.

import type { Pair } from "../board/squares.js";
import type { Square } from "../types.js";
import { fronts, nearMisses } from "./front.js";
import { fadedBy, ground } from "./ground.js";
import { lensOf } from "./lens.js";
import { marksOf, type Pane } from "./marks.js";
import { isUnnumbered, numbers } from "./numbers.js";
import type { PaintContext } from "./paint.js";
import type { Shape } from "./shapes.js";
import { tilesOf } from "./tile.js";
import { lerp } from "./viewport.js";

export const SMALLEST_TILE = 11;
const SMALLEST_WITH_GRID_LINES = 4;

const powerOfTwo = (atLeast: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(atLeast)));

export interface Drawing {
  before: Pane | undefined;
  blend: number;
  /** Whether colours change only at a step's end. */
  frugal: boolean;
  /** While a piece is dragged the bitmap is coarse, which leaves time to solve in each frame. */
  coarse: boolean;
  pointed: Square | undefined;
}

export function squares(
  context: PaintContext,
  pane: Pane,
  { before, blend, frugal, coarse, pointed }: Drawing,
): Shape[] {
  const { view } = context;
  const [mark] = marksOf("squares", pane.marks);
  if (!mark) return [];
  const [earlier] = marksOf("squares", before?.marks ?? []);
  const arrived = earlier ? (mark.arrived ?? blend) : 1;
  const shaded = frugal ? Math.floor(arrived) : arrived;
  const faded = lerp(earlier?.faded ?? 0, mark.faded ?? 0, shaded);

  const lens = lensOf(context, powerOfTwo((coarse ? 1.5 : 0.85) / view.scale));
  const { left, bottom, columns, rows, stride, paper } = lens;
  const coat = mark.coat?.(context) ?? [];

  if (view.scale >= SMALLEST_TILE) {
    const now = tilesOf(mark, lens);
    const old = earlier && arrived < 1 ? tilesOf(earlier, lens) : now;
    const change = { before: old, now, arrived, shaded, faded, frugal };
    // Once a wave has run dry, its numbers are what it has to show.
    const isDry =
      arrived === 1 &&
      !now.some((tile) => tile.meeting || tile.presences.some(({ front }) => front));
    const numbered = !isUnnumbered(context) || (isDry && context.numbers !== "none");
    const isNumberAsked = pointed && context.numbers !== "none";
    return [
      ...ground(context, change),
      ...fronts(context, change, mark, numbered),
      ...coat,
      ...(mark.missed ? nearMisses(context, change, numbered) : []),
      ...(numbered || isNumberAsked
        ? numbers(context, change, mark.number, numbered ? undefined : pointed)
        : []),
    ];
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
  const [first, second] = [lens.first, lens.second].map((tone) =>
    fadedBy(context, tone, faded),
  ) as Pair<number>;
  const painted = { ...lens, ring, first, second };
  const field: Shape = {
    kind: "bitmap",
    box,
    grid: { width: columns, height: rows },
    smooth: scale < 2 && cell.width === cell.height,
    put: (canvas) => mark.moment.field(painted).putOn(canvas),
    pixels: () => mark.moment.field(painted).intoPixels(),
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
