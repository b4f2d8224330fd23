import type { Pair } from "../engine/records.js";
import type { Tone } from "../words/phrase.js";
import { css, type Theme } from "./colour.js";
import type { Viewport } from "./viewport.js";

/** Everything that one picture of one board depends on. */
export interface Frame {
  context: CanvasRenderingContext2D;
  view: Viewport;
  theme: Theme;
  tones: Pair<Tone>;
  step: number;
  /** How far the change from the step before has come, from 0 to 1. */
  blend: number;
}

export function setFont(
  { context, theme }: Pick<Frame, "context" | "theme">,
  size: number,
  weight = 400,
): void {
  context.font = `${weight} ${size}px ${theme.fontFamily}`;
}

/** Strokes the current path over a paper-coloured casing, so that it reads on any square. */
export function strokeCased({ context, theme }: Frame, colour: number, width: number): void {
  context.lineCap = context.lineJoin = "round";
  context.strokeStyle = css(theme.paper);
  context.lineWidth = width * 1.4 + 1.5;
  context.stroke();
  context.strokeStyle = css(colour);
  context.lineWidth = width;
  context.stroke();
}

export function circle(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Rounds a position to the nearest device pixel. */
export function pixelSnapper(context: CanvasRenderingContext2D): (position: number) => number {
  const ratio = context.getTransform().a;
  return (position) => Math.round(position * ratio) / ratio;
}

export function clipToBoard({ context, view: { area } }: Frame, draw: () => void): void {
  const snap = pixelSnapper(context);
  context.save();
  context.beginPath();
  // A clip on whole device pixels is much cheaper than one that needs smoothing.
  const [left, top] = [snap(area.left), snap(area.top)];
  context.rect(left, top, snap(area.left + area.width) - left, snap(area.top + area.height) - top);
  context.clip();
  draw();
  context.restore();
}
