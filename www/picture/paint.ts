import type { Pair, SideIndex } from "../board/squares.js";
import type { Numbers } from "../settings/schema.js";
import type { Tone } from "../words/phrase.js";
import { deepen, isLight, mix, type Theme } from "./colour.js";
import type { Device, Font, Outline, Shape } from "./shapes.js";
import type { Box, Viewport } from "./viewport.js";

/** All that turns the marks of one board into shapes. */
export interface PaintContext {
  view: Viewport;
  theme: Theme;
  tones: Pair<Tone>;
  device: Device;
  numbers: Numbers;
}

/** The colour of a mark: that of a side, or one by name. */
export type Ink = SideIndex | "ink" | "muted" | "meeting" | "alarm";

export const alarmOn = (theme: Theme): number => (isLight(theme.paper) ? 0x1e26b3 : 0x949dff);

/** A tone with enough contrast for lines and text over squares of that tone. */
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

/** The room that a title takes, in ems. */
export const TITLE_HEIGHT = 1.7;

/** A title centred above a box. */
export const titleAbove = (theme: Theme, text: string, box: Box, maxWidth = box.width): Shape => ({
  kind: "text",
  text,
  x: box.left + box.width / 2,
  y: box.top - theme.fontSize * 0.6,
  font: fontOf(theme, theme.fontSize * 0.92, 600),
  fill: theme.ink,
  maxWidth,
});

/** A line over a wider, paper-coloured one, so that it shows on any square. */
export const haloed = (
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
