// One search's tree at a step, as shapes.

import { type Pair, sameSquare } from "../../board/squares.js";
import { inkOn, mix, type Theme } from "../../picture/colour.js";
import { type Mark, marksOf } from "../../picture/marks.js";
import { fontOf } from "../../picture/paint.js";
import type { Segment, Shape } from "../../picture/shapes.js";
import { clamp, lerp, type Point, type Viewport } from "../../picture/viewport.js";
import type { Square } from "../../types.js";
import type { Tone } from "../../words/phrase.js";
import type { Node } from "./forest.js";
import type { Plot } from "./plot.js";

export interface Scenery {
  plot: Plot;
  points: Map<Node, Point>;
  theme: Theme;
  tones: Pair<Tone>;
  /** The board that new squares fly from, and its marks. */
  view: Viewport;
  marks: Mark[];
  turn: number;
  /** The turn on the step before, and how far this one has come in. */
  before: number;
  blend: number;
  pointed: Square | undefined;
  /** The rows that may be shown. */
  rows: number;
  name(square: Square): string;
}

export const isShown = ({ added, left, replaced }: Node, turn: number): boolean =>
  added <= turn && !(replaced && left <= turn);

function bands({ plot, theme, rows }: Scenery): Shape[] {
  const { box, rowHeight, margin } = plot;
  const font = fontOf(theme, clamp(theme.fontSize * 0.7, 9, 16));
  const every = [1, 2, 5, 10, 20, 50].find((each) => each * rowHeight >= font.size + 2) ?? 100;
  const height =
    rowHeight < 12 ? rowHeight : Math.min(rowHeight - 3, Math.max(rowHeight * 0.62, 64));
  return Array.from({ length: rows }, (_, row): Shape[] => {
    const y = plot.y(row);
    const band = {
      left: box.left,
      top: y - height / 2,
      width: box.width,
      height,
      radius: Math.min(7, height / 3),
    };
    const label = { text: String(row), x: box.left + margin / 2, y: y + font.size * 0.36, font };
    return [
      // Thin rows would merge, so only every other is tinted.
      ...(rowHeight < 12 && row % 2
        ? []
        : [{ kind: "rect", ...band, fill: mix(theme.ground, theme.ink, 0.045) } as const]),
      ...(row % every
        ? []
        : [{ kind: "text", ...label, fill: mix(theme.ground, theme.ink, 0.68) } as const]),
    ];
  }).flat();
}

/** The nodes whose edge to their parent is bold: those of the pointed square, or else of the board's route. */
function boldNodes({ marks, pointed }: Scenery, nodes: Node[]): Set<Node> {
  const bold = new Set<Node>();
  for (const node of nodes.filter(({ square }) => sameSquare(square, pointed)))
    for (let up: Node | undefined = node; up; up = up.parent) bold.add(up);
  if (bold.size) return bold;
  const ways = [
    ...marksOf("trail", marks),
    ...marksOf("route", marks).map(({ route }) => ({ way: route, arrows: route.length - 1 })),
  ];
  const edgeOf = ({ square, parent }: Node) => `${square} ${parent?.square}`;
  for (const { way, arrows } of ways) {
    const moves = new Map<string, number>();
    for (let move = way.length - 2; move >= 0; move--)
      moves
        .set(`${way.at(move)} ${way.at(move + 1)}`, move)
        .set(`${way.at(move + 1)} ${way.at(move)}`, move);
    // Another branch may join the same two squares, so an edge counts only if those above it do.
    const along = new Set<Node | undefined>();
    for (const node of nodes) {
      const move = moves.get(edgeOf(node));
      if (move === undefined || (node.parent?.parent && !along.has(node.parent))) continue;
      along.add(node);
      if (move < arrows) bold.add(node);
    }
  }
  return bold;
}

export function treeShapes(scenery: Scenery): Shape[] {
  const { plot, points, theme, tones, view, marks, turn, before, blend, pointed, name } = scenery;
  const nodes = plot.forest.rows.flat().filter((node) => isShown(node, turn));
  const landed = (node: Node) => (node.added > before ? blend : 1);
  function centre(node: Node): Point {
    const [[fromX, fromY], [x, y] = [0, 0]] = [view.point(node.square), points.get(node)];
    return [lerp(fromX, x, landed(node)), lerp(fromY, y, landed(node))];
  }

  const bold = boldNodes(scenery, nodes);
  const edges = (wanted: boolean) =>
    nodes.flatMap((node): Segment[] =>
      node.parent && bold.has(node) === wanted && landed(node) > 0.9
        ? [
            ["move", ...centre(node.parent)],
            ["line", ...centre(node)],
          ]
        : [],
    );

  const rings = marksOf("ring", marks);
  const meeting = rings.find(({ ink }) => ink === "meeting")?.square;
  const framed = [
    pointed,
    ...[...marksOf("outline", marks), ...rings.filter(({ ink }) => ink === "ink")].map(
      ({ square }) => square,
    ),
  ];
  const isFramed = (node: Node) => framed.some((square) => sameSquare(square, node.square));
  const meets = (node: Node) => sameSquare(meeting, node.square);

  function drawn(node: Node): Shape[] {
    const [x, y] = centre(node);
    const tone = tones[node.side];
    const text = name(node.square);
    // Among dots, the few that matter now still have their names.
    const type = plot.type || (isFramed(node) || meets(node) ? 11 : 0);
    const [restWidth, restHeight] =
      type > plot.type
        ? [type * (text.length * 0.6 + 0.7), type * 1.55]
        : [plot.nodeWidth, plot.nodeHeight];
    const width = lerp(view.scale * 0.9, restWidth, landed(node));
    const height = lerp(view.scale * 0.9, restHeight, landed(node));
    const own = node.left > turn ? theme[tone] : mix(theme.paper, theme[tone], type ? 0.24 : 0.45);
    const fill = meets(node) ? theme.meeting : own;
    const left =
      landed(node) < 1
        ? x - width / 2
        : clamp(x - width / 2, plot.box.left, plot.box.left + plot.box.width - width);
    const box = {
      kind: "rect",
      left,
      top: y - height / 2,
      width,
      height,
      radius: height * (tone === "knight" ? 0.32 : 0.12),
    } as const;
    const shapes: Shape[] = [{ ...box, fill }];
    if (isFramed(node)) shapes.push({ ...box, stroke: theme.ink, lineWidth: 2 });
    const label = {
      text,
      x: left + width / 2,
      y: y + type * 0.35,
      font: fontOf(theme, type, 500),
      maxWidth: width - 2,
    };
    return type ? [...shapes, { kind: "text", ...label, fill: inkOn(fill) }] : shapes;
  }

  const isOnTop = (node: Node) => isFramed(node) || meets(node) || landed(node) < 1;
  return [
    ...bands(scenery),
    {
      kind: "path",
      path: edges(false),
      stroke: mix(theme.ground, theme.ink, 0.36),
      lineWidth: plot.type ? 1 : 0.7,
    },
    { kind: "path", path: edges(true), stroke: theme.ink, lineWidth: 2.4 },
    ...[...nodes.filter((node) => !isOnTop(node)), ...nodes.filter(isOnTop)].flatMap(drawn),
  ];
}
