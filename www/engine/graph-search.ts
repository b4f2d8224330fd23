// The package's search of a graph. All of it is read from one trace.

import { isContrast } from "../board/searches.js";
import type { Turn } from "../generated/engine.js";
import { MAX_SIDE } from "../generated/limits.js";
import type { GraphProblem, GraphSearch, Square } from "../types.js";
import { wholeNumber } from "./digits.js";
import { numbered, refuse } from "./graph-problem.js";
import { Guarded } from "./handles.js";
import { layersOf } from "./network.js";
import { engine } from "./slot.js";
import { tableFor } from "./table.js";

const SIDES = ["from", "to"] as const;

function sideOf(name: unknown): number {
  const side = SIDES.indexOf(name as "from");
  return side < 0 ? refuse("side", '"from" or "to"', name) : side;
}

export function createGraphSearch(problem: GraphProblem): GraphSearch {
  const { nodes, links, weighted, from, to, search } = numbered(problem);
  const handles = new Guarded();
  const network = handles.hold(new (engine().Network)(nodes.length, links));
  const trace = handles.holdOrFree(() => network().trace(from, to, search));
  const nameOf = ([x, y]: Square) => nodes[y * MAX_SIDE + x] as string;

  const known: Uint32Array[][] = [];
  function needLayers(member: string): void {
    trace();
    if (isContrast(search))
      throw new Error(`${member}() needs a breadth-first search, and search is "${search}"`);
  }
  function layers(member: string, name: unknown): Uint32Array[] {
    const side = sideOf(name);
    needLayers(member);
    known[side] ??= layersOf(trace(), side);
    return known[side];
  }

  function outcome(): GraphSearch["outcome"] {
    const ended = trace().outcome();
    if (!("meeting" in ended)) return ended;
    const route = trace().route(0);
    const price = (node: number, move: number) => network().weight(route[move] ?? 0, node) ?? 0;
    const cost = weighted && route.slice(1).reduce((sum, node, move) => sum + price(node, move), 0);
    const { status, moves, meeting } = ended;
    return { status, moves, node: nameOf(meeting), ...(cost !== false && { cost }) };
  }

  return {
    nodes,
    outcome: outcome(),
    layerSizes: (side) => Uint32Array.from(layers("layerSizes", side), ({ length }) => length),
    layer(side, n) {
      if (!Number.isInteger(n) || n < 0) refuse("n", "a whole number from 0", n);
      return layers("layer", side)[n]?.slice() ?? new Uint32Array();
    },
    layers(side) {
      const all = layers("layers", side);
      const ends = new Uint32Array(all.length);
      for (const [n, { length }] of all.entries()) ends[n] = (ends[n - 1] ?? 0) + length;
      const squares = new Uint32Array(ends.at(-1) ?? 0);
      for (const [n, layer] of all.entries()) squares.set(layer, ends[n - 1] ?? 0);
      return { squares, ends };
    },
    distances(side, into) {
      const table = tableFor(nodes.length, into);
      table.set(trace().distances(sideOf(side)));
      return table;
    },
    parents: (side) => trace().parents(sideOf(side)),
    routeCount() {
      needLayers("routeCount");
      if (!to.length) refuse("to", "given for routeCount()", undefined);
      return wholeNumber(network().routeCount(from, to));
    },
    route: () => trace().route(0),
    trace: () => ({
      turns: trace().turns(),
      layerEnds: isContrast(search) ? new Uint32Array() : trace().roundEnds(),
      turn(n) {
        const { side, square, distance, moves } = trace().turn(n) as Turn;
        const verdicts = moves.map(([square, verdict]) => ({ node: nameOf(square), verdict }));
        return { side: SIDES[side], node: nameOf(square), distance, moves: verdicts };
      },
      queue(side, n) {
        const { indices, distances } = trace().queue(sideOf(side), n);
        return Array.from(distances, (distance, place) => ({
          node: nodes[indices[place] ?? 0] as string,
          distance,
        }));
      },
    }),
    free: handles.free,
  };
}
