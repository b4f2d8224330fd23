// Mud is a translucent coat, so the squares under it still show. Ripples mark it without colour.

import { deepen, isLight } from "./colour.js";
import { lensOf } from "./lens.js";
import type { PaintContext } from "./paint.js";
import type { Segment, Shape } from "./shapes.js";
import { clamp } from "./viewport.js";

/** On a larger view, each sample stands for several squares. */
const MOST_SAMPLES_ACROSS = 300;
const SMALLEST_RIPPLED = 16;

function ripple(x: number, y: number, size: number): Segment[] {
  const at = (along: number, up = 0): [number, number] => [x + along * size, y - up * size];
  return [
    ["move", ...at(-0.24)],
    ["curve", ...at(-0.16, 0.08), ...at(-0.08)],
    ["curve", ...at(0, -0.08), ...at(0.08)],
    ["curve", ...at(0.16, 0.08), ...at(0.24)],
  ];
}

export function mud(context: PaintContext, isMuddy: (x: number, y: number) => boolean): Shape[] {
  const { view, theme } = context;
  const all = lensOf(context, 1);
  const stride = Math.ceil(Math.max(all.columns, all.rows) / MOST_SAMPLES_ACROSS);
  const { left, bottom, columns, rows } = lensOf(context, stride);
  const right = left + columns * stride;
  const patches: Segment[] = [];
  const ripples: Segment[] = [];
  for (let y = bottom; y < bottom + rows * stride; y += stride) {
    const low = view.y(y - 0.5);
    const high = view.y(y + stride - 0.5);
    // Muddy neighbours in a row make one patch.
    let start: number | undefined;
    for (let x = left; x <= right; x += stride) {
      if (x < right && isMuddy(x, y)) {
        start ??= view.x(x - 0.5);
        if (view.scale >= SMALLEST_RIPPLED)
          ripples.push(...ripple(view.x(x), view.y(y - 0.33), view.scale));
      } else if (start !== undefined) {
        const end = view.x(x - 0.5);
        patches.push(
          ["move", start, low],
          ["line", end, low],
          ["line", end, high],
          ["line", start, high],
        );
        start = undefined;
      }
    }
  }
  const stroke = isLight(theme.paper) ? deepen(theme.mud) : theme.mud;
  const lineWidth = clamp(view.scale * 0.04, 1, 2.5);
  return [
    { kind: "path", path: patches, fill: theme.mud, opacity: 0.42 },
    { kind: "path", path: ripples, stroke, lineWidth, opacity: 0.8 },
  ];
}
