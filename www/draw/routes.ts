// Routes, and marks on single squares.

import { type SideIndex, squareAt } from "../engine/records.js";
import type { Square } from "../types.js";
import { sameSquare } from "../words/names.js";
import { css, deepen, inkOn, isLight, mix } from "./colour.js";
import { circle, type Frame, setFont, strokeCased } from "./frame.js";
import { clamp } from "./viewport.js";

/** A route's squares by move number. Long routes stay in their typed array. */
export interface Route {
  length: number;
  at(move: number): Square;
}

export const routeOf = (indices: Uint32Array, width: number): Route => ({
  length: indices.length,
  at: (move) => squareAt(indices[move] ?? 0, width),
});

export const listedRoute = (squares: Square[]): Route => ({
  length: squares.length,
  at: (move) => squares[move] ?? [0, 0],
});

/** Whether a move takes back the one before it, only to pass time. */
export const isIdle = (route: Route, move: number): boolean =>
  move > 1 && move < route.length && sameSquare(route.at(move - 2), route.at(move));

const MOST_POINTS = 6000;

/** A side's colour, made strong enough to draw lines over its own squares. */
export const lineColour = ({ theme, tones }: Frame, side: SideIndex): number =>
  isLight(theme.paper) ? deepen(theme[tones[side]]) : mix(theme[tones[side]], 0xffffff, 0.3);

/** A `faint` route is a dotted hint. The others number their squares where there is room. */
export function drawRoute(frame: Frame, route: Route, side: SideIndex, faint = false): void {
  const { context, view, theme } = frame;
  const colour = lineColour(frame, side);
  const width = clamp(view.scale * 0.09, route.length > 2000 ? 1 : 2, 6);
  const beads: [move: number, x: number, y: number, size: number][] = [];
  const end = route.at(route.length - 1);
  const margin = 8 * view.scale;
  // A very long route is thinned, but never by more than a few pixels' worth of moves.
  const thinning = clamp(Math.floor(route.length / MOST_POINTS), 1, Math.ceil(8 / view.scale));
  const pointAt = (move: number) => view.point(route.at(clamp(move, 0, route.length - 1)));
  let [lastX, lastY] = pointAt(0);
  context.beginPath();
  context.moveTo(lastX, lastY);
  for (let move = thinning; move < route.length - 1 + thinning; move += thinning) {
    const [x, y] = pointAt(move);
    if (view.covers(x, y, margin)) {
      // An idle move retraces the one before, so it bows aside and carries its number on the bow.
      const bow = isIdle(route, move)
        ? Math.min(0.45, (0.5 * view.scale) / Math.hypot(x - lastX, y - lastY))
        : 0;
      const bend = (amount: number): [number, number] => [
        (x + lastX) / 2 + (y - lastY) * amount,
        (y + lastY) / 2 - (x - lastX) * amount,
      ];
      context.quadraticCurveTo(...bend(2 * bow), x, y);
      if (bow ? !isIdle(route, move - 2) : !sameSquare(route.at(move), end)) {
        beads.push(bow ? [move, ...bend(bow), 0.62] : [move, x, y, 1]);
      }
    } else {
      context.moveTo(x, y);
      // No move is longer than 7 squares, so the next few are out of view too.
      const { left, top, width: across, height } = view.area;
      const away = Math.max(left - x, x - left - across, top - y, y - top - height) - margin;
      const skip = Math.floor(away / (7 * Math.max(view.cell.width, view.cell.height)));
      move += Math.max(0, skip - thinning);
    }
    [lastX, lastY] = [x, y];
  }
  if (faint) context.setLineDash([0.1, width * 2.2]);
  strokeCased(frame, colour, width);
  context.setLineDash([]);
  if (faint || view.scale < 18 || route.length > 1000) return;

  for (const [move, x, y, size] of beads) {
    const radius = Math.min(view.scale * 0.3 + 2, 24) * size;
    setFont(frame, radius * (route.length > 100 ? 0.9 : 1.2), 700);
    circle(context, x, y, radius);
    // A hollow bead labels a move; a full one is a square that the piece lands on.
    const hollow = size < 1;
    strokeCased(frame, colour, hollow ? 3 : 0.5);
    context.fillStyle = css(hollow ? theme.paper : colour);
    context.fill();
    context.fillStyle = css(hollow ? colour : inkOn(colour));
    context.fillText(String(move), x, y + radius * 0.4);
  }
}

/** The ring that picks out a meeting. It closes in as the step blends. */
export function drawRing(frame: Frame, square: Square, blend: number): void {
  const { context, view, theme } = frame;
  const radius =
    clamp(view.scale * 0.6 + 4, 11, Math.max(28, view.scale * 0.5)) * (2.5 - 1.5 * blend);
  context.globalAlpha = blend;
  circle(context, ...view.point(square), radius);
  strokeCased(frame, theme.meeting, clamp(view.scale * 0.08, 2, 5));
  context.globalAlpha = 1;
}

export function outlineSquare(frame: Frame, square: Square, colour: number, width = 2): void {
  const { context, view } = frame;
  const [x, y] = view.point(square);
  const size = Math.max(view.scale, 8);
  context.beginPath();
  context.roundRect(x - size / 2, y - size / 2, size, size, size * 0.14);
  strokeCased(frame, colour, width);
}
