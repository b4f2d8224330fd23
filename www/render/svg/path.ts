// Outlines as the data of a path.

import type { Outline, Segment } from "../../picture/shapes.js";
import { numbers, rounded } from "./markup.js";

const COMMANDS = { move: "M", line: "L", curve: "Q" };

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
  return outline.path.map(segmentData).join("");
}

function segmentData(segment: Segment): string {
  if (segment[0] !== "box") {
    const [kind, ...values] = segment;
    return COMMANDS[kind] + numbers(...values);
  }
  const [, left, top, width, height] = segment;
  return pathData({ kind: "rect", left, top, width, height });
}
