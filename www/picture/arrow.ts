import type { Segment } from "./shapes.js";
import { lerp, type Point } from "./viewport.js";

/** The part of a line between two distances along it, with a head of some length. Stroke and fill it. */
export function arrowPath(
  from: Point,
  to: Point,
  tail: number,
  tip: number,
  head: number,
): Segment[] {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const at = (along: number, aside = 0): Point => [
    lerp(from[0], to[0], along / length) + (aside * (to[1] - from[1])) / length,
    lerp(from[1], to[1], along / length) - (aside * (to[0] - from[0])) / length,
  ];
  const neck = tip - head;
  const corners = [at(neck), at(neck, head * 0.55), at(tip), at(neck, -head * 0.55), at(neck)];
  return [["move", ...at(tail)], ...corners.map((point): Segment => ["line", ...point])];
}
