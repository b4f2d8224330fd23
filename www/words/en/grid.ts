// The dialog for a pasted grid or graph.

import type { Note, Question } from "../../generated/engine.js";
import { counted } from "../phrase.js";

export const grid = {
  title: "Your grid or graph",
  close: "Close",
  accept: "Use this grid",
  acceptGraph: "Use this graph",
  preview: "How it was understood",
  text: "The text",
  kinds:
    "A maze of characters, an array, CSV, a FEN or a Moving AI map; or a graph's edges, adjacency lists or arrows. You can also paste or drop one anywhere on the page.",
  openFile: "Open a file…",
  size: (rows: number, columns: number) => `${counted(rows, "row")}, ${counted(columns, "column")}`,
  graphSize: (nodes: number, edges: number) =>
    `${counted(nodes, "node")}, ${counted(edges, "edge")}`,
  whichKind: "Is this a grid, or a graph's edges?",
  asKind: {
    grid: (remark: string) => `A grid: ${remark}`,
    graph: (remark: string) => `A graph: ${remark}`,
  },
  ifGraph: (error: string) => `If it is a graph: ${error}`,
  gone: (names: string[]) =>
    `No longer in the graph: ${names.join(", ")}. A start, a target or a mark there goes too.`,
  directed: "Each edge goes one way",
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
