// What the tools draw over the squares. Each mark has a sign as well as a colour.

import { css, inkOn, isLight, mix } from "../draw/colour.js";
import { circle, type Frame, strokeCased } from "../draw/frame.js";
import { lineColour, outlineSquare } from "../draw/routes.js";
import { clamp, lerp } from "../draw/viewport.js";
import type { TurnRecord } from "../engine/records.js";
import type { Pane } from "../scenes/scene.js";
import type { Square } from "../types.js";

/** Strokes inside a circle of radius 10. */
const SIGNS = {
  new: "M-5 0h10M0-5v10",
  seen: "M-4.5-2.6h9M-4.5 2.6h9",
  blocked: "m-4-4 8 8m0-8-8 8",
  right: "m-5 0 3.5 4L5-4",
  missed: "M0-5.5v6M0 5v.1",
};

/** Smaller squares have no room for a badge. */
const SMALLEST_BADGED = 12;

export const alarmColour = ({ theme }: Frame): number =>
  isLight(theme.paper) ? 0x1e26b3 : 0x949dff;

/** A small disc in a square's top right corner, clear of its number. */
export function drawBadge(
  frame: Frame,
  square: Square,
  sign: keyof typeof SIGNS,
  colour: number,
): void {
  const { context, view } = frame;
  const [x, y] = view.point(square);
  const roomy = view.scale >= SMALLEST_BADGED;
  const radius = roomy ? clamp(view.scale * 0.19, 5, 16) : Math.max(view.scale * 0.3, 1.5);
  const shift = roomy ? view.scale / 2 - radius * 0.95 : 0;
  context.save();
  context.translate(x + shift, y - shift);
  circle(context, 0, 0, radius);
  strokeCased(frame, colour, 0.5);
  context.fillStyle = css(colour);
  context.fill();
  if (roomy) {
    context.scale(radius / 10, radius / 10);
    context.strokeStyle = css(inkOn(colour));
    context.lineWidth = 2.6;
    context.stroke(new Path2D(SIGNS[sign]));
  }
  context.restore();
}

/** A move, drawn short at both ends so that the numbers stay readable. */
export function drawMove(
  frame: Frame,
  from: Square,
  to: Square,
  colour: number,
  faint: boolean,
  grown = 1,
): void {
  const { context, view } = frame;
  const [[fromX, fromY], [toX, toY]] = [view.point(from), view.point(to)];
  const inset = (view.scale * 0.3) / Math.hypot(toX - fromX, toY - fromY);
  const width = clamp(view.scale * (faint ? 0.035 : 0.055), 1.2, 4);
  context.beginPath();
  for (const share of [inset, lerp(inset, 1 - inset, grown)])
    context.lineTo(lerp(fromX, toX, share), lerp(fromY, toY, share));
  if (faint) context.setLineDash([width, width * 3]);
  strokeCased(frame, colour, width);
  context.setLineDash([]);
}

/** A student's mark on a square, or a square that they left out. */
export function markSquare(
  frame: Frame,
  square: Square,
  sign: "right" | "blocked" | "missed" | "chosen",
  colour: number,
): void {
  const { context, view } = frame;
  const [x, y] = view.point(square);
  const size = Math.max(view.scale * 0.86, 6);
  const width = clamp(view.scale * 0.05, 1.5, 3);
  context.beginPath();
  context.roundRect(x - size / 2, y - size / 2, size, size, size * 0.2);
  context.fillStyle = context.strokeStyle = css(colour);
  context.globalAlpha = sign === "missed" ? 0 : 0.22;
  context.fill();
  context.globalAlpha = 1;
  context.lineWidth = width;
  context.setLineDash(sign === "missed" ? [width * 2, width * 2] : []);
  context.stroke();
  context.setLineDash([]);
  if (sign !== "chosen")
    drawBadge(frame, square, sign, sign === "missed" ? frame.theme.ink : colour);
}

/** Veils the board, but for some squares. */
function spotlight({ context, view, theme }: Frame, squares: Square[]): void {
  const { area, scale } = view;
  if (scale < SMALLEST_BADGED) return;
  context.beginPath();
  context.rect(area.left, area.top, area.width, area.height);
  for (const [x, y] of squares.map((square) => view.point(square)))
    context.rect(x - scale / 2, y - scale / 2, scale, scale);
  context.fillStyle = css(theme.paper);
  context.globalAlpha = 0.36;
  context.fill("evenodd");
  context.globalAlpha = 1;
}

/** The square just taken from a queue, and what became of each of its moves. */
export function drawTurn(frame: Frame, { side, square, moves }: TurnRecord): void {
  const { context, theme, blend } = frame;
  const colours = {
    new: lineColour(frame, side),
    seen: mix(theme.paper, theme.ink, 0.66),
    blocked: alarmColour(frame),
  };
  spotlight(frame, [square, ...moves.map(([landing]) => landing)]);
  for (const [landing, verdict] of moves)
    drawMove(frame, square, landing, colours[verdict], verdict !== "new", blend);
  outlineSquare(frame, square, theme.ink, clamp(frame.view.scale * 0.06, 2, 4));
  context.globalAlpha = blend;
  for (const [landing, verdict] of moves) drawBadge(frame, landing, verdict, colours[verdict]);
  context.globalAlpha = 1;
}

/** The same pane, with more drawn on top. */
export const overlaid = (pane: Pane, draw: (frame: Frame) => void): Pane => ({
  ...pane,
  overlay(frame) {
    pane.overlay(frame);
    frame.context.globalAlpha = 1;
    draw(frame);
  },
});
