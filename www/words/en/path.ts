// The path.

import type { Pair, SideIndex } from "../../board/squares.js";
import { counted, grouped } from "../phrase.js";
import type { Vocabulary } from "./vocabulary.js";

/** What the words depend on: how many squares each end has, and whether moves can be taken back. */
export interface Ends {
  counts: Pair<number>;
  many: Pair<boolean>;
  /** Whether the moves to the target may be other than those from it. */
  directed: boolean;
}

const NOUNS = ["start", "target"] as const;
const moves = (count: number): string => counted(count, "move");

/** How far a square is from an end. */
export const away = ({ many, directed }: Ends, side: SideIndex, moves: number): string =>
  `${counted(moves, "move")} ${side && directed ? "short of" : "from"} the ${many[side] ? "nearest " : ""}{${side} ${NOUNS[side]}}`;

const noun = ({ many }: Ends, side: SideIndex) => NOUNS[side] + (many[side] ? "s" : "");

const end = (ends: Ends, side: SideIndex) => `{${side} ${noun(ends, side)}}`;

const nearest = ({ many }: Ends, side: SideIndex) => (many[side] ? "nearest " : "") + NOUNS[side];

/** One end by its square, or several by their number. */
const named = (ends: Ends, side: SideIndex, square: string) =>
  ends.many[side]
    ? `${grouped(ends.counts[side])} ${end(ends, side)}`
    : `${end(ends, side)} ${square}`;

/** As the pseudocode names an end. */
const coded = ({ many }: Ends, side: SideIndex): string =>
  many[side] ? (side ? "all targets" : "all starts") : side ? "target" : "start";

/** What the figure says, layer by layer. */
export const story = (ends: Ends, { place, openPlace, shutIn, unentered }: Vocabulary) => ({
  key: {
    from: `From the ${noun(ends, 0)}`,
    to: `${ends.directed ? "To" : "From"} the ${noun(ends, 1)}`,
    seam: "Seam",
  },
  start: (from: string) =>
    `Move 0: the wave begins at the ${named(ends, 0, from)}. Each new layer lies one move further out.`,
  starts: (from: string, to: string) =>
    `Two fronts begin, at the ${named(ends, 0, from)} and the ${named(ends, 1, to)}. ${ends.directed ? "The second follows the moves in reverse" : "On each move, the smaller grows a layer"}.`,
  there: (square: string) =>
    `Already there: {m ${square}} is both start and target, so it takes 0 moves.`,
  layer: (side: SideIndex, depth: number, fresh: number, visited: number) =>
    `${counted(fresh, `new ${place}`)} ${fresh === 1 ? "is" : "are"} ${away(ends, side, depth)}. That makes ${grouped(visited)} visited.`,
  found: (square: string, moves: number, visited: number) =>
    `The wave reaches the ${nearest(ends, 1)} {m ${square}} in ${counted(moves, "move")}, after visiting ${counted(visited, place)}.`,
  joined: (square: string, from: number, to: number, visited: number) =>
    `The fronts join on {m ${square}}: {0 ${grouped(from)}} + {1 ${grouped(to)}} = ${counted(from + to, "move")}, after visiting ${counted(visited, place)}.`,
  noPath: (side: SideIndex, reached: number) =>
    reached === 1
      ? `There is no path: ${side && ends.directed ? unentered("{1 target}") : shutIn(end(ends, side))}.`
      : `There is no path: the wave from the ${end(ends, side)} runs dry after ${counted(reached, place)}.`,
  flooded: (farthest: number, unreached: number) =>
    `The flood is done, and its farthest ${place} is ${counted(farthest, "move")} away. ${unreached ? `${counted(unreached, place)} cannot be reached` : `Every ${openPlace} can be reached`}.`,
  walk: (move: number, square: string) => `Move ${grouped(move)} of the route lands on ${square}.`,
  arrived: (square: string, moves: number) =>
    `It arrives on {m ${square}} in ${counted(moves, "move")}. No route is shorter.`,
  oneWay: (visited: number) => `One-way: ${grouped(visited)} visited`,
  twoWay: (visited: number) => `Two-way: ${grouped(visited)} visited`,
  race: (move: number, oneWay: number, twoWay: number) =>
    `Move ${grouped(move)}: one-way has visited ${counted(oneWay, place)} and two-way ${grouped(twoWay)}.`,
  raced: (moves: number | undefined, oneWay: number, twoWay: number) =>
    `Both find ${moves === undefined ? "that there is no path" : `{m ${counted(moves, "move")}}`}. One-way visited ${counted(oneWay, place)}, and two-way ${grouped(twoWay)}.`,

  square: {
    sides: [
      `{0 from the ${nearest(ends, 0)}}`,
      `{1 ${ends.directed ? "to" : "from"} the ${nearest(ends, 1)}}`,
    ],
  },
});

