// Routes, which number their squares where there is room.

import { isIdle, type Route, sameSquare } from "../board/squares.js";
import { inkOn } from "./colour.js";
import type { MarkFields } from "./marks.js";
import { courseOf, isLeap } from "./motion.js";
import { isUnnumbered } from "./numbers.js";
import { colourOf, fontOf, haloed, type PaintContext } from "./paint.js";
import { circle, type Segment, type Shape } from "./shapes.js";
import { SMALLEST_TILE } from "./squares.js";
import { clamp, type Point, type Viewport } from "./viewport.js";

const MOST_POINTS = 6000;
/** In pixels to a square. Below it, arcs would only blur the line. */
const SMALLEST_ARC = 5;

/** A hollow bead labels a move; a full one is a square that the piece lands on. */
type Bead = [move: number, centre: Point, hollow: boolean];

function follow(view: Viewport, route: Route): { path: Segment[]; beads: Bead[] } {
  const end = route.at(route.length - 1);
  // A move may cross the view from one side of it to the other.
  const margin = (Number.isFinite(route.reach) ? Math.max(8, route.reach) : 8) * view.scale;
  // A very long route is thinned, but never by more than a few pixels' worth of moves.
  const thinning = clamp(Math.floor(route.length / MOST_POINTS), 1, Math.ceil(8 / view.scale));
  const pointAt = (move: number) => view.point(route.at(clamp(move, 0, route.length - 1)));
  let [lastX, lastY] = pointAt(0);
  const path: Segment[] = [["move", lastX, lastY]];
  const beads: Bead[] = [];
  for (let move = thinning; move < route.length - 1 + thinning; move += thinning) {
    const [x, y] = pointAt(move);
    if (!view.covers(x, y, margin)) {
      path.push(["move", x, y]);
      // No move is longer than the route's reach, so the next few are out of view too.
      const { left, top, width, height } = view.area;
      const away = Math.max(left - x, x - left - width, top - y, y - top - height) - margin;
      const skip = Math.floor(away / (route.reach * Math.max(view.cell.width, view.cell.height)));
      move += Math.max(0, skip - thinning);
    } else if (isIdle(route, move)) {
      // An idle move retraces the one before, so it bows aside and carries its number on the bow.
      const bow = Math.min(0.45, (0.5 * view.scale) / Math.hypot(x - lastX, y - lastY));
      const bend = (amount: number): Point => [
        (x + lastX) / 2 + (y - lastY) * amount,
        (y + lastY) / 2 - (x - lastX) * amount,
      ];
      path.push(["curve", ...bend(2 * bow), x, y]);
      if (!isIdle(route, move - 2)) beads.push([move, bend(bow), true]);
    } else {
      const from = route.at(move - thinning);
      const arcs = thinning === 1 && view.scale >= SMALLEST_ARC && isLeap(from, route.at(move));
      path.push(
        arcs ? ["curve", ...courseOf(view, from, route.at(move))[1], x, y] : ["line", x, y],
      );
      if (!sameSquare(route.at(move), end)) beads.push([move, [x, y], false]);
    }
    lastX = x;
    lastY = y;
  }
  return { path, beads };
}

export function route(context: PaintContext, mark: MarkFields["route"]): Shape[] {
  const { view, theme } = context;
  const { side, faint, grown, spares } = mark;
  const { length } = mark.route;
  const colour = colourOf(context, side);
  const width = clamp(view.scale * 0.09, length > 2000 ? 1 : 2, 6);
  const { path, beads } = follow(view, mark.route);
  const dash = faint ? [0.1, width * 2.2] : undefined;
  const shapes = haloed(context, { kind: "path", path }, colour, width, dash);

  // Beads count moves, which would mislead where the squares show the order of visits.
  const counted = !isUnnumbered(context) && context.numbers !== "order";
  const beaded = !faint && !mark.bare && view.scale >= SMALLEST_TILE && length <= 1000;
  const numbered = beaded && counted && view.scale >= 18;
  const dotted = beaded && !numbered && context.numbers !== "order";
  for (const [, centre, hollow] of dotted ? beads : []) {
    if (!hollow)
      shapes.push({
        ...circle(centre, width * 1.35),
        fill: theme.paper,
        stroke: colour,
        lineWidth: width * 0.8,
      });
  }
  for (const [move, [x, y], hollow] of numbered ? beads : []) {
    const radius = Math.min(view.scale * 0.3 + 2, 24) * (hollow ? 0.62 : 1);
    const disc = circle([x, y], radius);
    const text = String(mark.label?.(move) ?? move);
    const font = fontOf(theme, radius * (length > 100 || text.length > 2 ? 0.9 : 1.2), 700);
    const fill = hollow ? colour : inkOn(colour);
    shapes.push(
      ...haloed(context, disc, colour, hollow ? 3 : 0.5),
      { ...disc, fill: hollow ? theme.paper : colour },
      { kind: "text", text, x, y: y + radius * 0.4, font, fill, maxWidth: radius * 1.8 },
    );
  }
  const hole = spares && view.scale > 24 && circle(view.point(spares), view.scale * 0.46);
  const clip = hole ? { kind: "cutout" as const, box: view.area, holes: [hole] } : undefined;
  return [{ kind: "group", shapes, opacity: grown, clip }];
}
