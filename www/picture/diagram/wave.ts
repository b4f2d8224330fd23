// A search on a diagram: the wave runs along the lines, and colours each node as it gets there.

import { SIDES, sameSquare } from "../../board/squares.js";
import type { Square } from "../../types.js";
import { inkOn, mix } from "../colour.js";
import { type MarkFields, marksOf, type Pane } from "../marks.js";
import { during, eased, partOf, pointOn } from "../motion.js";
import type { Arrival, Node } from "../nodes.js";
import { colourOf, fontOf } from "../paint.js";
import { BASELINE_DROP, circle, type Outline, type Shape } from "../shapes.js";
import { lerp, type Point } from "../viewport.js";
import {
  courseFrom,
  type DiagramContext,
  lineBetween,
  stroked,
  thickness,
  weights,
} from "./lines.js";
import { HALF_HEIGHT, SMALLEST_FONT, shownName, widthOf } from "./sizes.js";
import type { DiagramView } from "./view.js";

/** How much of its wave's colour a node keeps once it has stopped waiting. */
const CALM = 0.2;
/** A node takes its colour from this far into the wave's journey. */
const LANDS = 0.72;

/** A node's outline, with a margin in pixels. */
export function around(view: DiagramView, node: number, margin = 0): Outline {
  const [x, y] = view.points[node] ?? view.point([-1, -1]);
  const radius = HALF_HEIGHT * view.font + margin;
  const stretch = view.stretchOf(node);
  if (!stretch) return circle([x, y], radius);
  const width = 2 * (radius + stretch);
  return { kind: "rect", left: x - width / 2, top: y - radius, width, height: 2 * radius, radius };
}

/** The nodes, on their way from one step to the next. */
export interface Change {
  before: (Arrival | undefined)[];
  now: (Arrival | undefined)[];
  arrived: number;
  faded: number;
  meeting: Square | undefined;
  number: MarkFields["squares"]["number"];
}

export function changeOf(pane: Pane, before: Pane | undefined, blend: number): Change {
  const now = pane.searched?.arrivals ?? [];
  const [mark] = marksOf("squares", pane.marks);
  const [earlier] = marksOf("squares", before?.marks ?? []);
  const [answer] = marksOf("answer", pane.marks);
  const old = before?.searched?.diagram === pane.searched?.diagram ? before?.searched : undefined;
  const arrived = old ? (mark?.arrived ?? blend) : 1;
  return {
    before: old?.arrivals ?? now,
    now,
    arrived,
    faded: lerp(earlier?.faded ?? 0, mark?.faded ?? 0, arrived),
    meeting: answer?.grown ? answer.square : undefined,
    number: mark?.number,
  };
}

/** The lines, with those that a wave has come along in its colour. */
export function edges(context: DiagramContext, { before, now, arrived, faded }: Change): Shape[] {
  const { view, theme, tones } = context;
  const { lines } = view.diagram;
  const width = thickness(view);
  const taken = SIDES.map((): number[] => []);
  const travelling: Shape[] = [];
  const hops = SIDES.flatMap((side) =>
    now.map((each, node) => ({ side, node, parent: each?.parents[side] })),
  );
  for (const { side, node, parent } of hops) {
    if (parent === undefined) continue;
    // The wave from the target runs against the heads.
    const forward = () => lineBetween(view, parent, node);
    const line = (side ? lineBetween(view, node, parent) : undefined) ?? forward();
    if (line === undefined) continue;
    if (arrived === 1 || before[node]?.parents[side] === parent) {
      taken[side]?.push(line);
      continue;
    }
    const course = courseFrom(view, line, parent);
    const share = eased(arrived);
    const colour = theme[tones[side]];
    travelling.push(
      { kind: "path", path: partOf(course, 0, share), stroke: colour, lineWidth: width * 2 },
      { ...circle(pointOn(course, share), Math.max(2, view.font * 0.42)), fill: colour },
    );
  }

  const coloured = new Set(taken.flat());
  const plain = (inTree: boolean) =>
    lines.flatMap((line, index) => (line.inTree === inTree && !coloured.has(index) ? index : []));
  const ink = (amount: number) => mix(theme.paper, theme.ink, amount);
  const faint = lines.length > 100 ? 0.16 : 0.32;
  return [
    ...stroked(
      view,
      plain(false),
      ink(lerp(0.5, faint, view.lifted)),
      width * lerp(1, 0.75, view.lifted),
    ),
    ...stroked(view, plain(true), ink(lerp(0.5, 0.7, view.lifted)), width),
    ...SIDES.flatMap((side) =>
      stroked(
        view,
        taken[side] ?? [],
        mix(theme[tones[side]], theme.paper, faded * 0.55),
        width * 2,
      ),
    ),
    ...travelling,
  ];
}

