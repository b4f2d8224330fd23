// Routes, and marks on single squares.

import { type SideIndex, squareAt } from "../engine/records.js";
import type { Square } from "../types.js";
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

const MOST_POINTS = 6000;

/** A side's colour, made strong enough to draw lines over its own squares. */
export const lineColour = ({ theme, tones }: Frame, side: SideIndex): number =>
  isLight(theme.paper) ? deepen(theme[tones[side]]) : mix(theme[tones[side]], 0xffffff, 0.3);

/** A `faint` route is a dotted hint. The others number their squares where there is room. */
export function drawRoute(frame: Frame, route: Route, side: SideIndex, faint = false): void {
  const { context, view } = frame;
  const colour = lineColour(frame, side);
  const width = clamp(view.scale * 0.09, route.length > 2000 ? 1 : 2, 6);
  const beads: [number, number, number][] = [];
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
      const [backX, backY] = pointAt(move - 2);
      const [onX, onY] = pointAt(move + 1);
      const idle = (move > 1 && backX === x && backY === y) || (onX === lastX && onY === lastY);
      // Idle moves retrace an edge, so they bow to either side of it.
      const bow = idle ? 0.4 : 0;
      context.quadraticCurveTo(
        (x + lastX) / 2 + (y - lastY) * bow,
        (y + lastY) / 2 - (x - lastX) * bow,
        x,
        y,
      );
      if (move < route.length - 1 && !(move > 1 && backX === x && backY === y))
        beads.push([move, x, y]);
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

  const radius = view.scale * 0.3 + 2;
  setFont(frame, radius * (route.length > 100 ? 0.9 : 1.15), 700);
  for (const [move, x, y] of beads) {
    circle(context, x, y, radius);
    strokeCased(frame, colour, 0.5);
    context.fillStyle = css(colour);
    context.fill();
    context.fillStyle = css(inkOn(colour));
    context.fillText(String(move), x, y + radius * 0.4);
  }
}

/** The ring that picks out a meeting. It closes in as the step blends. */
export function drawRing(frame: Frame, square: Square, blend: number): void {
  const { context, view, theme } = frame;
  const radius = Math.max(view.scale * 0.72, 11) * (2.5 - 1.5 * blend);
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
