// One search of any kind, recorded, with the route that it found.

import { isContrast, type SearchName, weighsCosts } from "../../board/searches.js";
import type { Route } from "../../board/squares.js";
import type { Solved } from "../../engine/solved.js";
import type { Context } from "../context.js";
import type { Traced } from "../traced.js";

export interface Runner {
  name: SearchName;
  traced: Traced;
  /** How many of its sides grow. */
  sides: number;
  route: Route;
  /** What its route has cost after each move. */
  costs: number[];
  /** The last of those, where it has a route and moves differ in cost. */
  cost: number | undefined;
  /** Whether its numbers are costs. */
  weighs: boolean;
}

/** `solved` is the breadth-first search that it is, or that it stands against. */
export function runnerOf({ logs, terrain }: Context, asked: SearchName, solved: Solved): Runner {
  const { method, growingSides } = solved.summary;
  // A flood has no second end to search from.
  const name = asked === "two-way" && method === "flood" ? "one-way" : asked;
  const traced = isContrast(name)
    ? logs.add(solved.search.contrast(name, terrain.mud, false))
    : logs.queueOf(solved);
  const route = solved.routeOf(traced.trace.route(0));
  const costs = terrain.costsOf(route);
  const cost = terrain.isUneven && route.length ? costs.at(-1) : undefined;
  return { name, traced, sides: growingSides, route, costs, cost, weighs: weighsCosts(name) };
}