/** What the teaching tools say of it. */
export const teaching = (ends: Ends, { place, barredOr }: Vocabulary) => ({
  sides: ["{0 start}", "{1 target}"] as Pair<string>,
  queues: ["{0 Start}", "{1 Target}"] as Pair<string>,
  sideLayer: (end: string, depth: number) => `${end}, layer ${grouped(depth)}`,
  chart: "Layer sizes",
  oneQueue: `The queue begins with ${ends.many[0] ? "all the {0 starts}" : "the {0 start} alone"}. Each step takes its oldest ${place}.`,
  twoQueues: `One queue begins with the {0 start${ends.many[0] ? "s" : ""}} and one with the {1 target${ends.many[1] ? "s" : ""}}. The shorter works through a whole layer.`,
  took: (square: string, side: SideIndex, distance: number, fresh: number) =>
    `Take ${square}, ${away(ends, side, distance)}. ${side && ends.directed ? "Moves onto it" : "Its moves"}: ${fresh} new`,
  roundDone: (): string => " That ends the layer.",
  queued: (count: number, distance: number) => `${grouped(count)} in layer ${grouped(distance)}`,
  goesNext: {
    shorter: (end: string) => `the ${end}'s is shorter, so it goes next.`,
    fewerLayers: (end: string) => `in a tie the one with fewer layers goes next: the ${end}'s.`,
    inOrder: (end: string) => `with equal lengths and layers the ${end}'s goes first.`,
  },
  lines: {
    queue: `queue = [${coded(ends, 0)}]`,
    queues: `queues = [${coded(ends, 0)}], [${coded(ends, 1)}]`,
    stack: `stack = [${coded(ends, 0)}]`,
    front: `front = {${coded(ends, 0)}}`,
    fronts: `fronts = {${coded(ends, 0)}}, {${coded(ends, 1)}}`,
    whileQueue: "while queue is not empty:",
    whileStack: "while stack is not empty:",
    whileFront: "while front is not empty:",
    whileBoth: "while neither is empty:",
    layer: "for the layer now in it:",
    shorterLayer: "for the shorter one's layer:",
    otherQueue: "switch to the other queue",
    oldest: "take the oldest",
    newest: "take the newest",
    moves: "for each of its moves:",
    bothWays: "for each move (target's: back):",
    skip: `skip if ${barredOr(ends.directed)}seen`,
    enqueue: "else mark and queue",
    push: "else mark and push",
    grow: "front = its unseen moves",
    growSmaller: "grow the smaller a layer",
    targetMarked: `stop if ${ends.many[1] ? "a " : ""}target is marked`,
    targetInFront: `stop if ${ends.many[1] ? "a " : ""}target is in it`,
    bothMarked: `stop if both mark a ${place}`,
    share: `stop if they share a ${place}`,
    markIt: "mark it",
    skipMarked: `skip if ${barredOr(ends.directed)}marked`,
    onlyQueue: "else queue",
    targetQueued: `stop if ${ends.many[1] ? "a " : ""}target is queued`,
    enterStart: ends.many[0] ? "enter each start in turn" : "enter start",
    toEnter: `to enter a ${place}:`,
    isTarget: `stop if it is ${ends.many[1] ? "a " : ""}target`,
    ifUnvisited: "if unvisited:",
    enterIt: "mark and enter it",
    backUp: "back up",
    heap: `heap = [${coded(ends, 0)}], at cost 0`,
    whileHeap: "while heap is not empty:",
    cheapest: "take the cheapest",
    best: "take least cost + estimate",
    ifCheaper: "if cheaper this way:",
    noteCost: "note its cost",
    addToHeap: "add it to the heap",
    noPath: "there is no path",
    flooded: "all in reach are marked",
  },
  ask: (side: SideIndex, depth: number) => `Which new ${place}s are ${away(ends, side, depth)}?`,
  wrongColour: (square: string, depth: number) =>
    `${square} is the wrong colour for an ${depth % 2 ? "odd" : "even"} move: every move changes colour.`,
  askSeam: "Where do the fronts {m join}, and how long is the route?",
  askMoves: "How many moves does the shortest route take?",
  askTarget: "Which {1 target} is reached first, and in how many moves?",
  meeting: { number: "Moves", none: "No path" },
  joined: (count: number) => `The shortest route takes ${moves(count)}.`,
  none: "No number of moves will do.",
  noRoute: (square: string) => `No route from start to target passes through ${square}.`,
  detour: (square: string, there: number, back: number) =>
    `A route through ${square} takes {0 ${grouped(there)}} + {1 ${grouped(back)}} moves, and there is a shorter one.`,
  offSeam: (square: string, there: number) =>
    `${square} is on a shortest route, ${away(ends, 0, there)}, but the fronts join elsewhere.`,
  noTarget: (square: string) => `${square} is not a {1 target}.`,
  tooFew: (count: number) => `No route is as short as ${moves(count)}.`,
  tooMany: (count: number) => `It takes fewer than ${moves(count)}.`,
});

