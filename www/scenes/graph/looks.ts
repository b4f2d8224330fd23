// What makes a sketch of a graph look drawn by hand: few crossings, and level lines.

import { distance, type Point } from "../../picture/viewport.js";
import { fillLines } from "../../picture/wrap.js";

/** Two nodes that are joined. */
export type Pair = [number, number];

/** The width to the height that suits a figure. */
const SHAPE = 1.8;
/** A line that passes nearer to a node than this seems to touch it. */
const GRAZES = 0.22;
const NEARLY_LEVEL = 0.12;
/** With more lines than this, one crossing less is not seen. */
const MOST_COMPARED = 120;

/** Which side of a line a point is on, by how far it is times the line's length. */
const sideOf = ([fromX, fromY]: Point, [toX, toY]: Point, [x, y]: Point): number =>
  (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);

/** Crossings, nodes on lines, and how far the distances are from the `hops`. */
export function flawsOf(points: Point[], pairs: Pair[], hops: number[][]): number {
  const lines = pairs
    .slice(0, MOST_COMPARED)
    .map((pair) => pair.map((node) => points[node]) as [Point, Point]);
  let flaws = 0;
  for (const [a, b] of lines) {
    const length = distance(a, b);
    for (const [c, d] of lines)
      if (sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0)
        flaws += 0.5;
    for (const point of points) {
      const isBetween = distance(a, point) < length && distance(b, point) < length;
      if (isBetween && Math.abs(sideOf(a, b, point)) < GRAZES * length) flaws += 1.5;
    }
  }
  for (const [from, point] of points.entries())
    for (const [to, other] of points.slice(0, from).entries())
      flaws += (distance(point, other) / (hops[from]?.[to] ?? 1) - 1) ** 2;
  // Tries that are as good must not be told apart by rounding.
  return Math.round(flaws * 20);
}

function fromCorner(points: Point[]): Point[] {
  const left = Math.min(...points.map(([x]) => x));
  const top = Math.min(...points.map(([, y]) => y));
  return points.map(([x, y]) => [x - left, y - top]);
}

/** Of points that begin at 0. */
export const extentOf = (points: Point[]): Point => [
  Math.max(...points.map(([x]) => x)),
  Math.max(...points.map(([, y]) => y)),
];

/** Nodes that are nearly in one row, or in one column, are put there exactly. */
function levelled(points: Point[]): Point[] {
  for (const axis of [0, 1] as const) {
    const sorted = points.toSorted((a, b) => a[axis] - b[axis]);
    for (const run of fillLines(
      sorted,
      ([first], next) => next[axis] - (first as Point)[axis] < NEARLY_LEVEL,
    )) {
      const mean = run.reduce((sum, point) => sum + point[axis], 0) / run.length;
      for (const point of run) point[axis] = mean;
    }
  }
  return fromCorner(points);
}

/** Turned so that it is wide and its lines are level, with its first nodes to the left and above. */
export function upright(points: Point[], pairs: Pair[]): Point[] {
  const compared = pairs.slice(0, MOST_COMPARED);
  const turned = (degrees: number) => {
    const cos = Math.cos((degrees * Math.PI) / 180);
    const sin = Math.sin((degrees * Math.PI) / 180);
    return fromCorner(points.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]));
  };

  function merit(candidate: Point[]): number {
    const [width, height] = extentOf(candidate);
    let level = 0;
    for (const pair of compared) {
      const [from, to] = pair.map((node) => candidate[node]) as [Point, Point];
      const slant =
        Math.min(Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])) / distance(from, to);
      level += Math.max(0, 1 - slant * 8) / compared.length;
    }
    // A drawing that is its own mirror image, top to bottom, looks as tidy as level lines do.
    const hasTwin = ([x, y]: Point) =>
      Math.max(0, 1 - 5 * Math.min(...candidate.map((other) => distance([x, height - y], other))));
    const mirrored =
      points.length > 40
        ? 0
        : candidate.reduce((sum, point) => sum + hasTwin(point), 0) / points.length;
    const size = Math.max((width + 1) / SHAPE, height + 1);
    return Math.round((1000 * (1 + 0.3 * level + 0.3 * mirrored) * (width + 1) ** 0.2) / size);
  }

  const candidates = Array.from({ length: 180 }, (_, degrees) => turned(degrees));
  const merits = candidates.map(merit);
  const best = candidates[merits.indexOf(Math.max(...merits))] ?? points;
  const [width, height] = extentOf(best);
  const isFlipped = (axis: 0 | 1, length: number) => {
    const offCentre = best.find((point) => Math.abs(point[axis] - length / 2) > 0.2);
    return !!offCentre && offCentre[axis] > length / 2;
  };
  const flipsX = isFlipped(0, width);
  const flipsY = isFlipped(1, height);
  return levelled(best.map(([x, y]) => [flipsX ? width - x : x, flipsY ? height - y : y]));
}
