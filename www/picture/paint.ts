import type { Pair, SideIndex } from "../board/squares.js";
import type { Numbers } from "../settings/schema.js";
import type { Tone } from "../words/phrase.js";
import { deepen, isLight, mix, type Theme } from "./colour.js";
import type { Device, Font, Outline, Shape } from "./shapes.js";
import type { Viewport } from "./viewport.js";

/** All that turns the marks of one board into shapes. */
export interface PaintContext {
  view: Viewport;
  theme: Theme;
  tones: Pair<Tone>;
  device: Device;
  numbers: Numbers;
}

/** A side's colour, made strong enough for lines over its own squares, or a colour by its use. */
export type Ink = SideIndex | "ink" | "muted" | "meeting" | "alarm";

export const alarmOn = (theme: Theme): number => (isLight(theme.paper) ? 0x1e26b3 : 0x949dff);

export const strong = (theme: Theme, tone: Tone): number =>
  isLight(theme.paper) ? deepen(theme[tone]) : mix(theme[tone], 0xffffff, 0.3);

export function colourOf({ theme, tones }: PaintContext, ink: Ink): number {
  if (ink === "muted") return mix(theme.paper, theme.ink, 0.66);
  if (ink === "alarm") return alarmOn(theme);
  if (typeof ink === "string") return theme[ink];
  return strong(theme, tones[ink]);
}

export const fontOf = (theme: Theme, size: number, weight = 400): Font => ({
  family: theme.fontFamily,
  size,
  weight,
});

/** A line over a paper-coloured casing, so that it reads on any square. */
export const cased = (
  { theme }: PaintContext,
  outline: Outline,
  stroke: number,
  lineWidth: number,
  dash?: number[],
): Shape[] => [
  { ...outline, stroke: theme.paper, lineWidth: lineWidth * 1.4 + 1.5, dash },
  { ...outline, stroke, lineWidth, dash },
];

/** Rounds a position to the nearest device pixel. */
export const snapper =
  ({ device: { ratio } }: PaintContext) =>
  (position: number): number =>
    Math.round(position * ratio) / ratio;
