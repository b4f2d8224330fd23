// The figure's words in English. Other languages must have exactly this shape.

import { counted, grouped } from "./phrase.js";

export const en = {
  /** Each scene's own words, by its name. English is every scene's default. */
  scenes: {} as Record<string, object>,
  controls: {
    figure: "Breadth-first search on a chessboard",
    board: "Board",
    keys: "← and → step, and Space plays. Press Enter to explore the squares.",
    exploring: "Arrow keys move. Enter picks up a piece or uses the tool, and Backspace leaves.",
    picking: "Arrow keys move. Enter picks the square, and Backspace leaves.",
    leave: "Backspace leaves",
    carrying: "Choose a square for it.",
    marking: "Enter here rings it, and Enter elsewhere draws an arrow.",
    play: "Play",
    pause: "Pause",
    back: "Step back",
    forward: "Step forward",
    timeline: "Timeline",
    speed: "Speed",
    present: "Full screen",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit the board",
    searching: "Searching…",
  },
  key: {
    first: "Numbers count moves; the newest layer is vivid",
    none: "The newest layer is vivid",
    order: "Numbers give the order in which squares are taken",
    leg: "× a wall on the horse's leg stops that jump",
  },
  counter: {
    move: (now: number, last: number) => `Move ${grouped(now)} of ${grouped(last)}`,
  },
  square: {
    wall: "a wall",
    distance: (side: string, moves: number | undefined) =>
      `${side}: ${moves === undefined ? "out of reach" : counted(moves, "move")}`,
  },
  errors: {
    attribute: (name: string, value: string, expected: string) =>
      `${name}="${value}" must be ${expected}`,
    size: "a size such as 24x15 or 8",
    square: "a square such as c6 or 2,5",
    squares: "squares such as c6 or 2,5, joined by ;",
    count: "a whole number from 0",
    piece: "knight, king, horse or a leaper such as 1,3",
    moves: "pairs such as -1,0; 0,1",
    legend: "pairs such as *=fire 0=wall",
    endless: "left out on the infinite board, which has no corner to count from",
    extent: (first: string, last: string) => `, which runs from ${first} to ${last}`,
    walls: "squares such as e5 j1-k6, a generator such as maze:7, or packed walls",
    camera: "x,y,columns, such as 10,10,40",
    oneOf: (choices: readonly string[]) => `one of: ${choices.join(", ")}`,
    tooManyWalls: "the rectangles in walls cover more than 268 million squares in all",
    allWalls: "the board has no open square",
    noBoard: "there is no bounded board to write",
    blocked: (reason: string) =>
      `This figure needs WebAssembly, which is blocked here. A content security policy must allow 'wasm-unsafe-eval'. (${reason})`,
    unloaded: (reason: string) => `This figure could not load its files. (${reason})`,
    /** Says an error from the wasm, whose own messages are English. */
    translate: (error: Error) => error.message,
  },
};

export type Words = typeof en;
