// The value of `table`: rows from the top, joined by `;` or line ends, with -1 for "not reached".

import { quoted, Refusal } from "./refusal.js";
import type { Syntax } from "./syntax.js";

/** Rows of one length, from the top. */
export type Table = number[][];

export const table: Syntax<Table> = {
  read(text) {
    const lines = text.split(/[;\n]/).map((line) => line.match(/[^\s,]+/g));
    const rows = lines.filter((row) => !!row);
    const width = rows[0]?.length ?? 0;
    return rows.map((row, index) => {
      const word = row.find((cell) => !/^-?\d{1,9}$/.test(cell));
      if (word) throw new Refusal((say) => say.table.word(index + 1, quoted(word)));
      if (row.length !== width)
        throw new Refusal((say) => say.table.ragged(index + 1, row.length, width));
      return row.map(Number);
    });
  },
  write: (rows) => rows.map((row) => row.join(" ")).join(";"),
};
