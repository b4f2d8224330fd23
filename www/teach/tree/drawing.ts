// One search's tree at a step, as shapes.

import { type Pair, sameSquare } from "../../board/squares.js";
import { inkOn, mix, type Theme } from "../../picture/colour.js";
import { type Mark, marksOf } from "../../picture/marks.js";
import { eased } from "../../picture/motion.js";
import { fontOf } from "../../picture/paint.js";
import { BASELINE_DROP, type Shape, straight } from "../../picture/shapes.js";
import { clamp, lerp, type Point, type Viewport } from "../../picture/viewport.js";
import type { Square } from "../../types.js";
import type { Tone } from "../../words/phrase.js";
import type { Node } from "./forest.js";
import { namedNodeSize, type Plot } from "./plot.js";

/** For the few nodes that keep their names among dots. */
const HIGHLIGHT_FONT_SIZE = 11;
const THIN_ROW = 12;

export interface TreeFrame {
  plot: Plot;
  theme: Theme;
  tones: Pair<Tone>;
  /** The board that new squares fly from, and its marks. */
  view: Viewport;
  marks: Mark[];
  turn: number;
  /** The turn of the step before. */
  before: number;
  /** How far this step has blended in, from 0 to 1. */
  blend: number;
  pointed: Square | undefined;
  /** How many rows get a band. */
  rows: number;
  name(square: Square): string;
}

export const isShown = ({ added, left, replaced }: Node, turn: number): boolean =>
  added <= turn && !(replaced && left <= turn);

/** The tint behind each row, and its number. */
function bands({ plot, theme, rows }: TreeFrame): Shape[] {
  const { box, rowHeight, margin } = plot;
  const font = fontOf(theme, clamp(theme.fontSize * 0.7, 9, 16));
  const interval = [1, 2, 5, 10, 20, 50].find((each) => each * rowHeight >= font.size + 2) ?? 100;
  const isThin = rowHeight < THIN_ROW;
  const height = isThin ? rowHeight : Math.min(rowHeight - 3, Math.max(rowHeight * 0.62, 64));
  const radius = Math.min(7, height / 3);
  const band = {
    kind: "rect",
    ...box,
    height,
    radius,
    fill: mix(theme.ground, theme.ink, 0.045),
  } as const;
  const label = {
    kind: "text",
    x: box.left + margin / 2,
    font,
    fill: mix(theme.ground, theme.ink, 0.68),
  } as const;
  const shapes: Shape[] = [];
  for (let row = 0; row < rows; row++) {
    const y = plot.y(row);
    // Thin rows would merge, so only every other is tinted.
    if (!isThin || row % 2 === 0) shapes.push({ ...band, top: y - height / 2 });
    if (row % interval === 0)
      shapes.push({ ...label, text: String(row), y: y + font.size * BASELINE_DROP });
  }
  return shapes;
}

/** The nodes with a bold edge to their parent: above the pointed square, or else along a route. */
function boldNodes({ marks, pointed }: TreeFrame, nodes: Node[]): Set<Node> {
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
    for (let move = way.length - 2; move >= 0; move--) {
      moves.set(`${way.at(move)} ${way.at(move + 1)}`, move);
      moves.set(`${way.at(move + 1)} ${way.at(move)}`, move);
    }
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

export function treeShapes(frame: TreeFrame): Shape[] {
  const { plot, theme, tones, view, marks, turn, before, blend, pointed, name } = frame;
  const nodes = plot.forest.rows.flat().filter((node) => isShown(node, turn));
  /** How far a node has flown from the board, from 0 to 1. */
  const flown = (node: Node) => (node.added > before ? eased(blend) : 1);
  function centre(node: Node): Point {
    const [fromX, fromY] = view.point(node.square);
    const [x, y] = plot.centres.get(node) ?? [0, 0];
    return [lerp(fromX, x, flown(node)), lerp(fromY, y, flown(node))];
  }

  const bold = boldNodes(frame, nodes);
  const edges = (isBold: boolean) =>
    nodes
      .filter((node) => bold.has(node) === isBold && flown(node) > 0.9)
      .flatMap((node) => (node.parent ? straight(centre(node.parent), centre(node)) : []));

  const rings = marksOf("ring", marks);
  const meeting = (marksOf("answer", marks)[0] ?? rings.find(({ ink }) => ink === "meeting"))
    ?.square;
  const frames = [...marksOf("outline", marks), ...rings.filter(({ ink }) => ink === "ink")];
  const framed = [pointed, ...frames.map(({ square }) => square)];
  const isFramed = (node: Node) => framed.some((square) => sameSquare(square, node.square));
  const meets = (node: Node) => sameSquare(meeting, node.square);
  const isHighlighted = (node: Node) => isFramed(node) || meets(node);

  function fillOf(node: Node, isNamed: boolean): number {
    if (meets(node)) return theme.meeting;
    const colour = theme[tones[node.side]];
    const isWaiting = node.left > turn;
    return isWaiting ? colour : mix(theme.paper, colour, isNamed ? 0.24 : 0.45);
  }

  function nodeShapes(node: Node): Shape[] {
    const [x, y] = centre(node);
    const text = name(node.square);
    const isEnlarged = !plot.fontSize && isHighlighted(node);
    const fontSize = isEnlarged ? HIGHLIGHT_FONT_SIZE : plot.fontSize;
    const atRest = isEnlarged ? namedNodeSize(fontSize, text.length) : plot.nodeSize;
    const width = lerp(view.scale * 0.9, atRest.width, flown(node));
    const height = lerp(view.scale * 0.9, atRest.height, flown(node));
    let left = x - width / 2;
    if (flown(node) >= 1) left = clamp(left, plot.box.left, plot.box.left + plot.box.width - width);
    const radius = height * (tones[node.side] === "knight" ? 0.32 : 0.12);
    const box = { kind: "rect", left, top: y - height / 2, width, height, radius } as const;
    const fill = fillOf(node, fontSize > 0);
    const shapes: Shape[] = [{ ...box, fill }];
    if (isFramed(node)) shapes.push({ ...box, stroke: theme.ink, lineWidth: 2 });
    if (fontSize) {
      shapes.push({
        kind: "text",
        text,
        x: left + width / 2,
        y: y + fontSize * 0.35,
        font: fontOf(theme, fontSize, 500),
        fill: inkOn(fill),
        maxWidth: width - 2,
      });
    }
    return shapes;
  }

  const isOnTop = (node: Node) => isHighlighted(node) || flown(node) < 1;
  const faint = mix(theme.ground, theme.ink, 0.36);
  return [
    ...bands(frame),
    { kind: "path", path: edges(false), stroke: faint, lineWidth: plot.fontSize ? 1 : 0.7 },
    { kind: "path", path: edges(true), stroke: theme.ink, lineWidth: 2.4 },
    ...nodes.filter((node) => !isOnTop(node)).flatMap(nodeShapes),
    ...nodes.filter(isOnTop).flatMap(nodeShapes),
  ];
}
