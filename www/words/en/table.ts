// The verdict on a student's table. The crate words the causes in English.

import type { Cause } from "../../generated/engine.js";
import { counted, grouped } from "../phrase.js";

type Moves = number | undefined;

const RUN_IT = "To see the cause, run the program itself in Check my code, under Python.";

function truth(moves: Moves, wall: boolean): string {
  if (moves === undefined) return wall ? "is a wall" : "cannot be reached";
  return `should have ${moves}`;
}

export const table = {
  titles: {
    table: (wrong: number, right: boolean) =>
      right ? "✓ Your table" : `✗ Your table${wrong ? `: ${grouped(wrong)} wrong` : ""}`,
    fitting: "A search that fits it",
    rightTable: "The right table",
    rightSearch: "The right search",
  },
  key: { wrong: "Wrong", numbers: "Numbers count moves; – is not reached" },
  right: "Your table is right: every square has its fewest moves.",
  fromOne: "Your start has 1, so both tables count from 1 here.",
  rightFromOne:
    "Your table is right: it counts from 1, so every square has its fewest moves plus 1.",
  unknown: `This table does not show what went wrong. Check the start and the piece. ${RUN_IT}`,
  /** `also` is for a cause that follows another. */
  cause: ({ message }: Cause, also = false) =>
    also ? message.replace(/^This is/, "It is also") : message,
  pointer: (got: Moves, expected: Moves) => `yours ${got ?? "–"}, ours ${expected ?? "–"}`,
  first: (wrong: number, square: string, got: Moves, expected: Moves, wall: boolean) =>
    `${wrong > 1 ? `Of ${grouped(wrong)} wrong squares, the first is` : "The one wrong square is"} ${square}: it has ${got ?? "no number"}, but ${truth(expected, wall)}.`,
  signs: {
    infinity: (number: number) =>
      `If ${number} means "not reached", your table is right. Print -1 there, and it is read that way.`,
    target: "Only the target is wrong: it has no number.",
    same: "Every number in your table is the same.",
    walls: "Only walls are wrong: they have numbers.",
    sameRows: "All the rows of your table are the same.",
    swapped: "All your numbers stand on walls. Check which symbol of the grid is open.",
    high: `Every wrong number is too high, and a table cannot show why. ${RUN_IT}`,
  },
  play: "Play such a search",
  opening: {
    both: "A search that fits your table runs beside the right one. Each takes one square a step.",
    alone: "The right search takes one square a step.",
  },
  subjects: { fitting: "The search that fits", right: "The right search" },
  takes: (subject: string, square: string, added: number) =>
    `${subject} takes ${square}, and adds ${added ? counted(added, "square") : "none"}.`,
  ended: (subject: string) => `${subject} has ended.`,
};
