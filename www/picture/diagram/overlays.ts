// A pane's other marks, on a diagram: routes follow its lines, and frames its nodes.

import type { Route } from "../../board/squares.js";
import type { Square } from "../../types.js";
import { type Mark, type MarkFields, marksOf } from "../marks.js";
import { type Course, eased, partOf, pointOn } from "../motion.js";
import type { Arrival } from "../nodes.js";
import { badge, copies } from "../notes.js";
import { colourOf } from "../paint.js";
import { pieceAt, piecePoint } from "../pieces.js";
import type { Segment, Shape } from "../shapes.js";
import { distance, lerp, type Point } from "../viewport.js";
import {
  courseFrom,
  type DiagramContext,
  head,
  leaving,
  lineBetween,
  stroked,
  thickness,
} from "./lines.js";
import { SEAT } from "./sizes.js";
import type { DiagramView } from "./view.js";
import { around } from "./wave.js";

const nodesOn = ({ diagram }: DiagramView, [x, y]: Square): number[] =>
  diagram.nodes.flatMap(({ square }, node) => (square[0] === x && square[1] === y ? node : []));

interface Move {
  line: number;
  from: number;
  to: number;
}

/** The line between two squares. Where they hang in the tree twice, one of the tree's own. */
function moveOf(view: DiagramView, start: Square, end: Square, against = false): Move | undefined {
  const moves = nodesOn(view, start).flatMap((from) =>
    nodesOn(view, end).flatMap((to) => {
      const [along, back] = [lineBetween(view, from, to), lineBetween(view, to, from)];
      const line = against ? (back ?? along) : (along ?? back);
      return line === undefined ? [] : { line, from, to };
    }),
  );
  return moves.find(({ line }) => view.diagram.lines[line]?.inTree) ?? moves[0];
}

const movesAlong = (view: DiagramView, route: Route, against = false): (Move | undefined)[] =>
  Array.from({ length: route.length - 1 }, (_, move) =>
    moveOf(view, route.at(move), route.at(move + 1), against),
  );

/** An arrow beside a line, between two shares of the part that no node covers. */
function arrowBeside(
  view: DiagramView,
  move: Move,
  start: number,
  end: number,
  size: number,
): Segment[] {
  const course = courseFrom(view, move.line, move.from);
  const [from, , to] = course;
  const first = leaving(view, course, move.from);
  const last = 1 - leaving(view, courseFrom(view, move.line, move.to), move.to);
  const aside = (size * 0.9) / (distance(from, to) || 1);
  const shifted = course.map(([x, y]) => [
    x + (to[1] - from[1]) * aside,
    y - (to[0] - from[0]) * aside,
  ]) as Course;
  const tail = lerp(first, last, start);
  const tip = lerp(first, last, end);
  return [
    ...partOf(shifted, tail, tip),
    ...head(pointOn(shifted, tip), pointOn(shifted, tip - 0.02), size),
  ];
}

