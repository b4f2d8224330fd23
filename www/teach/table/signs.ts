// Plain things that a wrong table shows, which point to slips outside the search itself.

import { sameSquare, squareAt } from "../../engine/squares.js";
import type { Inquiry } from "../../generated/extended.js";
import type { Square } from "../../types.js";
import type { Classroom } from "../classroom.js";
import { tableWords } from "./words.js";

export function signOf({ size, setup, language }: Classroom, inquiry: Inquiry): string | undefined {
  const [{ width, height }, { signs }] = [size, tableWords[language]];
  const cells = Array.from({ length: width * height }, (_, index) => {
    const square = squareAt(index, width);
    return { square, got: inquiry.got(...square), expected: inquiry.expected(...square) };
  });
  const wrong = cells.filter(({ got, expected }) => got !== expected);
  const numbered = cells.filter(({ got }) => got !== undefined);
  const [first] = wrong;
  if (!first) return undefined;

  const farthest = cells.reduce((most, { expected = 0 }) => Math.max(most, expected), 0);
  const { got: stray = 0 } = first;
  if (
    stray > farthest + 1 &&
    wrong.every(({ got, expected }) => got === stray && expected === undefined)
  )
    return signs.infinity(stray);
  const isTarget = (square: Square) => setup.placed[1].some((target) => sameSquare(target, square));
  if (wrong.length < 10 && wrong.every(({ square, got }) => got === undefined && isTarget(square)))
    return signs.target;
  if (
    height > 2 &&
    numbered.length &&
    cells.every(({ got, square: [x] }) => (got || 0) === (cells[x]?.got || 0))
  )
    return signs.sameRows;
  if (numbered.length > 1 && numbered.every(({ square }) => !setup.board?.isOpen(...square)))
    return signs.swapped;
  const side = Math.min(width, height);
  const isBeyond = ([x, y]: Square) => x >= side || height - 1 - y >= side;
  const isAtLimit = ([x, y]: Square) => (width > height ? x : height - 1 - y) === side - 1;
  const isCut =
    numbered.some(({ square }) => isAtLimit(square)) &&
    !numbered.some(({ square }) => isBeyond(square));
  return isCut && wrong.some(({ square }) => isBeyond(square))
    ? signs.square(side, width > height)
    : undefined;
}
