// The pieces, as the project's own drawings in a 100×100 box.

import { deepen, mix } from "./colour.js";
import type { Glyph, MarkFields } from "./marks.js";
import { courseOf, eased, isLeap, pointOn } from "./motion.js";
import { haloed, type PaintContext } from "./paint.js";
import { circle, type Shape } from "./shapes.js";
import { clamp, type Point, type Viewport } from "./viewport.js";

type Piece = MarkFields["piece"];

const BASE = "M27 80h46a4 4 0 0 1 4 4v5H23v-5a4 4 0 0 1 4-4z";

/** An outline to fill and the lines to engrave in it, or strokes alone. */
const GLYPHS: Record<Glyph, [outline: string, lines: string]> = {
  king: [
    `M47 4h6v7h7v6h-7v8c6 2 8 8 6 15 5-5 11-7 17-6 12 2 16 15 8 25-5 6-11 10-13 17H29c-2-7-8-11-13-17-8-10-4-23 8-25 6-1 12 1 17 6-2-7 0-13 6-15v-8h-7v-6h7z${BASE}`,
    "M41 41c4 6 7 13 9 23 2-10 5-17 9-23M28 68c14-5 30-5 44 0",
  ],
  knight: [
    `M30 76c0-14 13-18 17-31-4 4-10 5-14 7-3 2-4 8-10 7-5-1-10-5-9-10 2-6 10-14 13-22 2-4 5-7 8-8l1-12 11 8c22 0 32 23 27 61z${BASE}`,
    "M35 31h.6M20 49h.1M52 24c11 5 16 22 14 44",
  ],
  leaper: ["M50 8c3 26 16 39 42 42-26 3-39 16-42 42-3-26-16-39-42-42 26-3 39-16 42-42z", ""],
  // The character for a horse, as on a xiangqi piece.
  horse: ["", "M29 21h37l-4 32M37 33l-3 20h43c0 26-3 29-15 27M22 67h39"],
  runner: [
    "",
    "M61 20h.1m-3-2 6 1-3 5zM28 43l13-8 14 3 7 12 13 2M55 38 44 58l15 9-4 16M44 58l-7 12H22",
  ],
  fire: [
    "M52 8c1 20 26 30 26 54a28 28 0 0 1-56 0c0-10 4-17 10-23 1 6 3 9 6 11-1-16 3-31 14-42z",
    "M41 72c-1-7 6-10 9-17 3 7 10 10 9 17a9 9 0 0 1-18 0",
  ],
  target: ["M28 12h7v4c16-7 26 8 46 1v38c-20 7-30-8-46-1v34h-7z", ""],
};

export const pieceRadius = ({ scale, seatRadius }: Viewport, small = false): number =>
  seatRadius ??
  (small ? Math.max(scale * 0.45, 6) : clamp(scale * 0.6, 11, Math.max(24, scale * 0.44)));

/** The centre of a piece at rest. */
export function piecePoint(view: Viewport, { square, role, shared }: Piece): Point {
  const [x, y] = view.seat(square);
  if (!shared) return [x, y];
  // On an edge square the pair moves inwards, so that neither is cut off.
  const shift = 0.75 * pieceRadius(view);
  const { left, width } = view.area;
  const room = view.scale / 2 + shift;
  const middle = view.zoomed || width < 2 * room ? x : clamp(x, left + room, left + width - room);
  return [middle + (role ? shift : -shift), y];
}

export function selection(context: PaintContext, mark: Piece): Shape[] {
  const { view, theme } = context;
  if (!mark.selected) return [];
  const ring = circle(piecePoint(view, mark), pieceRadius(view, mark.small) + 4);
  return haloed(context, ring, theme.ink, 2);
}

function drawnRadius(view: Viewport, { heldAt, ghost, shared, small }: Piece): number {
  if (heldAt) return pieceRadius(view) * 1.15;
  const radius = pieceRadius(view, small);
  if (ghost) return radius * 0.8;
  return shared ? radius * 0.88 : radius;
}

export function piece(context: PaintContext, mark: Piece): Shape[] {
  const { view } = context;
  const { travel, heldAt } = mark;
  const point = heldAt ?? piecePoint(view, mark);
  if (!travel || heldAt) return pieceAt(context, mark, point);
  const { from, vanishes } = travel;
  const share = eased(travel.grown);
  const [start, control] = courseOf(view, from, mark.square);
  const swell = isLeap(from, mark.square) ? 1 + Math.sin(share * Math.PI) * 0.16 : 1;
  const size = vanishes ? swell * (1 - share ** 3) : swell;
  return pieceAt(context, mark, pointOn([start, control, point], share), size);
}

export function pieceAt(
  { view, theme, tones }: PaintContext,
  mark: Piece,
  [x, y]: Point,
  size = 1,
): Shape[] {
  const { side, glyph, ghost, heldAt, small } = mark;
  const radius = drawnRadius(view, mark) * size;
  if (!radius || (!heldAt && !view.covers(x, y, radius))) return [];

  const tone = theme[tones[side]];
  const disc = ghost ? theme.paper : 0xffffff;
  const figure = ghost ? mix(theme.paper, tone, 0.85) : deepen(tone);
  const blur = radius * (heldAt ? 0.7 : 0.3);
  const shadow = ghost || small ? undefined : { blur, drop: radius * 0.1 };
  const [outline, lines] = GLYPHS[glyph];
  const scale = radius / 66;
  // Drawn around the origin, so that a moving piece has the same markup in each frame of an SVG.
  const shapes: Shape[] = [
    { ...circle([0, 0], radius), fill: figure, shadow },
    { ...circle([0, 0], radius * 0.9), fill: disc },
    {
      kind: "group",
      transform: [-50 * scale, -51 * scale, scale],
      shapes: [
        { kind: "path", path: outline, fill: figure },
        { kind: "path", path: lines, stroke: outline ? disc : figure, lineWidth: outline ? 4 : 9 },
      ],
    },
  ];
  return [{ kind: "group", transform: [x, y, 1], shapes }];
}
