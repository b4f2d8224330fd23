// The figure's words in English. Other languages must have exactly this shape.

import type { SideIndex } from "../engine/records.js";
import { counted, grouped } from "./phrase.js";

const piece = ["{0 king}", "{1 knight}"] as const;
const end = ["{0 start}", "{1 target}"] as const;

export const en = {
  controls: {
    figure: "Breadth-first search on a chessboard",
    board: "Board",
    keys: "← and → step, and Space plays. Press Enter to explore the squares.",
    exploring: "Arrow keys move. Enter picks up a piece or uses the tool, and Escape leaves.",
    picking: "Arrow keys move. Enter picks the square, and Escape leaves.",
    carrying: "Choose a square for it.",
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
    king: "King",
    knight: "Knight",
    from: "From the start",
    to: "From the target",
    both: "Both",
    meeting: "Meeting",
    seam: "Seam",
    wall: "Wall",
    first: "Numbers count moves; the newest layer is vivid",
    exact: "Only where each can be on this very tick",
  },
  counter: {
    tick: (now: number, last: number) => `Tick ${grouped(now)} of ${grouped(last)}`,
    layer: (now: number, last: number) => `Layer ${grouped(now)} of ${grouped(last)}`,
    move: (now: number, last: number) => `Move ${grouped(now)} of ${grouped(last)}`,
  },
  rescue: {
    start: (king: string, knight: string) =>
      `Tick 0: the {0 king} is on ${king} and the {1 knight} on ${knight}. Both must move on every tick.`,
    together: (square: string) =>
      `They start together on {m ${square}}: the king is already saved.`,
    reached: (tick: number, king: number, knight: number) =>
      `Tick ${grouped(tick)}: the {0 king} reaches ${counted(king, "new square")} and the {1 knight} ${grouped(knight)}.`,
    standing: (tick: number, king: number, knight: number) =>
      `Tick ${grouped(tick)}: the {0 king} can be on ${counted(king, "square")} and the {1 knight} on ${grouped(knight)}.`,
    touching: " Their areas touch, but they cannot share a square on this tick.",
    overdue: " Time has run out.",
    meeting: (tick: number, square: string, others: number) =>
      `Tick ${grouped(tick)}: both can stand on {m ${square}}${others ? ` and ${counted(others, "other square")}` : ""}.`,
    met: (tick: number, square: string) => `They meet on {m ${square}} at tick ${grouped(tick)}.`,
    saved: " The king is saved.",
    spare: (ticks: number) =>
      ` The king is saved ${ticks ? `with ${counted(ticks, "tick")} to spare` : "just in time"}.`,
    late: (ticks: number, deadline: number) =>
      ` That is ${counted(ticks, "tick")} too late: the deadline was tick ${grouped(deadline)}.`,
    walk: (tick: number, king: string, knight: string) =>
      `On tick ${grouped(tick)} the {0 king} steps to ${king} and the {1 knight} jumps to ${knight}.`,
    idle: (side: SideIndex) => ` The ${piece[side]} may not wait, so it moves away and back.`,
    never: {
      kingStuck: "They can never meet: the {0 king} has no legal move, and it may not wait.",
      knightStuck: "They can never meet: the {1 knight} has no legal move, and it may not wait.",
      apart:
        "They can never meet: no square can be reached by both the {0 king} and the {1 knight}.",
      outOfStep:
        "They can never meet: wherever both can go, one is there only on even ticks and the other only on odd ones.",
    },
  },
  path: {
    start: (from: string) =>
      `Layer 0 is the {0 start}, ${from}. Each new layer lies one move further out.`,
    starts: (from: string, to: string) =>
      `Two fronts begin, at the {0 start} ${from} and the {1 target} ${to}. The smaller one grows next.`,
    there: (square: string) =>
      `Already there: {m ${square}} is both start and target, so it takes 0 moves.`,
    layer: (side: SideIndex, depth: number, fresh: number, visited: number) =>
      `${counted(fresh, "new square")} ${fresh === 1 ? "is" : "are"} ${counted(depth, "move")} from the ${end[side]}. That makes ${grouped(visited)} visited.`,
    found: (square: string, moves: number, visited: number) =>
      `The wave reaches the target {m ${square}} in ${counted(moves, "move")}, after visiting ${counted(visited, "square")}.`,
    joined: (square: string, from: number, to: number, visited: number) =>
      `The fronts join on {m ${square}}: {0 ${grouped(from)}} + {1 ${grouped(to)}} = ${counted(from + to, "move")}, after visiting ${counted(visited, "square")}.`,
    noPath: (side: SideIndex, reached: number) =>
      reached === 1
        ? `There is no path: the ${end[side]} is shut in, with no legal move.`
        : `There is no path: the wave from the ${end[side]} runs dry after ${counted(reached, "square")}.`,
    flooded: (farthest: number, unreached: number) =>
      `The flood is done, and its farthest square is ${counted(farthest, "move")} away. ${unreached ? `${counted(unreached, "square")} cannot be reached` : "Every open square can be reached"}.`,
    walk: (move: number, square: string) =>
      `Move ${grouped(move)} of the route lands on ${square}.`,
    arrived: (square: string, moves: number) =>
      `It arrives on {m ${square}} in ${counted(moves, "move")}. No route is shorter.`,
    oneWay: (visited: number) => `One-way: ${grouped(visited)} visited`,
    twoWay: (visited: number) => `Two-way: ${grouped(visited)} visited`,
    race: (layers: number, oneWay: number, twoWay: number) =>
      `After ${counted(layers, "layer")}, one-way has visited ${counted(oneWay, "square")} and two-way ${grouped(twoWay)}.`,
    raced: (moves: number | undefined, oneWay: number, twoWay: number) =>
      `Both find ${moves === undefined ? "that there is no path" : `{m ${counted(moves, "move")}}`}. One-way visited ${counted(oneWay, "square")}, and two-way ${grouped(twoWay)}.`,
  },
  square: {
    wall: "a wall",
    rescueSides: ["{0 king}", "{1 knight}"],
    pathSides: ["{0 from the start}", "{1 from the target}"],
    distance: (side: string, moves: number | undefined) =>
      `${side}: ${moves === undefined ? "out of reach" : counted(moves, "move")}`,
    together: (tick: number) => `both can first be here at {m tick ${grouped(tick)}}`,
    unreachable: (side: SideIndex) => `never both: the ${piece[side]} cannot get here`,
    stuck: "never both: one of them cannot move",
    outOfStep: (even: SideIndex) =>
      `never both: the ${piece[even]} comes on even ticks, the ${piece[even ? 0 : 1]} on odd`,
  },
  errors: {
    attribute: (name: string, value: string, expected: string) =>
      `${name}="${value}" must be ${expected}`,
    size: "a size such as 24x15 or 8",
    square: "a square such as c6 or 2,5",
    count: "a whole number from 0",
    piece: "knight, king or a leaper such as 1,3",
    walls: "squares such as e5 j1-k6, a generator such as maze:7, or packed walls",
    camera: "x,y,columns, such as 10,10,40",
    oneOf: (choices: readonly string[]) => `one of: ${choices.join(", ")}`,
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
