// The walls, and behind each front the calm region that the chequer shows through.

import { SIDES } from "../board/squares.js";
import { mix } from "./colour.js";
import { during } from "./motion.js";
import { type PaintContext, snapper } from "./paint.js";
import type { Segment, Shape } from "./shapes.js";
import { type Change, type Presence, presenceOf } from "./tile.js";

/** How much ink a dark square has. */
const CHEQUER = 0.05;
/** How much of a front's colour lies under it. It continues the shades behind it. */
const UNDER_FRONT = 0.42;

export const shadeOf = ({ theme }: PaintContext, { colour, front }: Presence): number =>
  front ? mix(theme.paper, colour, UNDER_FRONT) : colour;

export function ground(context: PaintContext, { before, now, shaded }: Change): Shape[] {
  const { view, theme } = context;
  const half = view.scale / 2;
  // Edges on device pixels leave no seams.
  const snap = snapper(context);
  // A square takes its colour as its traveller lands.
  const landed = during(shaded, 0.6, 1);
  const shapes: Shape[] = [];
  for (const [index, tile] of now.entries()) {
    const [x, y] = view.point(tile.square);
    const left = snap(x - half);
    const top = snap(y - half);
    const right = snap(x + half);
    const bottom = snap(y + half);
    const box = { left, top, width: right - left, height: bottom - top };
    const isDark = (tile.square[0] + tile.square[1]) % 2 === 0;
    const chequered = (colour: number) => (isDark ? mix(colour, theme.ink, CHEQUER) : colour);

    const old = before[index];
    const halves = SIDES.map((side) => {
      // A square that both sides have reached is split along its diagonal.
      const [from, to] = [old, tile].map((each) => presenceOf(each, side) ?? each?.presences[0]);
      const colourOf = (presence?: Presence) =>
        presence ? shadeOf(context, presence) : theme.paper;
      return mix(colourOf(from), colourOf(to), from?.side === to?.side ? shaded : landed);
    });
    const [upper = 0, lower = 0] = halves;
    const fill = tile.wall ? theme.wall : chequered(upper);
    if (fill !== theme.paper) shapes.push({ kind: "rect", ...box, fill });
    if (lower === upper) continue;
    const path: Segment[] = [
      ["move", left, bottom],
      ["line", right, top],
      ["line", right, bottom],
    ];
    shapes.push({ kind: "path", path, fill: chequered(lower) });
  }
  return shapes;
}
