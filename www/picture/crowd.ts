// Many pieces of one kind. The more of them there are, the smaller each is drawn.

import type { PieceId } from "../board/squares.js";
import { type Mark, type MarkFields, type MarkOf, marksOf } from "./marks.js";
import { colourOf, type PaintContext } from "./paint.js";
import { type Segment, type Shape, straight } from "./shapes.js";
import { clamp, type Viewport } from "./viewport.js";

type Crowd = MarkFields["crowd"];

const MOST_FULL_SIZED = 8;
const MOST_DRAWN = 300;
/** Of the dots within this many pixels, one is drawn. */
const DOT_SPACING = 4;

const member = ({ side, glyph, role, squares }: Crowd, index: number): MarkOf<"piece"> => {
  const square = squares[index] ?? [0, 0];
  const small = squares.length > MOST_FULL_SIZED;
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

function dotsOf(context: PaintContext, crowd: Crowd, indices: number[]): Shape[] {
  const { view, theme } = context;
  const taken = new Set<number>();
  const path: Segment[] = [];
  for (const index of indices) {
    const [x, y] = view.point(crowd.squares[index] ?? [0, 0]);
    const spot = Math.round(x / DOT_SPACING) * 4096 + Math.round(y / DOT_SPACING);
    // A very short line with round ends is a dot.
    if (!taken.has(spot)) path.push(...straight([x, y], [x + 0.01, y]));
    taken.add(spot);
  }
  const lineWidth = clamp(view.scale * 0.55, 3, 20);
  return [
    { kind: "path", path, stroke: theme.paper, lineWidth: lineWidth + 1.5 },
    { kind: "path", path, stroke: colourOf(context, crowd.side), lineWidth },
  ];
}

/** Members as pieces, or as dots where there are too many. The one `inHand` is always a piece. */
export function drawnCrowds(context: PaintContext, marks: Mark[], inHand: PieceId | undefined) {
  const members: MarkOf<"piece">[] = [];
  const dots: Shape[] = [];
  for (const crowd of marksOf("crowd", marks)) {
    const indices = membersIn(context.view, crowd);
    if (indices.length <= MOST_DRAWN) {
      members.push(...indices.map((index) => member(crowd, index)));
    } else {
      dots.push(...dotsOf(context, crowd, indices));
      if (inHand?.role === crowd.role) members.push(member(crowd, inHand.index));
    }
  }
  return { members, dots };
}

/** All that can be picked up. */
export const membersInView = (view: Viewport, marks: Mark[]): MarkOf<"piece">[] =>
  marksOf("crowd", marks).flatMap((crowd) =>
    membersIn(view, crowd).map((index) => member(crowd, index)),
  );
