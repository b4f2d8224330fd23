// Check my code: a table of distances.

export const check = {
  grid: "The grid",
  gridLabel: "Your grid",
  gridHint: "Paste or drop the grid that your program ran on.",
  testGrid: "A grid that shows mistakes",
  start: (axes: string) => `Start (${axes.toLowerCase()})`,
  table: "Your distances",
  tableLabel: "Your table",
  tableHint: "Paste or drop the table here, top row first, with -1 where it never came.",
  rerun: ". Run your program on this grid, or give the grid that it ran on.",
  printHint: "Let your program search the whole grid, then print every distance:",
  printers: { list: "Python list", dict: "Python dict", cpp: "C++" },
  copyShort: (language: string) => `Copy ${language}`,
  copyLine: (language: string) => `Copy ${language} that prints the table`,
  copyLink: "Copy link",
  limit: "A table cannot show which line is at fault.",
  runIt: "Run the program itself",
  tooLong:
    "This text is over 2.4 MB, which is more than any grid or table that can be checked. Nothing was replaced.",
};
