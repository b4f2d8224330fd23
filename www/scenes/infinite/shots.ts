// Where the camera stands, and how it travels.

import type { Camera } from "../../board/squares.js";
import { type Box, lerp } from "../../picture/viewport.js";
import type { Square } from "../../types.js";

/** The closest view that holds all the points, with `margin` squares to spare. */
export function framing(points: Square[], box: Box, margin: number): Camera {
  const extent = (axis: 0 | 1): [number, number] => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values)];
  };
  const [left, width] = extent(0);
  const [bottom, height] = extent(1);
  const span = Math.max(
    width * 1.3 + 2 * margin,
    ((height * 1.3 + 2 * margin) * box.width) / box.height,
  );
  const anchor: Square = [left + Math.floor(width / 2), bottom + Math.floor(height / 2)];
  return { anchor, offset: [(width % 2) / 2, (height % 2) / 2], span };
}

/** A zoom at a steady rate, from `close` at 0 to `wide` at 1, that keeps the close view in sight. */
export function zoomBetween(close: Camera, wide: Camera, amount: number): Camera {
  if (amount >= 1) return wide;
  const span = close.span * (wide.span / close.span) ** amount;
  const share = wide.span === close.span ? amount : (span - close.span) / (wide.span - close.span);
  const offset = (axis: 0 | 1) =>
    lerp(close.offset[axis], wide.anchor[axis] - close.anchor[axis] + wide.offset[axis], share);
  return { anchor: close.anchor, offset: [offset(0), offset(1)], span };
}
