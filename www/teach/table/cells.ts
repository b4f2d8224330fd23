// The `table` attribute: rows from the top, joined by `;` or line ends, with −1 for "not reached".

import type { Size } from "../../engine/squares.js";
import type { TableWords } from "./words.js";

export interface Cells extends Size {
  /** By index, so from the bottom row up. */
  numbers: Int32Array;
  /** As the figure writes it. */
  spelled: string;
}

export function readCells(text: string, { errors }: TableWords): Cells {
  const rows = text
    .split(/[;\n]/)
    .map((row) => row.match(/[^\s,]+/g))
    .filter((row) => !!row);
  const width = rows[0]?.length ?? 0;
  for (const [place, row] of rows.entries()) {
    const word = row.find((cell) => !/^-?\d{1,9}$/.test(cell));
    if (word) throw new Error(errors.word(place + 1, word.slice(0, 40)));
    if (row.length !== width) throw new Error(errors.ragged(place + 1, row.length, width));
  }
  return {
    width,
    height: rows.length,
    numbers: Int32Array.from(rows.toReversed().flat(), Number),
    spelled: rows.map((row) => row.join(" ")).join(";"),
  };
}
