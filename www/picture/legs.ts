// Legs of up to 10^15 moves, drawn exactly wherever the camera is.

import type { Leg, Square } from "../types.js";
import { grouped } from "../words/phrase.js";
import { inkOn } from "./colour.js";
import type { MarkFields } from "./marks.js";
import { colourOf, fontOf, haloed, type PaintContext } from "./paint.js";
import { BASELINE_DROP, circle, type Shape, straight } from "./shapes.js";
import { clamp } from "./viewport.js";

/** In ems. The endless board has its labels inside its left edge. */
const AXIS_ROOM = 4;

export const along = ([x, y]: Square, { move }: Leg, times: number): Square => [
  x + move[0] * times,
  y + move[1] * times,
];

export function leg(context: PaintContext, { start, leg, grown }: MarkFields["leg"]): Shape[] {
  const { view, theme, device } = context;
  // Only the moves in view are drawn: a renderer cannot place a point 10^16 pixels away.
  const [low, high] = view.corners();
  let first = 0;
  let last = Math.round(leg.times * grown);
  for (const axis of [0, 1] as const) {
    const moves = [low, high].map((corner) => (corner[axis] - start[axis]) / leg.move[axis]);
    first = Math.max(first, Math.floor(Math.min(...moves)) - 1);
    last = Math.min(last, Math.ceil(Math.max(...moves)) + 1);
  }
  if (first >= last) return [];

  const colour = colourOf(context, 0);
  const width = clamp(view.scale * 0.09, 3, 6);
  const point = (times: number) => view.point(along(start, leg, times));
  const path = straight(point(first), point(last));
  const shapes = haloed(context, { kind: "path", path }, colour, width);
  // Where squares are tiny, only the two ends get a dot.
  const stride = view.scale > 5 ? 1 : last - first;
  for (let times = first; times <= last; times += stride) {
    shapes.push({ ...circle(point(times), width * 1.2), fill: colour });
  }

  const [x0, y0] = point(first);
  const [x1, y1] = point(last);
  if (grown < 1 || Math.hypot(x1 - x0, y1 - y0) < 24) return shapes;
  const text = `× ${grouped(leg.times)}`;
  const size = theme.fontSize * 0.85;
  const font = fontOf(theme, size, 650);
  const halfWidth = device.measure(text, font) / 2 + size * 0.6;
  // A short leg ends at the flag, which its label must not hide under.
  const isShort = Math.abs(x1 - x0) < 4 * halfWidth;
  const wanted = isShort ? x0 - Math.sign(x1 - x0) * halfWidth * 0.5 : (x0 + x1) / 2;
  const x = clamp(
    wanted,
    view.area.left + AXIS_ROOM * size + halfWidth,
    view.area.left + view.area.width - halfWidth,
  );
  // Rising and falling legs put their labels on opposite sides, which keeps neighbours apart.
  const y = (y0 + y1) / 2 + size * (leg.move[1] * leg.move[0] > 0 ? -1.5 : 1.5);
  const pill = {
    left: x - halfWidth,
    top: y - size * 0.85,
    width: 2 * halfWidth,
    height: size * 1.7,
  };
  return [
    ...shapes,
    { kind: "rect", ...pill, radius: size * 0.85, fill: colour },
    { kind: "text", text, x, y: y + size * BASELINE_DROP, font, fill: inkOn(colour) },
  ];
}
