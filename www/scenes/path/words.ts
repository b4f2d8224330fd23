import type { SideIndex } from "../../engine/squares.js";
import { counted, grouped } from "../../words/phrase.js";
import { away, type Ends, NOUNS } from "./ends.js";

const noun = ({ many }: Ends, side: SideIndex) => NOUNS.en[side] + (many[side] ? "s" : "");
const end = (ends: Ends, side: SideIndex) => `{${side} ${noun(ends, side)}}`;
const nearest = ({ many }: Ends, side: SideIndex) =>
  (many[side] ? "nearest " : "") + NOUNS.en[side];

/** One end by its square, or several by their number. */
const named = (ends: Ends, side: SideIndex, square: string) =>
  ends.many[side]
    ? `${grouped(ends.counts[side])} ${end(ends, side)}`
    : `${end(ends, side)} ${square}`;

export const en = (ends: Ends) => ({
  key: {
    from: `From the ${noun(ends, 0)}`,
    to: `${ends.directed ? "To" : "From"} the ${noun(ends, 1)}`,
    seam: "Seam",
  },
  layers: (now: number, last: number) =>
    `Layer ${grouped(now)} ${now > last ? "is empty" : `of ${grouped(last)}`}`,
  rounds: (now: number, last: number) => `Round ${grouped(now)} of ${grouped(last)}`,
  start: (from: string) =>
    `Layer 0 ${ends.many[0] ? `holds the ${named(ends, 0, from)}` : `is the {0 start}, ${from}`}. Each new layer lies one move further out.`,
  starts: (from: string, to: string) =>
    `Two fronts begin, at the ${named(ends, 0, from)} and the ${named(ends, 1, to)}. ${ends.directed ? "The second follows the moves in reverse" : "Each round, the smaller grows a layer"}.`,
  there: (square: string) =>
    `Already there: {m ${square}} is both start and target, so it takes 0 moves.`,
  layer: (side: SideIndex, depth: number, fresh: number, visited: number) =>
    `${counted(fresh, "new square")} ${fresh === 1 ? "is" : "are"} ${away(ends, side, depth)}. That makes ${grouped(visited)} visited.`,
  found: (square: string, moves: number, visited: number) =>
    `The wave reaches the ${nearest(ends, 1)} {m ${square}} in ${counted(moves, "move")}, after visiting ${counted(visited, "square")}.`,
  joined: (square: string, from: number, to: number, visited: number) =>
    `The fronts join on {m ${square}}: {0 ${grouped(from)}} + {1 ${grouped(to)}} = ${counted(from + to, "move")}, after visiting ${counted(visited, "square")}.`,
  noPath: (side: SideIndex, reached: number) =>
    reached === 1
      ? `There is no path: ${side && ends.directed ? "no legal move lands on the {1 target}" : `the ${end(ends, side)} is shut in, with no legal move`}.`
      : `There is no path: the wave from the ${end(ends, side)} runs dry after ${counted(reached, "square")}.`,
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
    sides: [
      `{0 from the ${nearest(ends, 0)}}`,
      `{1 ${ends.directed ? "to" : "from"} the ${nearest(ends, 1)}}`,
    ],
  },
});

export type PathWords = typeof en;
