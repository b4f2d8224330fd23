// One search of any kind, recorded, with the route that it found.

import { type Contrast, isContrast, weighsCosts } from "../../engine/contrasts.js";
import type { Solved } from "../../engine/solved.js";
import type { Route } from "../../engine/squares.js";
import type { Classroom } from "../classroom.js";
import type { Traced } from "../traced.js";

export type SearchName = "one-way" | "two-way" | Contrast;

export interface Runner {
  name: SearchName;
  traced: Traced;
  route: Route;
  /** What its route has cost after each move. */
  costs: number[];
  /** The last of those, where it has a route and there is mud. */
  cost: number | undefined;
  /** Whether its numbers are costs. */
  weighs: boolean;
}

/** `solved` is the breadth-first search that it is, or that it stands against. */
export function runnerOf({ logs, terrain }: Classroom, name: SearchName, solved: Solved): Runner {
  const traced = isContrast(name)
    ? logs.add(() => solved.search.contrast(name, terrain.mud, false))
    : logs.queueOf(solved);
  const route = solved.routeOf(traced.trace.route(0));
  const costs = terrain.costsOf(route);
  return {
    name,
    traced,
    route,
    costs,
    cost: terrain.mudCost && route.length ? costs.at(-1) : undefined,
    weighs: weighsCosts(name),
  };
}