/** What lies along the lines, under the nodes. */
export function underNodes(
  context: DiagramContext,
  marks: Mark[],
  arrivals: (Arrival | undefined)[],
): Shape[] {
  const { view, theme } = context;
  const width = thickness(view);
  const arrows = (path: Segment[], colour: number, lineWidth: number): Shape[] => [
    { kind: "path", path, stroke: colour, fill: colour, lineWidth },
  ];

  function route({ route, side, faint, grown }: MarkFields["route"]): Shape[] {
    const lines = movesAlong(view, route).flatMap((move) => move?.line ?? []);
    const glow = lines.flatMap((line) => partOf(view.courseOf(line), 0, 1));
    const isAnswer = !faint && marksOf("answer", marks).length > 0;
    const colour = isAnswer ? theme.meeting : colourOf(context, side);
    const shapes: Shape[] = faint
      ? [{ kind: "path", path: glow, stroke: colour, lineWidth: width * 6, opacity: 0.25 }]
      : stroked(view, lines, colour, width * 2.6);
    return [{ kind: "group", shapes, opacity: grown }];
  }

  function trail({ way, arrows: count, grown }: MarkFields["trail"]): Shape[] {
    const moves = movesAlong(view, way, true).slice(0, count);
    const path = moves.flatMap((move, index) =>
      move
        ? arrowBeside(
            view,
            move,
            0.1,
            lerp(0.2, 0.9, index === count - 1 ? grown : 1),
            view.font * 0.5,
          )
        : [],
    );
    return arrows(path, theme.ink, width * 1.3);
  }

  function parents(): Shape[] {
    const bold = marksOf("trail", marks).flatMap(({ way, arrows }) =>
      movesAlong(view, way, true).slice(0, arrows),
    );
    const path = arrivals.flatMap((arrival, from) => {
      if (bold.some((move) => move?.from === from)) return [];
      const to = arrival?.parents[arrival.side] ?? -1;
      const line = lineBetween(view, to, from) ?? lineBetween(view, from, to);
      return line === undefined
        ? []
        : arrowBeside(view, { line, from, to }, 0.1, 0.42, view.font * 0.36);
    });
    return arrows(path, colourOf(context, "muted"), width * 0.8);
  }

  /** A move that finds something new is the wave's own line. */
  function tried({ from, to, ink, faint, grown }: MarkFields["move"]): Shape[] {
    const move = faint ? moveOf(view, from, to) : undefined;
    if (!move || move.from === move.to) return [];
    const path = partOf(courseFrom(view, move.line, move.from), 0, grown);
    return [
      {
        kind: "path",
        path,
        stroke: colourOf(context, ink),
        lineWidth: width * 2.4,
        dash: [0.1, width * 4.4],
      },
    ];
  }

  return [
    ...marksOf("move", marks).flatMap(tried),
    ...marksOf("route", marks).flatMap(route),
    ...marksOf("parents", marks).flatMap(parents),
    ...marksOf("trail", marks).flatMap(trail),
  ];
}

/** What goes round a node. */
export function frames(context: DiagramContext, marks: Mark[]): Shape[] {
  const { view, theme } = context;
  const width = Math.max(1.5, thickness(view) * 1.4);
  const frame = (square: Square, stroke: number, margin: number, more = {}): Shape[] =>
    nodesOn(view, square).map((node) => ({
      ...around(view, node, margin),
      stroke,
      lineWidth: width,
      ...more,
    }));
  const margin = view.font * 0.2 + 1;

  function choice({ square, sign, ink }: MarkFields["choice"]): Shape[] {
    const dash = sign === "missed" ? [width * 2, width * 2] : undefined;
    return frame(square, colourOf(context, ink), margin, { dash });
  }

  return [
    ...marksOf("outline", marks).flatMap(({ square }) => frame(square, theme.ink, margin)),
    ...marksOf("ring", marks).flatMap(({ square, ink }) =>
      frame(square, colourOf(context, ink), margin * 1.6),
    ),
    ...marksOf("choice", marks).flatMap(choice),
  ];
}

/** What sits on a node. */
export function signs(context: DiagramContext, marks: Mark[]): Shape[] {
  return [
    ...marksOf("choice", marks).flatMap(({ square, sign, ink }) =>
      sign === "chosen" ? [] : badge(context, { square, sign, ink, grown: 1 }),
    ),
    ...marksOf("badge", marks).flatMap((mark) => badge(context, mark)),
    ...marksOf("copies", marks).flatMap((mark) => copies(context, mark, context.view.flat.board)),
  ];
}

/** A piece walks along a line, from one node's shoulder to the next one's. */
export function seated(context: DiagramContext, mark: MarkFields["piece"]): Shape[] {
  const { view } = context;
  const { travel, square, heldAt } = mark;
  const move =
    travel && travel.grown < 1 && !heldAt ? moveOf(view, travel.from, square) : undefined;
  if (!move || !travel) return pieceAt(context, mark, heldAt ?? piecePoint(view, mark));
  const share = eased(travel.grown);
  const [x, y] = pointOn(courseFrom(view, move.line, move.from), share);
  // On the way it keeps to the line itself.
  const aside = 1 - Math.sin(share * Math.PI);
  const stretch = lerp(view.stretchOf(move.from), view.stretchOf(move.to), share);
  const point: Point = [x - (stretch + view.font * SEAT) * aside, y - view.font * SEAT * aside];
  return pieceAt(context, mark, point);
}
