// The searches that are not breadth-first, and a race between any two.

import { counted, grouped } from "../phrase.js";
import type { Vocabulary } from "./vocabulary.js";

const moves = (count: number): string => counted(count, "move");

export const races = ({ place, ground, costs, blockedKey }: Vocabulary) => ({
  names: {
    "one-way": "BFS",
    "two-way": "Two-way BFS",
    "depth-first": "Depth-first",
    dijkstra: "Dijkstra",
    "a-star": "A*",
  },
  subjects: {
    "one-way": "BFS",
    "two-way": "Two-way BFS",
    "depth-first": "Depth-first search",
    dijkstra: "Dijkstra",
    "a-star": "A*",
  },
  opening: {
    "depth-first":
      "Depth-first search goes down the first unvisited move, and backs up only when there is none.",
    dijkstra: `Dijkstra's algorithm keeps the waiting ${place}s in a heap, and always takes the cheapest.`,
    "a-star":
      "A* adds to each square's cost the moves that it still needs at least, and takes the lowest total.",
  },
  keys: {
    "depth-first": [
      "Numbers count moves; the stack is vivid",
      "+ unvisited",
      "= visited",
      ...blockedKey,
    ],
    heap: [
      "Numbers are costs; the heap is vivid",
      "+ joins the heap",
      "= no cheaper",
      ...blockedKey,
    ],
    moves: `Numbers count moves; vivid ${place}s wait`,
    costs: (names: string[]) => `Numbers count moves, but ${names.join("'s and ")}'s are costs`,
  },
  square: {
    entered: (depth: number) => `{0 entered} ${moves(depth)} deep`,
    cost: (cost: number) => `{0 cost} ${grouped(cost)}`,
  },
  backUp: (count: number, square: string) => `Back up ${counted(count, place)}, to ${square}. `,
  nextStart: "Back up all the way, and go on with the next start. ",
  enter: (square: string, depth: number) => `Enter ${square}, ${moves(depth)} deep. `,
  onward: (count: number, first: string) =>
    count > 1
      ? `Of its ${grouped(count)} unvisited moves, the first is ${first}.`
      : `Its one unvisited move is ${first}.`,
  choices: (count: number) => `It has ${counted(count, "unvisited move")}.`,
  deadEnd: "It has no unvisited move: a dead end.",
  take: (square: string, cost: number) =>
    `Take ${square}, at cost ${grouped(cost)}: nothing that waits is cheaper. `,
  takeBest: (square: string, cost: number, left: number) =>
    `Take ${square}: cost ${grouped(cost)} + at least ${grouped(left)} to go = ${grouped(cost + left)}, and no total that waits is lower. `,
  joins: (count: number) =>
    `${count ? grouped(count) : "None"} of its moves ${count > 1 ? "join" : "joins"} the heap.`,
  target: "It is a target, so the search stops.",

  reaches: (square: string, count: number, entered: number) =>
    `Depth-first search reaches {m ${square}} in ${moves(count)}, after entering ${counted(entered, place)}.`,
  fewest: (count: number) => ` BFS needs only ${grouped(count)}.`,
  lucky: " No route is shorter here, but it does not promise that.",
  cheapest: (square: string, cost: number, count: number, taken: number) =>
    `The cheapest route to {m ${square}} costs ${grouped(cost)}, in ${moves(count)}. The search took ${counted(taken, place)}.`,
  dearer: (count: number, cost: number) =>
    ` BFS finds ${moves(count)}, at a cost of ${grouped(cost)}.`,
  noMud: ` With no ${costs}, BFS finds as cheap a one.`,
  unguided: (taken: number) => ` Dijkstra takes ${grouped(taken)}.`,
  noPath: (taken: number) =>
    `There is no path: the search runs dry after ${counted(taken, place)}.`,
  plumbed: (entered: number, deepest: number, farthest: number) =>
    `It has entered all ${counted(entered, place)} in reach, and gone ${moves(deepest)} deep. By BFS, none is more than ${grouped(farthest)} away.`,
  priced: (taken: number, dearest: number) =>
    `All ${counted(taken, place)} in reach have their least cost, and the dearest costs ${grouped(dearest)}.`,
  walk: (move: number, square: string, cost: number | undefined) =>
    `Move ${grouped(move)} of the route lands on ${square}${cost === undefined ? "" : `, which makes a cost of ${grouped(cost)}`}.`,

  versus: (first: string, second: string) =>
    `${first} and ${second} each take one ${place} a step.`,
  both: (taken: number) =>
    `Each search takes one ${place} a step, and has taken ${grouped(taken)}.`,
  waiting: (done: string, other: string, taken: number) =>
    `${done} has finished. ${other} takes another ${place}, which makes ${grouped(taken)}.`,
  result: (name: string, count: number, cost: number | undefined, taken: number) =>
    `${name} finds {m ${moves(count)}}${cost === undefined ? "" : ` at {m cost ${grouped(cost)}}`}, after exploring ${counted(taken, place)}.`,
  neither: `Both find that there is no path: the order cannot change which ${place}s are in reach.`,
  flooded: (taken: number) => `Both take the same ${counted(taken, place)}, each in its own order.`,
  taken: (name: string, taken: number) => `${name}: ${grouped(taken)} taken`,
  finished: (name: string, count: number, cost: number | undefined) =>
    `${name}: ${moves(count)}${cost === undefined ? "" : `, cost ${grouped(cost)}`}`,

  predict: {
    how: `Pick it on the ${ground}.`,
    first: (square: string, from: string) => `${square} is the first unvisited move from ${from}.`,
    start: (square: string) => `${square} is the next start.`,
    cheapest: (square: string) => `${square} was first in the heap.`,
    visited: (square: string) => `${square} has been entered already.`,
    later: (square: string, from: string) =>
      `${square} is unvisited, but another move from ${from} comes first.`,
    elsewhere: (square: string, from: string) =>
      `${square} is not a move from ${from}, the newest ${place} with an unvisited one.`,
    startFirst: (square: string) => `${square} must wait: the search goes on with a start.`,
    dearer: (square: string, rank: number, least: number) =>
      `${square} waits at ${grouped(rank)}, and another ${place} at ${grouped(least)}.`,
    tied: (square: string, guided: boolean) =>
      `${square} ties for first, but ${guided ? "the one further along, or else the older," : "the one that has waited longest"} goes first.`,
    taken: (square: string) => `${square} has already left the heap.`,
    unreached: (square: string) => `${square} has not been reached, so it is not in the heap.`,
  },
});