/** A disc on the node's lower shoulder. */
function tag({ view, theme }: DiagramContext, node: number, text: string, colour: number): Shape[] {
  const [centreX, centreY] = view.points[node] as Point;
  const font = fontOf(theme, view.font * 0.76, 700);
  const height = font.size * 1.45;
  const width = Math.max(height, (widthOf(text) + 0.6) * font.size);
  const left = centreX + view.stretchOf(node) + view.font * 1.08 - height / 2;
  const y = centreY + view.font * 1.02;
  const disc = { left, top: y - height / 2, width, height, radius: height / 2 };
  return [
    { kind: "rect", ...disc, fill: colour, stroke: theme.paper, lineWidth: 1.2 },
    {
      kind: "text",
      text,
      x: left + width / 2,
      y: y + font.size * BASELINE_DROP,
      font,
      fill: inkOn(colour),
    },
  ];
}

/** With `frugal`, colours change at once. */
export function nodes(
  context: DiagramContext,
  change: Change,
  numbered: boolean,
  frugal: boolean,
): Shape[] {
  const { view, theme, tones } = context;
  const { before, now, arrived, faded, meeting, number } = change;
  const landed = frugal ? Number(arrived > 0.85) : during(arrived, LANDS, 1);
  const font = fontOf(theme, view.font, 550);
  const isNamed = view.font >= SMALLEST_FONT;

  function colours(arrival: Arrival | undefined): [fill: number, stroke: number] {
    if (!arrival) return [theme.paper, mix(theme.paper, theme.ink, 0.62)];
    const tone = theme[tones[arrival.side]];
    const calm = mix(theme.paper, tone, isNamed ? CALM : 2 * CALM);
    return [arrival.waits ? mix(tone, calm, faded) : calm, mix(tone, calm, faded * 0.4)];
  }

  function drawn({ name, square }: Node, node: number): Shape[] {
    const [x, y] = view.points[node] as Point;
    if (!view.covers(x, y, 20 * view.font)) return [];
    const [oldFill, oldStroke] = colours(before[node]);
    const [newFill, newStroke] = colours(now[node]);
    const meets = sameSquare(square, meeting);
    const fill = meets ? theme.meeting : mix(oldFill, newFill, landed);
    const stroke = meets ? fill : mix(oldStroke, newStroke, landed);
    const swell = before[node] || !now[node] ? 0 : Math.sin(landed * Math.PI) * view.font * 0.16;
    const disc: Shape = { ...around(view, node, swell), fill, stroke, lineWidth: thickness(view) };
    if (!isNamed) return [disc];
    const maxWidth = 2 * (view.stretchOf(node) + view.font * 0.85);
    const text = shownName(name);
    return [
      disc,
      {
        kind: "text",
        text,
        x,
        y: y + font.size * BASELINE_DROP,
        font,
        fill: inkOn(fill),
        maxWidth,
      },
    ];
  }

  const rowsSayAll =
    view.lifted > 0.5 &&
    view.diagram.lines.every(({ weight }) => weight === undefined) &&
    now.every((arrival, node) => !arrival || arrival.value === view.diagram.nodes[node]?.row);

  function tagged({ square }: Node, node: number): Shape[] {
    const arrival = (landed > 0.5 ? now : before)[node];
    const value = arrival && (number ? number(square, arrival.side) : arrival.value);
    // A row's own number says it once for all its nodes, and the answer has a disc of its own.
    const isSaid = !number && (rowsSayAll || sameSquare(square, meeting));
    if (!arrival || value === undefined || isSaid) return [];
    return tag(context, node, String(value), colourOf(context, arrival.side));
  }

  const all = view.diagram.nodes;
  return [
    ...weights(context),
    ...all.flatMap(drawn),
    ...(numbered && isNamed ? all.flatMap(tagged) : []),
  ];
}
