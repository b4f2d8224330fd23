// The pieces, as the project's own shapes in a 100×100 box.

import type { SideIndex } from "../engine/records.js";
import type { Square } from "../types.js";
import { css, deepen, mix } from "./colour.js";
import { circle, type Frame } from "./frame.js";
import { clamp, lerp, type Viewport } from "./viewport.js";

const BASE = "M27 80h46a4 4 0 0 1 4 4v5H23v-5a4 4 0 0 1 4-4z";

/** An outline to fill, and the lines to engrave in it. */
const SHAPES = {
  king: [
    `M47 4h6v7h7v6h-7v8c6 2 8 8 6 15 5-5 11-7 17-6 12 2 16 15 8 25-5 6-11 10-13 17H29c-2-7-8-11-13-17-8-10-4-23 8-25 6-1 12 1 17 6-2-7 0-13 6-15v-8h-7v-6h7z${BASE}`,
    "M41 41c4 6 7 13 9 23 2-10 5-17 9-23M28 68c14-5 30-5 44 0",
  ],
  knight: [
    `M30 76c0-14 13-18 17-31-4 4-10 5-14 7-3 2-4 8-10 7-5-1-10-5-9-10 2-6 10-14 13-22 2-4 5-7 8-8l1-12 11 8c22 0 32 23 27 61z${BASE}`,
    "M35 31h.6M20 49h.1M52 24c11 5 16 22 14 44",
  ],
  leaper: ["M50 8c3 26 16 39 42 42-26 3-39 16-42 42-3-26-16-39-42-42 26-3 39-16 42-42z", ""],
  target: ["M28 12h7v4c16-7 26 8 46 1v38c-20 7-30-8-46-1v34h-7z", ""],
} as const;

export type Shape = keyof typeof SHAPES;

/** A piece on the board. While a step blends in, it travels from `was`. */
export interface Token {
  side: SideIndex;
  shape: Shape;
  square: Square;
  was?: Square;
  /** Marks where a piece that is walking started. */
  ghost?: boolean;
  /** Makes room for another piece on the same square. */
  shared?: boolean;
}

export const tokenRadius = (view: Viewport): number =>
  clamp(view.scale * 0.6, 13, Math.max(24, view.scale * 0.44));

/** The centre of a token at rest. */
export function tokenPoint(view: Viewport, { square, side, shared }: Token): [number, number] {
  const [x, y] = view.point(square);
  return [x + (shared ? (side - 0.5) * tokenRadius(view) * 1.5 : 0), y];
}

export function drawToken(frame: Frame, token: Token, heldAt?: [number, number]): void {
  const { context, view, theme, tones, blend } = frame;
  let [x, y] = heldAt ?? tokenPoint(view, token);
  let radius = tokenRadius(view) * (heldAt ? 1.15 : token.ghost ? 0.8 : token.shared ? 0.88 : 1);
  if (token.was && !heldAt) {
    const hop = token.shape === "king" ? 0 : Math.sin(blend * Math.PI);
    x = lerp(view.x(token.was[0]), x, blend);
    y = lerp(view.y(token.was[1]), y, blend) - hop * Math.min(view.scale * 0.55, 36);
    radius *= 1 + hop * 0.16;
  }
  if (!heldAt && !view.covers(x, y, radius)) return;

  const tone = theme[tones[token.side]];
  const [disc, figure] = token.ghost
    ? [theme.paper, mix(theme.paper, tone, 0.85)]
    : [0xffffff, deepen(tone)];
  context.save();
  if (!token.ghost) {
    const ratio = context.getTransform().a;
    context.shadowColor = "#0006";
    context.shadowBlur = radius * ratio * (heldAt ? 0.7 : 0.3);
    context.shadowOffsetY = radius * ratio * 0.1;
  }
  circle(context, x, y, radius);
  context.fillStyle = css(figure);
  context.fill();
  context.shadowColor = "#0000";
  circle(context, x, y, radius * 0.9);
  context.fillStyle = context.strokeStyle = css(disc);
  context.fill();

  const [outline, engraving] = SHAPES[token.shape];
  context.translate(x, y);
  context.scale(radius / 66, radius / 66);
  context.translate(-50, -51);
  context.fillStyle = css(figure);
  context.fill(new Path2D(outline));
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = 4;
  context.stroke(new Path2D(engraving));
  context.restore();
}
