// Check my code: a contest's input.

import { counted, grouped } from "../phrase.js";

export const judge = {
  format: "Format",
  formats: { rescue: "Rescue", path: "Path", infinite: "Infinite" },
  layouts: {
    rescue: "T, then per case N M K, the king's x y and the knight's x y, counted from 1",
    path: "T, then per case L, the start's x y and the target's x y, counted from 0",
    infinite: "xp yp xs ys, once or many times",
  },
  input: "Input",
  output: "Right output",
  yours: "Your output",
  yoursHint: "Paste or drop it here",
  sample: (format: string) => `Sample: ${format}`,
  origin: (corner: string) => ` The input counts from 1, so its (1, 1) is ${corner} on this board.`,
  openFile: "Open input…",
  copy: "Copy output",
  working: (cases: number) => `Answering… ${counted(cases, "case")} so far.`,
  answered: (cases: number) => `${counted(cases, "case")}. Choose one to watch it.`,
  agree: (cases: number) =>
    `Your output agrees on ${cases > 2 ? `all ${counted(cases, "case")}` : cases > 1 ? "both cases" : "the one case"}.`,
  agreeSoFar: (cases: number) => `Your output agrees on ${counted(cases, "valid case")}.`,
  restUnknown: " The rest of the input has errors, and was not compared.",
  noneCompared: "No case is valid, so your output was not compared.",
  invalidSkipped: " Invalid cases were not compared.",
  layoutDiffers: " Its layout or its case numbers differ, which a judge may refuse.",
  differ: (count: number, cases: number) =>
    `Your output differs on ${counted(count, "case")} of ${grouped(cases)}.`,
  extra: (count: number) => ` It has ${counted(count, "answer")} too many.`,
  moreErrors: (count: number) => `…and ${counted(count, "more error")}.`,
  onlyDiffering: "Only those that differ",
  cases: "Cases",
  yourAnswer: (answer: string | undefined) =>
    answer === undefined ? "yours is missing" : `yours: ${answer}`,
  previous: "Previous cases",
  next: "Next cases",
  goTo: "Go to case",
  tooLarge: (number: number, board: string) =>
    `Case ${grouped(number)} is on a ${board} board, too large to draw: the limit is 4096 a side. Its answer is still exact.`,
  invalid: (number: number, line: number) =>
    `Case ${grouped(number)}, at line ${grouped(line)}, is invalid and cannot be drawn.`,
  caption: (number: number, line: number) =>
    `Case ${grouped(number)}, from line ${grouped(line)} of the input.`,
};
