// Plain things that a wrong table shows, which point to slips outside the search itself.

import { sameSquare, squareAt } from "../../board/squares.js";
import type { Diagnosis } from "../../generated/engine.js";
import type { Square } from "../../types.js";
import type { Context } from "../context.js";

interface Cell {
  square: Square;
  got: number | undefined;
  expected: number | undefined;
}

export function signOf(
  { layout, setup, board, words }: Context,
  diagnosis: Diagnosis,
): string | undefined {
  const { width, height } = layout;
  const { signs } = words.table;
  const cells = Array.from({ length: width * height }, (_, index): Cell => {
    const square = squareAt(index, width);
    return { square, got: diagnosis.got(...square), expected: diagnosis.expected(...square) };
  });
  const wrong = cells.filter(({ got, expected }) => got !== expected);
  const numbered = cells.filter(({ got }) => got !== undefined);
  const isWall = ({ square }: Cell) => !board.isOpen(...square);
  const [first] = wrong;
  if (!first) return undefined;

  const farthest = cells.reduce((most, { expected = 0 }) => Math.max(most, expected), 0);
  const { got: stray = 0 } = first;
  if (
    stray > farthest + 1 &&
    wrong.every(({ got, expected }) => got === stray && expected === undefined)
  )
    return signs.infinity(stray);
  const isTarget = (square: Square) =>
    setup.problem.placed[1].some((target) => sameSquare(target, square));
  if (wrong.length < 10 && wrong.every(({ square, got }) => got === undefined && isTarget(square)))
    return signs.target;
  const spreads = numbered.some(({ square: [x] }) => x !== numbered[0]?.square[0]);
  if (spreads && numbered.every(({ got }) => got === 0) && wrong.some(({ expected }) => expected))
    return signs.zeros;
  // A 0 on a wall is read as no number.
  const agree = (a: Cell, b: Cell) =>
    a.got === b.got || (!a.got && !b.got && (isWall(a) || isWall(b)));
  const isLikeFirstRow = (cell: Cell) => agree(cell, cells[cell.square[0]] as Cell);
  if (height > 2 && numbered.length && cells.every(isLikeFirstRow)) return signs.sameRows;
  if (numbered.length > 1 && numbered.every(isWall)) return signs.swapped;
  if (wrong.every(isWall)) return signs.walls;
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
