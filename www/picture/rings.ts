// The two marks that every figure may put around a square.

import type { MarkFields } from "./marks.js";
import { colourOf, haloed, type PaintContext } from "./paint.js";
import { circle, type Shape, squareAround } from "./shapes.js";
import { clamp } from "./viewport.js";

/** It closes in as it grows. */
export function ring(context: PaintContext, { square, ink, grown }: MarkFields["ring"]): Shape[] {
  const { view } = context;
  if (!view.covers(...view.point(square))) return [];
  const radius = clamp(view.scale * 0.6 + 4, 11, Math.max(28, view.scale * 0.5));
  const line = circle(view.point(square), radius * (2.5 - 1.5 * grown));
  const shapes = haloed(context, line, colourOf(context, ink), clamp(view.scale * 0.08, 2, 5));
  return [{ kind: "group", opacity: grown, shapes }];
}

export function outline(context: PaintContext, { square, bold }: MarkFields["outline"]): Shape[] {
  const { view, theme } = context;
  const size = Math.max(view.scale, 8);
  const line = squareAround(view.point(square), size, size * 0.14);
  return haloed(context, line, theme.ink, bold ? clamp(view.scale * 0.06, 2, 4) : 2);
}
