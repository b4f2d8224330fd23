// The answer, standing on the square where the search ends.

import { inkOn } from "./colour.js";
import type { MarkFields } from "./marks.js";
import { during } from "./motion.js";
import { fontOf, type PaintContext } from "./paint.js";
import { pieceRadius } from "./pieces.js";
import { BASELINE_DROP, circle, type Shape } from "./shapes.js";
import { clamp, type Point } from "./viewport.js";

/** When each ripple sets out, and how long it lasts, as shares of the pulse. */
const RIPPLES = [0, 0.16, 0.32];
const RIPPLE_LIFE = 0.6;

/** It swells past its size, and settles. */
const popped = (share: number): number => 1 + 2.9 * (share - 1) ** 3 + 1.9 * (share - 1) ** 2;

/** It stands `aside`, on the square's corner, where a piece or a number needs the middle. */
export function answer(
  context: PaintContext,
  { square, value, grown }: MarkFields["answer"],
  aside: boolean,
): Shape[] {
  const { view, theme, device } = context;
  const centre = view.point(square);
  if (!grown || !view.covers(...centre)) return [];
  const full = pieceRadius(view);
  const ripples = RIPPLES.flatMap((start): Shape[] => {
    const age = during(grown, start, start + RIPPLE_LIFE);
    if (age === 0 || age === 1) return [];
    const ring = circle(centre, full * (1 + 4.5 * (1 - (1 - age) ** 2)));
    return [{ ...ring, stroke: theme.meeting, lineWidth: 1 + 3 * (1 - age), opacity: 1 - age }];
  });

  const radius = aside ? Math.max(9, view.seatRadius ?? full * 0.62) : full;
  const text = String(value);
  const font = fontOf(theme, radius * 1.12, 750);
  const halfWidth = Math.max(radius, device.measure(text, font) / 2 + radius * 0.28);
  const { left, top, width } = view.area;
  const isAtTop = centre[1] - full - radius < top;
  const shift = view.seatRadius ? view.scale * 0.48 : full * 0.9;
  const [x, y]: Point = aside
    ? [centre[0] + view.stretch(square) + shift, centre[1] + (isAtTop ? shift : -shift)]
    : centre;
  const pill = (margin: number, fill: number): Shape => ({
    kind: "rect",
    left: -halfWidth - margin,
    top: -radius - margin,
    width: 2 * (halfWidth + margin),
    height: 2 * (radius + margin),
    radius: radius + margin,
    fill,
  });
  const shapes: Shape[] = [
    pill(1.5, theme.paper),
    pill(0, theme.meeting),
    { kind: "text", text, x: 0, y: font.size * BASELINE_DROP, font, fill: inkOn(theme.meeting) },
  ];
  const inset = halfWidth - Math.min(radius, 4);
  const within = aside ? clamp(x, left + inset, left + width - inset) : x;
  return [
    ...ripples,
    { kind: "group", transform: [within, y, popped(during(grown, 0, 0.25))], shapes },
  ];
}
