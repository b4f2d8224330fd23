// A diagram's lines: their strokes, their heads and their weights.

import { mix } from "../colour.js";
import { type Course, partOf, pointOn } from "../motion.js";
import type { Diagram, Line } from "../nodes.js";
import { fontOf, type PaintContext } from "../paint.js";
import { BASELINE_DROP, circle, type Segment, type Shape } from "../shapes.js";
import { clamp, distance, lerp, type Point } from "../viewport.js";
import { HALF_HEIGHT, SMALLEST_FONT, widthOf } from "./sizes.js";
import type { DiagramView } from "./view.js";

export type DiagramContext = PaintContext & { view: DiagramView };

/** Of a plain line. */
export const thickness = ({ font }: DiagramView): number => clamp(font * 0.1, 0.6, 3.5);

/** How far along a course it leaves the node that it begins on. */
export function leaving(view: DiagramView, course: Course, node: number): number {
  let inside = 0;
  let outside = 0.85;
  for (let halving = 0; halving < 9; halving++) {
    const share = (inside + outside) / 2;
    if (view.gap(node, pointOn(course, share)) < 1) inside = share;
    else outside = share;
  }
  return outside;
}

/** A triangle with its tip on a point, coming from another. */
export function head(tip: Point, behind: Point, length: number): Segment[] {
  const scale = length / (distance(tip, behind) || 1);
  const dx = (behind[0] - tip[0]) * scale;
  const dy = (behind[1] - tip[1]) * scale;
  return [
    ["move", ...tip],
    ["line", tip[0] + dx - dy * 0.42, tip[1] + dy + dx * 0.42],
    ["line", tip[0] + dx + dy * 0.42, tip[1] + dy - dx * 0.42],
    ["line", ...tip],
  ];
}

const backward = ([from, control, to]: Course): Course => [to, control, from];

/** A line's course from one of its ends. */
export const courseFrom = (view: DiagramView, line: number, node: number): Course =>
  view.diagram.lines[line]?.from === node ? view.courseOf(line) : backward(view.courseOf(line));

/** A loop is a circle behind its node, on the side away from the node's other lines. */
function loopOf(view: DiagramView, line: number) {
  const { lines } = view.diagram;
  const node = lines[line]?.from ?? 0;
  const centre = view.points[node] as Point;
  const others = lines.flatMap(({ from, to }) =>
    from === to ? [] : from === node ? to : to === node ? from : [],
  );
  // The piece's shoulder is taken too.
  const taken = [
    -2.36,
    ...others.map((other) => {
      const [x, y] = view.points[other] as Point;
      return Math.atan2(y - centre[1], x - centre[0]);
    }),
  ];
  const crowding = (angle: number) => Math.max(...taken.map((other) => Math.cos(angle - other)));
  const angles = [-2, -1, 2, 0, 4, 1, 3].map((eighth) => (eighth * Math.PI) / 4);
  const angle = angles.reduce((best, each) =>
    crowding(each) < crowding(best) - 0.3 ? each : best,
  );

  const radius = view.font * (0.8 + view.bendOf(line).bow * 0.5);
  const reach = view.font * (HALF_HEIGHT - 0.25) + radius;
  const x = centre[0] + (view.stretchOf(node) + reach) * Math.cos(angle);
  const y = centre[1] + reach * Math.sin(angle);
  /** Round it from its far side, which is at 0. */
  const at = (turn: number): Point => [
    x + radius * Math.cos(angle + turn),
    y + radius * Math.sin(angle + turn),
  ];
  return { outline: circle([x, y], radius), radius, at };
}

/** Some lines in one colour. */
export function stroked(
  view: DiagramView,
  lines: number[],
  colour: number,
  width: number,
): Shape[] {
  const strokes: Segment[] = [];
  const heads: Segment[] = [];
  const loops: Shape[] = [];
  const headLength = view.font * 0.5 + width * 1.5;
  for (const index of lines) {
    const line = view.diagram.lines[index] as Line;
    if (line.from === line.to) {
      const { outline, radius, at } = loopOf(view, index);
      let turn = 1;
      while (turn < Math.PI && view.gap(line.to, at(turn)) > 1) turn += 0.05;
      loops.push({ ...outline, stroke: colour, lineWidth: width });
      if (line.heads.length)
        heads.push(...head(at(turn), at(turn - headLength / radius), headLength));
      continue;
    }
    /** It gives where the stroke begins: under the head, if there is one. */
    const tipped = (end: "from" | "to") => {
      if (!line.heads.includes(end)) return 0;
      const course = courseFrom(view, index, line[end]);
      const share = leaving(view, course, line[end]);
      const neck = share + headLength / (distance(course[0], course[2]) || 1);
      heads.push(...head(pointOn(course, share), pointOn(course, neck), headLength));
      return Math.min(lerp(share, neck, 0.7), 0.5);
    };
    strokes.push(...partOf(view.courseOf(index), tipped("from"), 1 - tipped("to")));
  }
  if (!lines.length) return [];
  return [
    ...loops,
    { kind: "path", path: strokes, stroke: colour, lineWidth: width },
    ...(heads.length ? [{ kind: "path" as const, path: heads, fill: colour }] : []),
  ];
}

export function weights({ view, theme }: DiagramContext): Shape[] {
  if (view.font < SMALLEST_FONT) return [];
  const font = fontOf(theme, view.font * 0.82, 500);
  const fill = mix(theme.paper, theme.ink, 0.85);
  return view.diagram.lines.flatMap(({ from, to, weight }, line): Shape[] => {
    if (weight === undefined) return [];
    const [x, y] =
      from === to
        ? loopOf(view, line).at(0)
        : pointOn(view.courseOf(line), view.bendOf(line).share);
    const text = String(weight);
    const height = font.size * 1.25;
    const width = Math.max(height, (widthOf(text) + 0.4) * font.size);
    const backing = { left: x - width / 2, top: y - height / 2, width, height, radius: height / 2 };
    return [
      { kind: "rect", ...backing, fill: theme.paper },
      { kind: "text", text, x, y: y + font.size * BASELINE_DROP, font, fill },
    ];
  });
}

const movesByDiagram = new WeakMap<Diagram, Map<string, number>>();

function linesByMove({ lines }: Diagram): Map<string, number> {
  const found = new Map<string, number>();
  for (const [index, { from, to, heads, weight = 1 }] of lines.entries()) {
    const moves = { to: `${from} ${to}`, from: `${to} ${from}` };
    for (const end of heads.length ? heads : (["to", "from"] as const)) {
      const known = lines[found.get(moves[end]) ?? -1];
      if (!known || weight < (known.weight ?? 1)) found.set(moves[end], index);
    }
  }
  return found;
}

/** The line that a move between two nodes takes: the cheapest, and one that points its way. */
export function lineBetween(
  { diagram }: DiagramView,
  from: number,
  to: number,
): number | undefined {
  const moves = movesByDiagram.get(diagram) ?? linesByMove(diagram);
  movesByDiagram.set(diagram, moves);
  return moves.get(`${from} ${to}`);
}