/** Its tab on the main page. */
export const page = {
  tab: "Path",
  tools: { from: "Starts", to: "Targets" },
  intro:
    "How few moves lead from the piece to the flag? Search one layer at a time, and the first arrival is shortest. Drag either end.",
  flood:
    "How many moves away is each square? With no target, the search runs until nothing is left to reach. Drag the piece.",
  many: "Every start is in layer 0, so one search finds the nearest pair. Drag any of them, or add more.",
  floodMany:
    "How far is each square from its nearest start? They all begin in layer 0, so one search tells. Drag any of them.",
  routes:
    "How many shortest routes lead to each square? Add up the counts of the squares one move before it. Drag the piece.",
  others: {
    "depth-first":
      "Depth-first search follows one branch as far as it goes. It finds a route, but rarely a short one. Drag either end.",
    dijkstra:
      "When some squares cost more, take the cheapest first and not the oldest. Paint some mud, and drag either end.",
    "a-star":
      "A* is Dijkstra's algorithm with a sense of direction: it also counts the moves still to go. Drag either end.",
  },
  versus:
    "Two searches run on one clock, a square at a time. Compare their routes, and how many squares each takes.",
  mudCost: "Mud cost",
};

export const searchMenu = {
  search: "Search",
  algorithm: "Algorithm",
  names: {
    "one-way": "Breadth-first",
    "depth-first": "Depth-first",
    dijkstra: "Dijkstra",
    "a-star": "A*",
  },
  ways: { "one-way": "One-way", "two-way": "Two-way", compare: "Compare", flood: "Flood" },
  aims: { aimed: "To the target", flood: "Flood" },
  versus: "Versus",
  rivals: {
    "": "Alone",
    "one-way": "vs BFS",
    "two-way": "vs two-way",
    "depth-first": "vs depth-first",
    dijkstra: "vs Dijkstra",
    "a-star": "vs A*",
  },
};

/** What a worksheet asks. */
export const sheet = {
  layers: "Write in each square its fewest moves from the start, one layer at a time.",
  layersEnd: "Stop with the layer that first reaches a flag, and draw a shortest route.",
  deep: "Search depth first. As you enter a square, write in it how many moves deep you are.",
  deepEnd: "Stop on entering a flag, and draw the route.",
  costs: (mud: string) =>
    `Write in each square its least cost from the start, cheapest first. Landing on mud costs ${mud}, and elsewhere 1.`,
  costsEnd: "Stop when a flag is the cheapest, and draw its route.",
  nearest: "Every start is at 0.",
  moves: "Moves",
  cost: "Cost",
};
