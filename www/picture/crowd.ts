// Many pieces of one kind. The more are in view, the less each takes.

import type { PieceId } from "../board/squares.js";
import { type Mark, type MarkFields, type MarkOf, marksOf } from "./marks.js";
import { colourOf, type PaintContext } from "./paint.js";
import type { Segment, Shape } from "./shapes.js";
import { clamp, type Viewport } from "./viewport.js";

type Crowd = MarkFields["crowd"];

const MOST_FULL_SIZED = 8;
const MOST_DRAWN = 300;
/** Of the dots within this many pixels, one is drawn. */
const DOT_SPACING = 4;

const member = ({ side, glyph, role, squares }: Crowd, index: number): MarkOf<"piece"> => {
  const [square = [0, 0], small] = [squares[index], squares.length > MOST_FULL_SIZED];
  return { kind: "piece", side, glyph, role, index, square, small };
};

/** The indices of those whose squares are in view. */
function membersIn(view: Viewport, { squares, without }: Crowd): number[] {
  const [[left, bottom], [right, top]] = view.corners();
  const indices: number[] = [];
  squares.forEach(([x, y], index) => {
    if (x >= left && x <= right && y >= bottom && y <= top && index !== without)
      indices.push(index);
  });
  return indices;
}

/** Its members as pieces, or as dots where there are too many. */
function spread(context: PaintContext, crowd: Crowd): { pieces: MarkOf<"piece">[]; dots: Shape[] } {
  const { view, theme } = context;
  const indices = membersIn(view, crowd);
  if (indices.length <= MOST_DRAWN)
    return { pieces: indices.map((index) => member(crowd, index)), dots: [] };
  const taken = new Set<number>();
  const path = [] as Segment[];
  for (const index of indices) {
    const [x, y] = view.point(crowd.squares[index] ?? [0, 0]);
    const spot = Math.round(x / DOT_SPACING) * 4096 + Math.round(y / DOT_SPACING);
    if (!taken.has(spot)) path.push(["move", x, y], ["line", x + 0.01, y]);
    taken.add(spot);
  }
  const lineWidth = clamp(view.scale * 0.55, 3, 20);
  const dots: Shape[] = [
    { kind: "path", path, stroke: theme.paper, lineWidth: lineWidth + 1.5 },
    { kind: "path", path, stroke: colourOf(context, crowd.side), lineWidth },
  ];
  return { pieces: [], dots };
}

/** The piece `inHand` is drawn as one, however many there are. */
export function drawnCrowds(context: PaintContext, marks: Mark[], inHand: PieceId | undefined) {
  const members: MarkOf<"piece">[] = [];
  const dots: Shape[] = [];
  for (const crowd of marksOf("crowd", marks)) {
    const shown = spread(context, crowd);
    members.push(...shown.pieces);
    dots.push(...shown.dots);
    if (shown.dots.length && inHand?.role === crowd.role) members.push(member(crowd, inHand.index));
  }
  return { members, dots };
}

/** All that can be picked up. */
export const membersInView = (view: Viewport, marks: Mark[]): MarkOf<"piece">[] =>
  marksOf("crowd", marks).flatMap((crowd) =>
    membersIn(view, crowd).map((index) => member(crowd, index)),
  );
