// Fits a flat graph into a box, with the largest names that do not touch.

import type { Diagram } from "../nodes.js";
import { type Box, type Point, widened } from "../viewport.js";
import { awayFrom, fontsFor, HALF_HEIGHT, largestFont, type Spots } from "./sizes.js";

/** In ems of the largest font. A small graph is not pulled apart to fill a large box. */
const LONGEST_LINE = 8;
/** How much more it may be pulled one way than the other. */
const MOST_DISTORTION = 1.7;
/** Room for a loop, or for the piece on a node. */
const MARGIN = 2.9;
/** With smaller names than these, lines give up their room first. */
const COMFORTABLE_FONT = 12.5;

export interface Flat extends Spots {
  /** What `positions` are percentages of. */
  field: Box;
}

function fitted(sketch: Point[], field: Box, longest: number): Point[] {
  const [width = 0, height = 0] = [0, 1].map((axis) =>
    Math.max(...sketch.map((point) => point[axis] ?? 0), 0.01),
  );
  const across = Math.min(field.width / width, longest);
  const down = Math.min(field.height / height, longest);
  const scaleX = Math.min(across, down * MOST_DISTORTION);
  const scaleY = Math.min(down, across * MOST_DISTORTION);
  return sketch.map(([x, y]) => [
    field.left + field.width / 2 + (x - width / 2) * scaleX,
    field.top + field.height / 2 + (y - height / 2) * scaleY,
  ]);
}

export function layFlat({ sketch, lines }: Diagram, stretches: number[], box: Box): Flat {
  const { points: drawn = [], moved = [] } = sketch ?? {};
  const widest = Math.max(...stretches);
  const roomForLines = lines.some(({ weight }) => weight !== undefined) ? 2.6 : 1.7;

  function withFont(font: number): Flat {
    const inner = widened(box, -Math.min(MARGIN * font, box.height / 2));
    const field = {
      ...inner,
      left: inner.left + widest * font,
      width: inner.width - 2 * widest * font,
    };
    return {
      font,
      field,
      points: fitted(drawn, field, LONGEST_LINE * largestFont(box) + 2 * widest * font),
    };
  }

  function isClear({ font, points, field }: Flat): boolean {
    const least = font * (2 * HALF_HEIGHT + (font > COMFORTABLE_FONT ? roomForLines : 0.8));
    const areApart = (one: number, other: number) => {
      const stretch = ((stretches[one] ?? 0) + (stretches[other] ?? 0)) * font;
      return (
        other >= one || awayFrom(points[one] as Point, stretch, points[other] as Point) >= least
      );
    };
    const hasRoom = field.width > 0 && field.height > 0;
    return hasRoom && points.every((_, one) => points.every((_, other) => areApart(one, other)));
  }

  // Nodes that were moved do not count, or every name would shrink as one is dragged past another.
  const flat = withFont(fontsFor(box).find((font) => isClear(withFont(font))) ?? 1);
  const { left, top, width, height } = flat.field;
  for (const [[node], x, y] of moved)
    flat.points[node] = [left + (width * x) / 100, top + (height * y) / 100];
  return flat;
}
