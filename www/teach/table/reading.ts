// A table as its author means it. Counting from 1 is a convention, and not a fault.

import type { LongWork } from "../../engine/long-work.js";
import type { SolvedBoard } from "../../engine/solved-board.js";
import type { Diagnosis } from "../../generated/engine.js";
import { Refusal } from "../../settings/refusal.js";
import type { Table } from "../../settings/table.js";
import type { Square } from "../../types.js";
import type { Context } from "../context.js";

export interface Reading {
  /** Of the table counted from 0. */
  diagnosis: Diagnosis;
  /** The number that the table gives a start. `got` and `expected` count from it too. */
  origin: number;
  got(square: Square): number | undefined;
  expected(square: Square): number | undefined;
}

function* diagnose({ solved, layout, logs }: Context, table: Table): LongWork<Diagnosis> {
  const size = { width: table[0]?.length ?? 0, height: table.length };
  const fits = (width: number, height: number) => size.width === width && size.height === height;
  const misfit = new Refusal((say) => say.table.size(size, layout));
  const isUpright = fits(layout.width, layout.height);
  // A table on its side may be the right one, printed by columns.
  if (!isUpright && !fits(layout.height, layout.width)) throw misfit;

  const numbers = Int32Array.from(table.toReversed().flat());
  const diagnosis = logs.handles.keep((solved as SolvedBoard).search.diagnose(numbers, size.width));
  while (!diagnosis.advance()) yield undefined;
  if (!isUpright && !diagnosis.grade().causes.length) throw misfit;
  return diagnosis;
}

/** A 0 becomes -1, since it is how such a table says "not reached". What stands for infinity stays. */
const fromZero = (number: number): number =>
  number < 0 || number >= 999_999_999 ? number : number - 1;

export const counted = (moves: number | undefined, origin: number): number | undefined =>
  moves === undefined || moves < 0 ? moves : moves + origin;

export function* read(context: Context, table: Table): LongWork<Reading> {
  const asPrinted = yield* diagnose(context, table);
  const origin = Number(asPrinted.grade().causes.some(({ slip }) => slip.kind === "off-by-one"));
  const lowered = () => table.map((row) => row.map(fromZero));
  const diagnosis = origin ? yield* diagnose(context, lowered()) : asPrinted;
  return {
    diagnosis,
    origin,
    got: (square) => counted(diagnosis.got(...square), origin),
    expected: (square) => counted(diagnosis.expected(...square), origin),
  };
}
