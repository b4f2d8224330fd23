// Plain things that can be seen in a wrong table, whatever search it came from.

import { sameSquare, squareAt } from "../../board/squares.js";
import type { Table } from "../../settings/table.js";
import type { Square } from "../../types.js";
import type { Context } from "../context.js";
import type { Reading } from "./reading.js";

interface Cell {
  square: Square;
  got: number | undefined;
  expected: number | undefined;
}

export function signOf(
  { layout, setup, board, words }: Context,
  table: Table,
  reading: Reading,
): string | undefined {
  const { width, height } = layout;
  const { signs } = words.table;
  const cells = Array.from({ length: width * height }, (_, index): Cell => {
    const square = squareAt(index, width);
    return { square, got: reading.got(square), expected: reading.expected(square) };
  });
  const wrong = cells.filter(({ got, expected }) => got !== expected);
  const numbered = cells.filter(({ got }) => got !== undefined);
  const isWall = ({ square }: Cell) => !board.isOpen(...square);
  const [first] = wrong;
  if (!first || table.length !== height) return undefined;

  const farthest = cells.reduce((most, { expected = 0 }) => Math.max(most, expected), 0);
  const { got: stray = 0 } = first;
  if (
    stray > farthest + 1 &&
    wrong.every(({ got, expected }) => got === stray && expected === undefined)
  )
    return signs.infinity(stray);
  const isTarget = (square: Square) =>
    setup.problem.placed[1].some((target) => sameSquare(target, square));
  if (wrong.length === 1 && first.got === undefined && isTarget(first.square)) return signs.target;
  const spreads = numbered.some(({ square: [x] }) => x !== numbered[0]?.square[0]);
  if (spreads && numbered.every(({ got }) => got === numbered[0]?.got)) return signs.same;
  const isRepeated = table.every((row) => row.every((number, x) => number === table[0]?.[x]));
  if (height > 2 && numbered.length && isRepeated) return signs.sameRows;
  if (numbered.length > 1 && numbered.every(isWall)) return signs.swapped;
  if (wrong.every(isWall)) return signs.walls;
  return wrong.every(({ got = -1, expected = Infinity }) => got > expected)
    ? signs.high
    : undefined;
}
