// The numbers on the squares, and which of them are shown.

import { type SideIndex, sameSquare } from "../board/squares.js";
import type { Square } from "../types.js";
import { inkOn } from "./colour.js";
import type { Numbering } from "./marks.js";
import { fontOf, type PaintContext } from "./paint.js";
import type { Shape } from "./shapes.js";

/** On a larger board the waves are the picture, and numbers would be noise. */
const MOST_NUMBERED = 150;

export interface Tile {
  wall: boolean;
  meeting: boolean;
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

/** A wave that has run dry has no front. */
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
  const size = view.scale;
  const digits = all.reduce((most, { value }) => Math.max(most, String(value).length), 1);
  const shapes: Shape[] = [];
  // Changing the font is slow, so the numbers of each font come together.
  for (const split of [false, true]) {
    const room = split
      ? Math.min(28, 0.22 * size + 3.5, (0.78 * size) / digits)
      : Math.min(32, 0.28 * size + 4.5, (1.3 * size) / digits);
    for (const bold of room < 8 ? [] : [false, true]) {
      const font = fontOf(theme, room, bold ? 700 : 450);
      for (const { value, square, side, fill, ...style } of shown) {
        if (style.split !== split || style.bold !== bold) continue;
        const [x, y] = view.point(square);
        const shift = split ? (side - 0.5) * size * 0.4 : 0;
        shapes.push({
          kind: "text",
          text: String(value),
          x: x + shift,
          y: y + shift + room * 0.36,
          font,
          fill,
        });
      }
    }
  }
  return shapes;
}
