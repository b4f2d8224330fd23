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

export function clipToBoard({ context, view: { area } }: Frame, draw: () => void): void {
  context.save();
  context.beginPath();
  context.roundRect(area.left, area.top, area.width, area.height, 3);
  context.clip();
  draw();
  context.restore();
}
