// Legs of up to 10^15 moves, drawn exactly wherever the camera is.

import { css, inkOn } from "../../draw/colour.js";
import { circle, type Frame, setFont, strokeCased } from "../../draw/frame.js";
import { lineColour } from "../../draw/routes.js";
import { clamp } from "../../draw/viewport.js";
import type { Leg, Square } from "../../types.js";
import { grouped } from "../../words/phrase.js";

export const along = ([x, y]: Square, { move }: Leg, times: number): Square => [
  x + move[0] * times,
  y + move[1] * times,
];

/** Draws the first `share` of a leg, with its count. */
export function drawLeg(frame: Frame, start: Square, leg: Leg, share: number): void {
  const { context, view, theme } = frame;
  // Only the moves in view are drawn: a canvas cannot place a point 10^16 pixels away.
  const [low, high] = view.corners();
  let [first, last] = [0, Math.round(leg.times * share)];
  for (const axis of [0, 1] as const) {
    const moves = [low, high].map((corner) => (corner[axis] - start[axis]) / leg.move[axis]);
    first = Math.max(first, Math.floor(Math.min(...moves)) - 1);
    last = Math.min(last, Math.ceil(Math.max(...moves)) + 1);
  }
  if (first >= last) return;

  const colour = lineColour(frame, 0);
  const width = clamp(view.scale * 0.09, 3, 6);
  const point = (times: number) => view.point(along(start, leg, times));
  context.beginPath();
  context.moveTo(...point(first));
  context.lineTo(...point(last));
  strokeCased(frame, colour, width);
  context.fillStyle = css(colour);
  for (let times = first; times <= last; times += view.scale > 5 ? 1 : last - first) {
    circle(context, ...point(times), width * 1.2);
    context.fill();
  }

  const [[x0, y0], [x1, y1]] = [point(first), point(last)];
  if (share < 1 || Math.hypot(x1 - x0, y1 - y0) < 24) return;
  const label = `× ${grouped(leg.times)}`;
  const size = theme.fontSize * 0.85;
  setFont(frame, size, 650);
  const half = context.measureText(label).width / 2 + size * 0.6;
  // A short leg ends at the flag, which its label must not hide under.
  const x = clamp(
    Math.abs(x1 - x0) < 4 * half ? x0 - Math.sign(x1 - x0) * half * 0.5 : (x0 + x1) / 2,
    view.area.left + half,
    view.area.left + view.area.width - half,
  );
  // Rising and falling legs put their labels on opposite sides, which keeps neighbours apart.
  const y = (y0 + y1) / 2 + size * (leg.move[1] * leg.move[0] > 0 ? -1.5 : 1.5);
  context.beginPath();
  context.roundRect(x - half, y - size * 0.85, 2 * half, size * 1.7, size);
  context.fill();
  context.fillStyle = css(inkOn(colour));
  context.fillText(label, x, y + size * 0.36);
}
