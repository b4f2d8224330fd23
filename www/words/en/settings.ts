// What is said of a setting that is refused, or has no effect.

import type { Size } from "../../board/squares.js";
import { MAX_WEIGHT } from "../../generated/limits.js";
import { counted, grouped } from "../phrase.js";

export const settings = {
  refused: (name: string, value: string, expected: string) =>
    `${name}="${value}" must be ${expected}`,
  /** The end of that sentence, for each kind of value. */
  expected: {
    size: "a size such as 24x15 or 8",
    square: "a square such as c6 or 2,5",
    squares: "squares such as c6 or 2,5, joined by ;",
    count: "a whole number from 0",
    piece: "knight, king, horse or a leaper such as 1,3",
    moves: "pairs such as -1,0; 0,1",
    legend: "pairs such as *=fire 0=wall",
    endless: "left out on the infinite board, which has no corner to count from",
    walls: "squares such as e5 j1-k6, a generator such as maze:7, or packed walls",
    edges: "terms such as A-B; B>C; C-D=3",
    positions: "terms such as A=0,50, in percent across and down",
    camera: "x,y,columns, such as 10,10,40",
    work: "a student's answers on this board, as Share writes them",
    steps: (most: number) => `up to ${most} steps, such as 0 1 2 3`,
    oneOf: (choices: readonly string[]) => `one of: ${choices.join(", ")}`,
  },
  unknown: (name: string, meant: string | undefined) =>
    `"${name}" is not a setting.${meant ? ` Did you mean "${meant}"?` : ""}`,
  repeated: (name: string) => `"${name}" is given twice.`,
  noFigure: (id: string) => `no figure has the id "${id}"`,
  noOutput: (name: string, values: string[]) =>
    `an output's name is an attribute or one of ${values.join(", ")}, and not "${name}"`,
  cutOff: (name: string) => `it is cut off after "${name}"`,
  clash: (one: string, other: string) => `${one} cannot go with ${other}`,
  tooLarge: (setting: string, most: number, width: number, height: number) =>
    `${setting} takes at most ${grouped(most)} squares, and this board is ${width}×${height}`,
  treeTooLarge: (most: number, reached: number) =>
    `The tree shows at most ${most} squares, and this search reaches ${grouped(reached)}. Try a smaller board.`,
  needsTarget: "This exercise needs a target, and a flood has none.",
  otherScene: (mistake: string) =>
    `mistake="${mistake}" belongs to another scene than this board's`,
  severalPieces: (mistake: string, name: string) =>
    `mistake="${mistake}" is about two pieces, and ${name} names several squares`,
  noEffect: {
    meant: (setting: string, meant: string) => `"${setting}" has no effect. Did you mean ${meant}?`,
    overruled: (setting: string, by: string) =>
      `${setting} has no effect, since ${by} overrules it.`,
    notAFlag: (setting: string) => `${setting} is neither true nor false, so it is off.`,
    without: (setting: string, needed: string) => `${setting} has no effect without ${needed}.`,
    grid: "The grid",
    piecesCut: (count: number) =>
      `${counted(count, "piece")} had no room on the new board, and ${count === 1 ? "was" : "were"} taken away.`,
    marksCut: (count: number) =>
      `${counted(count, "mark")} ${count === 1 ? "was" : "were"} off the new board, and taken away.`,
  },
  extent: (first: string, last: string) => `, which runs from ${first} to ${last}`,
  tooManyWalls: "the rectangles in walls cover more than 268 million squares in all",
  onWall: "That square is a wall. Erase it first.",
  lastStart: "A search needs a start. Add another before you remove this one.",
  allWalls: "the board has no open square",
  marks: {
    refused: (number: number, term: string, cause: string) => `mark ${number}, "${term}": ${cause}`,
    shape: "write a ring as c3, an arrow as a1>c2 and a box as c3-e5",
    colour: "the colours are king, knight, meeting and ink",
    steps: "write its steps as @3, @3-5 or @3-",
    still: "an arrow must lead to another square",
    offBoard: "it is off the board",
    noNode: "it names no node of this graph",
    tooMany: (most: number) => `marks holds more than ${grouped(most)} marks`,
    tooLong: (most: number) => `the arrows in marks have more than ${grouped(most)} links in all`,
  },
  edges: {
    refused: (number: number, term: string, cause: string) =>
      `edges, term ${number}, "${term}": ${cause}`,
    shape: "write A-B, A>B, A-B=3 or F, join them by ; and put a name with those signs in quotes",
    notAGrid: 'This text is a graph, and not a grid. Give the figure scene="graph".',
    negative: "a weight cannot be negative",
    weight: `a weight is a whole number from 0 to ${grouped(MAX_WEIGHT)}`,
    long: "a name has at most 100 characters",
    tooManyNodes: (most: number) => `a figure draws at most ${most} nodes, and this graph has more`,
    tooManyEdges: (most: number) =>
      `a figure draws at most ${grouped(most)} edges, and this graph has more`,
    noNode: (setting: string, name: string, meant: string | undefined) =>
      `${setting} names "${name}", which is not a node of this graph.${meant ? ` Did you mean "${meant}"?` : ""}`,
  },
  table: {
    word: (row: number, word: string) =>
      `table, row ${row}: expected a distance, or -1 for none, not "${word}"`,
    size: (table: Size, board: Size) =>
      `the table's rows × columns are ${table.height}×${table.width}, but the board's are ${board.height}×${board.width}`,
    ragged: (row: number, length: number, width: number) =>
      `table, row ${row}: its length is ${length}, but the first row's is ${width}`,
  },
  block: {
    refused: (line: number, cause: string) => `Line ${line} of this knightwave block: ${cause}`,
    form: (name: string) => `write a setting as "${name}: value".`,
    flag: (name: string) => `"${name}" is true or false.`,
    late: (name: string, line: number) =>
      `"${name}" comes after line ${line}, which is not "name: value" and so begins the grid.`,
    stray: 'this is not "name: value", and a block with "board" has no grid.',
  },
  /** The message of an error from the wasm, which words its own in English. */
  fault: (error: Error) => error.message,
};

export type SettingWords = typeof settings;
