// The piece picker.

import { counted } from "../phrase.js";

export const piece = {
  piece: "Piece",
  pieces: {
    knight: "Knight",
    king: "King",
    "0,1": "Four neighbours",
    horse: "Xiangqi horse",
    "1,3": "Camel",
    "2,3": "Zebra",
    "1,4": "Giraffe",
  },
  otherLeaper: "Another leaper",
  own: "Your own moves",
  leap: ["Leap a", "Leap b"],
  moves: (count: number) => `The piece's ${counted(count, "move")}`,
  diagram: "Click a square to add or remove that move",
  list: (rows: boolean): string => (rows ? "Δrow, Δcol" : "Δx, Δy"),
  listed: "Moves",
  paste: "Click the diagram, or paste dx and dy.",
  last: "A piece needs at least one move.",
  legless: "These are now your own moves, so no leg blocks them.",
  stayed: " Staying put was left out.",
  read: (count: number) => `Read ${counted(count, "move")}.`,
  readAsRows: (count: number, first: string, second: string) =>
    `Read ${counted(count, "move")}, with ${first} for rows and ${second} for columns.`,
  faults: {
    none: () =>
      "There are no moves here. Write pairs such as (0, 1), (1, 0), or two arrays dx and dy.",
    notWhole: (found: string) => `"${found}" is not a whole number.`,
    notPair: (found: string) => `"${found}" is not a pair. Write pairs, or two arrays dx and dy.`,
    unequal: (found: string) => `The two arrays differ in length: ${found}.`,
  },
};
