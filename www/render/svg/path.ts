// Outlines as the data of a path.

import type { Outline, Segment } from "../../picture/shapes.js";
import type { Point } from "../../picture/viewport.js";
import { numbers, rounded } from "./markup.js";

const COMMANDS = { move: "M", line: "L", curve: "Q" };

/** What a canvas's `arcTo` draws, a line and then an arc, and the point where that ends. */
function roundCorner([fromX, fromY]: Point, corner: Segment & { 0: "round" }): [string, Point] {
  const [, x, y, toX, toY, radius] = corner;
  const angleIn = Math.atan2(fromY - y, fromX - x);
  const angleOut = Math.atan2(toY - y, toX - x);
  const reach = radius / Math.abs(Math.tan((angleIn - angleOut) / 2));
  // A tile that has only begun to grow has no corner to round.
  if (!radius || !Number.isFinite(reach)) return [`L${numbers(x, y)}`, [x, y]];
  const along = (angle: number): Point => [
    x + reach * Math.cos(angle),
    y + reach * Math.sin(angle),
  ];
  const sweep = Number(Math.sin(angleIn - angleOut) > 0);
  const arc = numbers(radius, radius, 0, 0, sweep, ...along(angleOut));
  return [`L${numbers(...along(angleIn))}A${arc}`, along(angleOut)];
}

export function pathData(outline: Outline): string {
  if (outline.kind === "cutout")
    return [...outline.holes, { kind: "rect", ...outline.box } as const].map(pathData).join("");
  if (outline.kind === "rect") {
    const { left, top, width, height } = outline;
    return `M${numbers(left, top)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}z`;
  }
  if (outline.kind === "circle") {
    // A radius that is rounded up past half of its chord would move the arc's centre.
    const { x, y } = outline;
    const radius = Number(rounded(outline.radius));
    const half = (way: number) => `a${numbers(radius, radius, 0, 0, 0, 2 * way * radius, 0)}`;
    return `M${numbers(x - radius, y)}${half(1)}${half(-1)}z`;
  }
  if (typeof outline.path === "string") return outline.path;
  let data = "";
  let pen: Point = [0, 0];
  for (const segment of outline.path) {
    if (segment[0] === "round") {
      const [corner, end] = roundCorner(pen, segment);
      data += corner;
      pen = end;
    } else {
      const [kind, ...values] = segment;
      data += COMMANDS[kind] + numbers(...values);
      pen = values.slice(-2) as Point;
    }
  }
  return data;
}
