// The numbers on the squares, and which of them are shown.

import { type Size, sameSquare } from "../board/squares.js";
import type { Numbers } from "../settings/schema.js";
import type { Square } from "../types.js";
import { inkOn, mix } from "./colour.js";
import { cornerShift, tokenColour } from "./front.js";
import { shadeOf } from "./ground.js";
import type { Numbering } from "./marks.js";
import { fontOf, type PaintContext } from "./paint.js";
import { BASELINE_DROP, type Shape } from "./shapes.js";
import { type Change, presenceOf } from "./tile.js";

/** On a larger board the waves are the picture, and numbers would be noise. */
const MOST_NUMBERED = 150;
const SMALLEST_FONT = 8;
/** A square gets its number this far into its journey. */
export const NUMBER_APPEARS = 0.85;

export const hidesNumbers = (numbers: Numbers, board: Size | undefined): boolean =>
  numbers === "none" ||
  (numbers === "auto" && !!board && board.width * board.height > MOST_NUMBERED);

/** Whether a growing wave, and a route, go without numbers. Whoever zooms in wants the detail. */
export const isUnnumbered = ({ numbers, view }: PaintContext): boolean =>
  hidesNumbers(numbers, view.zoomed ? undefined : view.board);

/** With `only`, that square's alone. */
export function numbers(
  context: PaintContext,
  { before, now, arrived, faded }: Change,
  number: Numbering | undefined,
  only?: Square,
): Shape[] {
  const { view, theme } = context;
  const all = now.flatMap((tile, index) =>
    tile.presences.flatMap((presence) => {
      const { square } = tile;
      const { side, distance, front } = presence;
      const isThere = arrived > NUMBER_APPEARS || presenceOf(before[index], side);
      const value = number ? number(square, side) : distance;
      if (!isThere || value === undefined || (only && !sameSquare(square, only))) return [];
      const bold = front || (tile.meeting && arrived === 1);
      const under = bold
        ? tokenColour(context, tile, presence, faded)
        : shadeOf(context, presence, faded);
      const fill = mix(inkOn(under), under, faded * 0.35);
      return [{ value, square, side, bold, split: tile.presences.length > 1, fill }];
    }),
  );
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
      for (const { value, square, side, fill, ...style } of all) {
        if (style.split !== split || style.bold !== bold) continue;
        const shift = split ? cornerShift(side, scale) : 0;
        const x = view.x(square[0]) + shift;
        const y = view.y(square[1]) + shift + fontSize * BASELINE_DROP;
        shapes.push({ kind: "text", text: String(value), x, y, font, fill });
      }
    }
  }
  return shapes;
}
