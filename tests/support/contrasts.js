// Parents, route counts, costs and the depth-first order, the slow and obvious way, on named squares.

import { QUICK } from "./data.js";
import { dice, squareOf } from "./oracle.js";
import { ownProblem } from "./own-problems.js";

/** A seeded path with any moves and many ends, some mud, and `onward`: a square's moves in their order. */
export function muddyProblem(seed) {
  const own = ownProblem("path", seed);
  const roll = dice(seed * 7919 + 1);
  const mudCost = 2 + roll(8);
  const mud = own.grid.open.filter(() => roll(100) < [30, 0, 55, 15][seed % 4]);
  const onward = (from, side = 0) => own.walkers[side].moves(from);
  return {
    ...own,
    mud,
    isUneven: mud.length > 0,
    onward,
    joins: [0, 1].map((side) => (from, to) => onward(from, side).includes(to)),
    waves: own.walkers.map(({ distances }) => distances),
    price: (square) => (mud.includes(square) ? mudCost : 1),
    name: (index) => own.grid.squares[index],
    problem: { ...own.problem, mud: mud.map(squareOf), mudCost },
    attributes: { ...own.attributes, mud: mud.join(" "), "mud-cost": String(mudCost) },
  };
}

export const muddyProblems = (count) =>
  Array.from({ length: QUICK ? count / 5 : count }, (_, seed) => muddyProblem(seed + 1));

/** How many squares have a distance, or a cost, of at most this. */
export const within = (distances, most) =>
  [...distances.values()].filter((distance) => distance <= most).length;

/** Each square's parent, by a queue that runs dry. A start has null. */
export function queueParents({ ends, onward }, side = 0) {
  const parents = new Map(ends[side].map((start) => [start, null]));
  for (const here of parents.keys())
    for (const there of onward(here, side)) if (!parents.has(there)) parents.set(there, here);
  return parents;
}

/** From a start to a square. */
export const lineage = (parents, square) =>
  square ? [...lineage(parents, parents.get(square)), square] : [];

/** The walks of exactly so many moves from the starts, for each square that they end on. */
export function walks({ ends, onward }, moves, side = 0) {
  let counts = new Map(ends[side].map((start) => [start, 1n]));
  for (let move = 0; move < moves; move++) {
    const next = new Map();
    for (const [here, count] of counts)
      for (const there of onward(here, side)) next.set(there, (next.get(there) ?? 0n) + count);
    counts = next;
  }
  return counts;
}

/** Each square's least cost, by relaxing every move until nothing changes. */
export function leastCosts({ ends, onward, price }) {
  const costs = new Map(ends[0].map((start) => [start, 0]));
  for (let changed = true; changed; ) {
    changed = false;
    for (const [here, cost] of costs)
      for (const there of onward(here))
        if (cost + price(there, here) < (costs.get(there) ?? Infinity)) {
          costs.set(there, cost + price(there, here));
          changed = true;
        }
  }
  return costs;
}

/** By recursion: each square as it is entered, with the calls that are open then. */
export function depthFirst({ ends, onward }, targets) {
  const parents = new Map(ends[0].map((start) => [start, null]));
  const entered = [];
  function enter(here) {
    const unvisited = () => onward(here).filter((there) => !parents.has(there));
    entered.push({ square: here, calls: lineage(parents, here), unvisited: unvisited() });
    if (targets.includes(here)) return true;
    while (unvisited().length) {
      const [there] = unvisited();
      parents.set(there, here);
      if (enter(there)) return true;
    }
    return false;
  }
  const found = ends[0].some(enter);
  return { parents, entered, route: found ? entered.at(-1).calls : [] };
}

/** The entries of a queue that marks a square only on taking it, and stops with the layer that queues a target. */
export function lateEntries({ ends, onward }, targets) {
  const marked = new Set();
  const entries = [...ends[0]];
  for (let layer = ends[0]; layer.length && !layer.some((square) => targets.includes(square)); ) {
    layer = layer.flatMap((here) => {
      marked.add(here);
      return onward(here).filter((there) => !marked.has(there));
    });
    for (const square of layer) entries.push(square);
    if (entries.length >= 100_000) break;
  }
  return entries;
}
