// The worksheets.

import { counted } from "../phrase.js";

export const worksheet = {
  title: "Worksheets",
  lead: "Each student gets another board of the same kind, and each can be solved. The key comes last.",
  back: "Back to the board",
  count: "Variants",
  seed: "Seed",
  print: "Print",
  saveSheets: "Save sheets (SVG)",
  saveKey: "Save key (SVG)",
  copyLink: "Copy link",
  working: "Drawing…",
  ready: (count: number, sheets: number, key: number) =>
    `${counted(count, "variant")} on ${counted(sheets, "page")}, and the key on ${key}.`,
  fewer: (count: number) => ` Only ${count} could be found for this board.`,
  simplified:
    " They ask for one search, from one end and with no estimate, which can be done by hand.",
  none: "No solvable variant of this board was found. Give the piece more room, or other moves.",
  tooLarge: (squares: number, side: number) =>
    `A worksheet needs a board of at most ${squares} squares, and ${side} a side.`,
  variant: (number: number) => `Variant ${number}`,
  name: "Name",
  key: "Key",
  oneRoute: "The framed squares are one best route. Others may be as good.",
  onlyRoute: "The framed squares are the route that the search finds.",
  set: (seed: number) => `knightwave · seed ${seed}`,
  answer: (label: string, value: number) => `${label}: ${value}`,
  piece: (name: string) => `Moves: ${name}.`,
  leaper: (a: number, b: number) => `(${a}, ${b})-leaper`,
  fire: (name: string) => `The fire moves as: ${name}.`,
  moves: (kind: string, list: string) => `Moves as (${kind}), in this order: ${list}.`,
  clockwise: "Try its moves clockwise from straight up.",
};
