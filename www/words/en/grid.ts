// The dialog for a pasted grid.

import type { Note, Question } from "../../generated/engine.js";
import { counted } from "../phrase.js";

export const grid = {
  title: "Your grid",
  close: "Close",
  accept: "Use this grid",
  preview: "The board as it was understood",
  text: "The text",
  kinds:
    "A maze of characters, an array, CSV, a FEN or a Moving AI map. You can also paste or drop one anywhere on the page.",
  openFile: "Open a file…",
  size: (rows: number, columns: number) => `${counted(rows, "row")}, ${counted(columns, "column")}`,
  symbols: "What each symbol means",
  space: "space",
  roles: {
    open: "Open",
    wall: "Wall",
    start: "Start",
    target: "Target",
    fire: "Fire",
    mud: "Mud",
    king: "King",
    knight: "Knight",
  },
  unknown: "Pick…",
  question: (symbols: string[]) =>
    symbols.length > 1 ? `What do ${symbols.join(", ")} mean?` : `What does ${symbols[0]} mean?`,
  rest: { open: "All open", wall: "All walls" },
  noStart: "The grid has no start, so it has been given one. Drag it to where yours is.",
  closed: "Every square is a wall. Say which symbol is open.",
  notes: "Notes",
  note: (note: Note) => note.message,
  ask: (question: Question) => question.message,
};
