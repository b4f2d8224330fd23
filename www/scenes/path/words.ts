import type { SideIndex } from "../../engine/squares.js";
import { counted, grouped } from "../../words/phrase.js";

const end = ["{0 start}", "{1 target}"] as const;

export const en = {
  key: {
    from: "From the start",
    to: "From the target",
    seam: "Seam",
  },
  layers: (now: number, last: number) =>
    `Layer ${grouped(now)} ${now > last ? "is empty" : `of ${grouped(last)}`}`,
  rounds: (now: number, last: number) => `Round ${grouped(now)} of ${grouped(last)}`,
  start: (from: string) =>
    `Layer 0 is the {0 start}, ${from}. Each new layer lies one move further out.`,
  starts: (from: string, to: string) =>
    `Two fronts begin, at the {0 start} ${from} and the {1 target} ${to}. Each round, the smaller grows a layer.`,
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
  walk: (move: number, square: string) => `Move ${grouped(move)} of the route lands on ${square}.`,
  arrived: (square: string, moves: number) =>
    `It arrives on {m ${square}} in ${counted(moves, "move")}. No route is shorter.`,
  oneWay: (visited: number) => `One-way: ${grouped(visited)} visited`,
  twoWay: (visited: number) => `Two-way: ${grouped(visited)} visited`,
  race: (rounds: number, oneWay: number, twoWay: number) =>
    `After ${counted(rounds, "round")}, one-way has visited ${counted(oneWay, "square")} and two-way ${grouped(twoWay)}.`,
  raced: (moves: number | undefined, oneWay: number, twoWay: number) =>
    `Both find ${moves === undefined ? "that there is no path" : `{m ${counted(moves, "move")}}`}. One-way visited ${counted(oneWay, "square")}, and two-way ${grouped(twoWay)}.`,

  square: {
    sides: ["{0 from the start}", "{1 from the target}"],
  },
};

export type PathWords = typeof en;
