// The infinite board.

import type { Leg } from "../../types.js";
import { counted, grouped } from "../phrase.js";

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

const jump = ({ move }: Leg): string => `(${move.map(signed).join(",\u00a0")})`;

/** What the figure says. */
export const story = {
  title: "The formula",
  far: (x: number, y: number) =>
    `The target is ${grouped(x)} across and ${grouped(y)} up or down. That is a long way to search, so the {0 knight} jumps greedily first.`,
  near: (x: number, y: number) =>
    `The target is ${x} across and ${y} up or down. That is near enough for a {1 small search}, with no greedy jumps.`,
  there: "Already there: the start is the target, so it takes {m 0 moves}.",
  leg: (leg: Leg) =>
    `The {0 knight} jumps ${jump(leg)} ${counted(leg.times, "time")}, towards the target.`,
  close: (jumps: number, x: number, y: number) =>
    `After ${counted(jumps, "jump")} the target is ${x} across and ${y} up or down. Greed could go wrong here, so a {1 small search} finishes.`,
  layer: (depth: number) =>
    `The {1 small search} reaches every square that is ${counted(depth, "move")} away.`,
  found: (depth: number) => `The {1 small search} reaches the target in ${counted(depth, "move")}.`,
  total: (jumps: number, depth: number, formula: number) =>
    `${jumps ? `{0 ${counted(jumps, "greedy jump")}} + {1 ${depth} by search} =` : "The {1 small search} finds"} {m ${counted(jumps + depth, "move")}}. The formula gives ${grouped(formula)}.`,
  distance: (moves: number) => `{0 from the start}: ${counted(moves, "move")}`,
  remaining: (moves: number) => `to the target: ${counted(moves, "move")}`,
  legs: (legs: Leg[]) => legs.map((leg) => `${grouped(leg.times)} × ${jump(leg)}`).join(", "),
  key: { wave: "The knight's wave", search: "Small search" },
  differences: "Differences, the larger first",
  bound: "A move gains at most 2 on one axis, and 3 in all",
  exception: "One of two exceptions near the start",
  parity: (odd: boolean): string =>
    odd ? "m + x + y is odd: wrong colour, so add 1" : "m + x + y is even: the colour is right",
  moves: (moves: number) => counted(moves, "move"),
};

/** Its tab on the main page. */
export const page = {
  tab: "Infinite",
  intro:
    "How many {1 knight} moves join two points on a board with no edges? Drag them, or type coordinates up to 10¹⁵.",
  from: "Start",
  to: "Target",
};
