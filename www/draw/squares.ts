// Chooses the level of detail, and asks the wasm for the squares in view.

import { css } from "./colour.js";
import type { Frame } from "./frame.js";
import { drawTiles } from "./tiles.js";

/** Paints one pixel per sample into `field` or, without one, returns the tiles' values. */
export type Painter = (
  step: number,
  lens: Float64Array,
  field?: CanvasRenderingContext2D,
  blend?: number,
) => Float64Array | undefined;

const SMALLEST_TILE = 11;
const SMALLEST_RULED = 4;

let field: CanvasRenderingContext2D | null = null;

const powerOfTwo = (atLeast: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(atLeast)));

/**
 * `depth` is about how many layers the search has, which spaces the rings. A `hurried` field is
 * coarser, which leaves most of the frame for solving.
 */
export function drawSquares(frame: Frame, paint: Painter, depth: number, hurried: boolean): void {
  const { context, view, theme, tones, step, blend } = frame;
  const stride = powerOfTwo((hurried ? 1.5 : 0.85) / view.scale);
  const [low, high] = view.corners();
  const [left, bottom] = [
    Math.floor(low[0] / stride) * stride,
    Math.floor(low[1] / stride) * stride,
  ];
  const columns = Math.floor((high[0] - left) / stride) + 1;
  const rows = Math.floor((high[1] - bottom) / stride) + 1;
  const colours = [theme.paper, theme.wall, theme.meeting, theme[tones[0]], theme[tones[1]]];
  const lens = (ring: number) =>
    Float64Array.of(left, bottom, columns, rows, stride, ring, ...colours);

  if (view.scale >= SMALLEST_TILE) {
    const now = paint(step, lens(0));
    const before = blend < 1 && step > 0 ? paint(step - 1, lens(0)) : now;
    if (now && before) drawTiles(frame, [left, high[1]], columns, before, now);
    return;
  }

  field ??= document.createElement("canvas").getContext("2d");
  if (!field) return;
  const { canvas } = field;
  if (canvas.width !== columns || canvas.height !== rows)
    [canvas.width, canvas.height] = [columns, rows];
  // In a maze the wave winds, so a ring needs more layers to look as wide.
  const winding = view.board ? Math.max(1, depth / (view.board.width + view.board.height)) : 1;
  paint(step, lens(powerOfTwo(Math.max(2, (6 * winding) / view.scale))), field, blend);

  const { width, height } = view.cell;
  const x = view.x(left) - width / 2;
  const y = view.y(bottom) + height / 2 - rows * stride * height;
  context.imageSmoothingEnabled = view.scale < 2 && width === height;
  context.drawImage(canvas, x, y, columns * stride * width, rows * stride * height);
  if (view.scale < SMALLEST_RULED) return;
  context.fillStyle = css(theme.paper);
  context.globalAlpha = 0.45;
  for (let line = 1; line < columns; line++)
    context.fillRect(x + line * width - 0.4, y, 0.8, rows * height);
  for (let line = 1; line < rows; line++)
    context.fillRect(x, y + line * height - 0.4, columns * width, 0.8);
  context.globalAlpha = 1;
}
