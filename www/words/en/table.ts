// The verdict on a student's table. The crate words the causes in English.

import type { Cause } from "../../generated/engine.js";
import { counted, grouped } from "../phrase.js";

type Moves = number | undefined;

function truth(moves: Moves, wall: boolean): string {
  if (moves === undefined) return wall ? "is a wall" : "cannot be reached";
  return moves ? `is ${counted(moves, "move")} away` : "is a start, at 0";
}

export const table = {
  titles: {
    table: (wrong: number, right: boolean) =>
      right ? "✓ Your table" : `✗ Your table${wrong ? `: ${grouped(wrong)} wrong` : ""}`,
    yours: "Your search",
    suspected: "The suspected mistake",
    rightTable: "The right table",
    rightSearch: "The right search",
  },
  key: { wrong: "Wrong", numbers: "Numbers count moves; – is not reached" },
  right: "Your table is right: every square has its fewest moves.",
  unknown:
    "No mistake that we know prints this table. Check the start and the moves, then follow your program to the ringed square.",
  cause: ({ message }: Cause) => message,
  /** Beside a sure cause another is an alternative. Unsure ones may also hold together. */
  other: ({ message }: Cause, sure: boolean) =>
    sure ? `Or ${message.charAt(0).toLowerCase()}${message.slice(1)}` : message,
  pointer: (got: Moves, expected: Moves) => `yours ${got ?? "–"}, ours ${expected ?? "–"}`,
  first: (wrong: number, square: string, got: Moves, expected: Moves, wall: boolean) =>
    `${wrong > 1 ? `Of ${grouped(wrong)} wrong squares, the first is` : "The one wrong square is"} ${square}: you ${got === undefined ? "never reach it" : `have ${got}`}, but it ${truth(expected, wall)}.`,
  signs: {
    infinity: (number: number) =>
      `If ${number} means "not reached", your table is right. Print -1 there, and it is read that way.`,
    target: "Only the target has no number: does your test for an open square allow its letter?",
    zeros: "Every distance in your table is 0: give a new square its parent's distance plus 1.",
    walls:
      "Only your walls are wrong: print -1 there, and check that you test the square you move to, not the one you leave.",
    sameRows:
      "All your rows are the same: in Python, [[-1] * cols] * rows repeats one list, so build each row anew.",
    swapped:
      "All your numbers stand on walls: paste the grid again, and swap which symbol is open.",
    square: (side: number, wide: boolean) =>
      `You never get past the first ${side} ${wide ? "columns" : "rows"}, and the grid has ${side} ${wide ? "rows" : "columns"}: check which of the two sizes each bound uses.`,
  },
  play: { yours: "Play your search", suspected: "Play this mistake" },
  opening: {
    yours:
      "A search that prints your table runs beside the right one. Each takes one square a step.",
    suspected:
      "A search with the suspected mistake runs beside the right one. Its numbers need not be yours.",
    alone: "The right search takes one square a step.",
  },
  subjects: { yours: "Your search", suspected: "The faulty search", right: "The right search" },
  takes: (subject: string, square: string, added: number) =>
    `${subject} takes ${square}, and adds ${added ? counted(added, "square") : "none"}.`,
  ended: (subject: string) => `${subject} has ended.`,
};
