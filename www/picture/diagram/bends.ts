// How far each line bows to pass the nodes in its way, and where on it its weight stands.

import { type Course, pointOn } from "../motion.js";
import type { Line } from "../nodes.js";
import { distance, type Point } from "../viewport.js";
import { awayFrom, HALF_HEIGHT, type Spots, widthOf } from "./sizes.js";

/** In ems, of a line's middle from the straight one. They are tried in this order. */
const BOWS = [0, 1.7, -1.7, 2.6, -2.6, 3.8, -3.8];
const BETWEEN_PARALLELS = 1.7;
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73];
/** With more lines than this they cross everything anyway. */
const MOST_ROUTED = 1500;

export interface Bend {
  /** In ems, to the left. */
  bow: number;
  /** How far along it the weight stands. */
  share: number;
}

export function bowed(from: Point, to: Point, bow: number): Course {
  const aside = (2 * bow) / (distance(from, to) || 1);
  const control: Point = [
    (from[0] + to[0]) / 2 + (to[1] - from[1]) * aside,
    (from[1] + to[1]) / 2 - (to[0] - from[0]) * aside,
  ];
  return [from, control, to];
}

/** In the rows of a tree, its own lines stay straight. */
export function bendsOf(
  lines: Line[],
  { points, font }: Spots,
  stretches: number[],
  isTree: boolean,
): Bend[] {
  const touches = (node: number, point: Point, margin: number) =>
    awayFrom(points[node] as Point, (stretches[node] ?? 0) * font, point) <
    (HALF_HEIGHT + margin) * font;
  const courseOf = ({ from, to }: Line, bow: number) =>
    bowed(points[from] as Point, points[to] as Point, bow * font);

  /** The first bow that touches the fewest nodes. */
  function freeBow(line: Line): number {
    const [from, , to] = courseOf(line, 0);
    const length = distance(from, to);
    const others = points.flatMap(([x, y], node) => {
      const share =
        ((x - from[0]) * (to[0] - from[0]) + (y - from[1]) * (to[1] - from[1])) / length ** 2;
      return share > 0 && share < 1 && node !== line.from && node !== line.to
        ? { node, share }
        : [];
    });
    const hits = (bow: number) => {
      const course = courseOf(line, bow);
      return others.filter(({ node, share }) => touches(node, pointOn(course, share), 0.25)).length;
    };
    if (!hits(0)) return 0;
    const counts = BOWS.map(hits);
    return BOWS[counts.indexOf(Math.min(...counts))] ?? 0;
  }

  const pairs = new Map<string, Line[]>();
  const pairOf = ({ from, to }: Line) => `${Math.min(from, to)} ${Math.max(from, to)}`;
  for (const line of lines) pairs.set(pairOf(line), [...(pairs.get(pairOf(line)) ?? []), line]);

  function bowOf(line: Line): number {
    const parallels = pairs.get(pairOf(line)) ?? [line];
    const [first = line] = parallels;
    const place = parallels.indexOf(line);
    if (line.from === line.to) return place;
    const shared = lines.length > MOST_ROUTED || (isTree && first.inTree) ? 0 : freeBow(first);
    const spread =
      (shared ? place * Math.sign(shared) : place - (parallels.length - 1) / 2) * BETWEEN_PARALLELS;
    return (shared + spread) * (line.from === first.from ? 1 : -1);
  }

  const labels: [centre: Point, halfWidth: number][] = [];
  function freeShare(line: Line, bow: number): number {
    const course = courseOf(line, bow);
    const halfWidth = widthOf(String(line.weight)) * 0.42 * font;
    const isFree = (share: number) => {
      const point = pointOn(course, share);
      const meets = ([centre, other]: [Point, number]) =>
        Math.abs(centre[0] - point[0]) < halfWidth + other + 0.3 * font &&
        Math.abs(centre[1] - point[1]) < font;
      return !labels.some(meets) && !points.some((_, node) => touches(node, point, 0.7));
    };
    const share = SHARES.find(isFree) ?? 0.5;
    labels.push([pointOn(course, share), halfWidth]);
    return share;
  }

  return lines.map((line) => {
    const bow = bowOf(line);
    const isLabelled = line.weight !== undefined && lines.length <= MOST_ROUTED;
    return { bow, share: isLabelled ? freeShare(line, bow) : 0.5 };
  });
}
