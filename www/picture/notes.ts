// Marks on single squares and moves. Each has a form as well as a colour.

import { squareAt } from "../board/squares.js";
import { grouped } from "../words/phrase.js";
import { inkOn } from "./colour.js";
import type { MarkFields, Sign } from "./marks.js";
import { colourOf, fontOf, haloed, type PaintContext } from "./paint.js";
import { circle, type Shape, squareAround, straight } from "./shapes.js";
import { clamp, distance, lerp, type Point } from "./viewport.js";

/** Strokes inside a circle of radius 10. */
const SIGNS: Record<Sign, string> = {
  new: "M-5 0h10M0-5v10",
  seen: "M-4.5-2.6h9M-4.5 2.6h9",
  blocked: "m-4-4 8 8m0-8-8 8",
  right: "m-5 0 3.5 4L5-4",
  missed: "M0-5.5v6M0 5v.1",
};

/** Smaller squares have no room for a badge. */
const SMALLEST_BADGED = 12;

/** A small disc in a square's top right corner, clear of its number, unless it is `centred`. */
export function badge(
  context: PaintContext,
  { square, sign, ink, grown, centred }: MarkFields["badge"],
): Shape[] {
  const { view } = context;
  const [centreX, y] = view.point(square);
  const x = centreX + view.stretch(square);
  const colour = colourOf(context, ink);
  const roomy = view.scale >= SMALLEST_BADGED;
  const radius = roomy ? clamp(view.scale * 0.19, 5, 16) : Math.max(view.scale * 0.3, 1.5);
  const shift = roomy && !centred ? view.scale / 2 - radius * 0.95 : 0;
  const disc = circle([x + shift, y - shift], radius);
  const shapes = [...haloed(context, disc, colour, 0.5), { ...disc, fill: colour }];
  if (roomy) {
    shapes.push({
      kind: "group",
      transform: [x + shift, y - shift, radius / 10],
      shapes: [{ kind: "path", path: SIGNS[sign], stroke: inkOn(colour), lineWidth: 2.6 }],
    });
  }
  return [{ kind: "group", opacity: grown, shapes }];
}

/** Drawn short at both ends, so that the numbers stay readable. */
export function move(
  context: PaintContext,
  { from, to, ink, faint, grown }: MarkFields["move"],
): Shape[] {
  const { view } = context;
  const start = view.point(from);
  const end = view.point(to);
  const at = (share: number): Point => [
    lerp(start[0], end[0], share),
    lerp(start[1], end[1], share),
  ];
  const inset = (view.scale * 0.3) / distance(start, end);
  const path = straight(at(inset), at(lerp(inset, 1 - inset, grown)));
  const width = clamp(view.scale * (faint ? 0.035 : 0.055), 1.2, 4);
  const dash = faint ? [width, width * 3] : undefined;
  return haloed(context, { kind: "path", path }, colourOf(context, ink), width, dash);
}

export function lines(context: PaintContext, { ends, ink }: MarkFields["lines"]): Shape[] {
  const { view } = context;
  const path = ends.flatMap(([from, to]) => straight(view.point(from), view.point(to)));
  const lineWidth = clamp(view.scale * 0.3, 5, 14);
  return [{ kind: "path", path, stroke: colourOf(context, ink), lineWidth }];
}

export function choice(
  context: PaintContext,
  { square, sign, ink }: MarkFields["choice"],
): Shape[] {
  const { view } = context;
  const colour = colourOf(context, ink);
  const size = Math.max(view.scale * 0.86, 6);
  const lineWidth = clamp(view.scale * 0.05, 1.5, 3);
  const box = squareAround(view.point(square), size, size * 0.2);
  const border = { ...box, stroke: colour, lineWidth };
  if (sign === "missed") {
    const dashed = { ...border, dash: [lineWidth * 2, lineWidth * 2] };
    return [dashed, ...badge(context, { square, sign, ink: "ink", grown: 1 })];
  }
  const tinted = [{ ...box, fill: colour, opacity: 0.22 }, border];
  if (sign === "chosen") return tinted;
  return [...tinted, ...badge(context, { square, sign, ink, grown: 1 })];
}

export function spotlight(
  { view, theme }: PaintContext,
  { squares }: MarkFields["spotlight"],
): Shape[] {
  if (view.scale < SMALLEST_BADGED) return [];
  const holes = squares.map((square) => squareAround(view.point(square), view.scale));
  return [{ kind: "cutout", box: view.area, holes, fill: theme.paper, opacity: 0.36 }];
}

/** A tag at the foot of each square that has been queued more than once. */
export function copies(
  context: PaintContext,
  { counts }: MarkFields["copies"],
  board = context.view.board,
): Shape[] {
  const { view, theme, device } = context;
  if (view.scale < 2 * SMALLEST_BADGED || !board) return [];
  const size = clamp(view.scale * 0.22, 8, 15);
  const fill = colourOf(context, "alarm");
  const font = fontOf(theme, size, 650);
  const shapes: Shape[] = [];
  for (const [index, count] of counts.entries()) {
    if (count <= 1) continue;
    const [x, y] = view.point(squareAt(index, board.width));
    if (!view.covers(x, y, view.scale)) continue;
    const text = `×${grouped(count)}`;
    const width = Math.min(device.measure(text, font) + size * 0.6, view.scale * 0.94);
    const height = size * 1.2;
    // A node has no room inside it.
    const top = y + view.scale * 0.46 - (view.seatRadius ? 0 : height);
    shapes.push(
      { kind: "rect", left: x - width / 2, top, width, height, radius: size * 0.4, fill },
      { kind: "text", text, x, y: top + size * 0.95, font, fill: inkOn(fill), maxWidth: width - 2 },
    );
  }
  return shapes;
}
