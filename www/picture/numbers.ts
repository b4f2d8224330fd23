// The numbers on the squares, and which of them are shown.

import { type SideIndex, sameSquare } from "../board/squares.js";
import type { Square } from "../types.js";
import { inkOn } from "./colour.js";
import type { Numbering } from "./marks.js";
import { fontOf, type PaintContext } from "./paint.js";
import { BASELINE_DROP, type Shape } from "./shapes.js";

/** On a larger board the waves are the picture, and numbers would be noise. */
const MOST_NUMBERED = 150;
const SMALLEST_FONT = 8;

export interface Tile {
  wall: boolean;
  meeting: boolean;
  /** One for each side that has reached it. */
  presences: { side: SideIndex; distance: number; colour: number; front: boolean }[];
}

export interface Label {
  tile: Tile;
  square: Square;
}

export interface NumberChoice {
  number?: Numbering | undefined;
  pointed?: Square | undefined;
}

/** A crowded board numbers only its front. Once the wave has ended and has none, it numbers all. */
export function numbers(
  context: PaintContext,
  labels: Label[],
  hasFront: boolean,
  { number, pointed }: NumberChoice,
): Shape[] {
  const { view, theme } = context;
  if (context.numbers === "none") return [];
  const all = labels.flatMap(({ tile: { meeting, presences }, square }) =>
    presences.flatMap(({ side, distance, colour, front }) => {
      const value = number ? number(square, side) : distance;
      const bold = meeting || front;
      const split = presences.length > 1;
      const fill = inkOn(meeting ? theme.meeting : colour);
      return value === undefined ? [] : [{ value, square, side, bold, split, fill }];
    }),
  );
  // Whoever zooms in wants the detail.
  const sparse = context.numbers === "auto" && !view.zoomed && labels.length > MOST_NUMBERED;
  const shown =
    sparse && hasFront
      ? all.filter(({ bold, square }) => bold || sameSquare(square, pointed))
      : all;
  const { scale } = view;
  const digits = all.reduce((most, { value }) => Math.max(most, String(value).length), 1);
  const shapes: Shape[] = [];
  // Changing the font is slow, so the numbers of each font come together.
  for (const split of [false, true]) {
    const fontSize = split
      ? Math.min(28, 0.22 * scale + 3.5, (0.78 * scale) / digits)
      : Math.min(32, 0.28 * scale + 4.5, (1.3 * scale) / digits);
    if (fontSize < SMALLEST_FONT) continue;
    for (const bold of [false, true]) {
      const font = fontOf(theme, fontSize, bold ? 700 : 450);
      for (const { value, square, side, fill, ...style } of shown) {
        if (style.split !== split || style.bold !== bold) continue;
        const shift = split ? (side - 0.5) * scale * 0.4 : 0;
        const x = view.x(square[0]) + shift;
        const y = view.y(square[1]) + shift + fontSize * BASELINE_DROP;
        shapes.push({ kind: "text", text: String(value), x, y, font, fill });
      }
    }
  }
  return shapes;
}
