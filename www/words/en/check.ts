// Check my code: a table of distances.

import type { Size } from "../../board/squares.js";
import { counted } from "../phrase.js";

export const check = {
  modes: { table: "My distance table", judge: "Judge input" },
  grid: "1 · The grid",
  facts: ({ width, height }: Size, starts: string[], count: number, axes: string) =>
    `${counted(height, "row")} and ${counted(width, "column")}, starting at ${starts.join(", ")}${count > starts.length ? " and more" : ""} (${axes.toLowerCase()}).`,
  testHint: " No grid of your own? This one is made to show mistakes.",
  testGrid: "Test grid",
  rerun: ". Run your program on this grid, or give the grid that it ran on.",
  moves: "2 · The piece",
  table: "3 · What your program prints",
  tableLabel: "Your table",
  printHint: "Let it search the whole grid, then print every distance:",
  printers: { list: "Python list", dict: "Python dict", cpp: "C++" },
  copyShort: (language: string) => `Copy ${language}`,
  copyLine: (language: string) => `Copy ${language} that prints the table`,
  placeholder: "Paste or drop the table here, top row first, with -1 where it never came.",
  openTable: "Open a table…",
  tooLong:
    "This text is over 2.4 MB, which is more than any table that can be checked. Nothing was replaced.",
};
