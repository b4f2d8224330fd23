import { haloed, type PaintContext } from "./paint.js";
import type { Segment, Shape } from "./shapes.js";
import { distance, lerp, type Point } from "./viewport.js";

/** An arrow along a line. `tail` and `tip` are distances from its start, and `head` is a length. */
export function arrowPath(
  from: Point,
  to: Point,
  tail: number,
  tip: number,
  head: number,
): Segment[] {
  const length = distance(from, to);
  const at = (along: number, aside = 0): Point => [
    lerp(from[0], to[0], along / length) + (aside * (to[1] - from[1])) / length,
    lerp(from[1], to[1], along / length) - (aside * (to[0] - from[0])) / length,
  ];
  const neck = tip - head;
  const corners = [at(neck), at(neck, head * 0.55), at(tip), at(neck, -head * 0.55), at(neck)];
  return [["move", ...at(tail)], ...corners.map((point): Segment => ["line", ...point])];
}

/** Arrow paths with a halo, and with their heads filled. */
export const boldArrows = (
  context: PaintContext,
  path: Segment[],
  colour: number,
  width: number,
): Shape[] => [
  ...haloed(context, { kind: "path", path }, colour, width),
  { kind: "path", path, fill: colour },
];
