// The package's `Search`, over the wasm handles.

import { isContrast } from "../board/searches.js";
import { squareAt, UNLIMITED } from "../board/squares.js";
import type * as wasm from "../generated/engine.js";
import type { Problem, Search, Side, Trace } from "../types.js";
import { wholeNumber } from "./digits.js";
import { Guarded } from "./handles.js";
import { LayerReader, layersOf } from "./layer-reader.js";
import { engine } from "./slot.js";
import { tableFor } from "./table.js";

export function createSearch(problem: Problem): Search {
  const handles = new Guarded();
  const search = handles.hold(new (engine().Search)(problem));
  while (!search().advance(UNLIMITED));

  const { width } = problem;
  const algorithm = "search" in problem ? problem.search : undefined;
  const hasLayers = !isContrast(algorithm);
  const layered = (member: string): wasm.Search => {
    if (hasLayers) return search();
    throw new Error(`${member}() needs a breadth-first search, and search is "${algorithm}"`);
  };
  const names = [0, 1].map((side) => search().sideName(side));
  // Passing a name costs more than a small layer does, so the wasm is asked only to refuse one.
  const sideOf = (name: Side) => (names.includes(name) ? names.indexOf(name) : search().side(name));
  const readers = [0, 1].map((side) => new LayerReader(side));
  const area = width * problem.height;
  const cost = search().cost();
  let trace: (() => wasm.Trace) | undefined;

  return {
    outcome: { ...search().outcome(), ...(cost !== undefined && { cost }) },
    layerSizes: (side) => layered("layerSizes").layerSizes(sideOf(side)),
    layer: (side, n) => (readers[sideOf(side)] as LayerReader).read(layered("layer"), n),
    layers: (side) => layersOf(layered("layers"), sideOf(side)),
    distances(side, into) {
      const table = tableFor(area, into);
      search().distances(sideOf(side), table);
      return table;
    },
    parents(side) {
      const table = tableFor(area);
      search().parents(sideOf(side), table);
      return table;
    },
    routeCount: () => wholeNumber(layered("routeCount").routeCount()),
    reachable: (side, n) => layered("reachable").reachable(search().standingSide(side), n),
    route: (side) => search().route(search().walkingSide(side)),
    trace() {
      trace ??= handles.hold(search().trace());
      const layerEnds = hasLayers ? trace().roundEnds() : new Uint32Array();
      return createTrace(search, trace, width, layerEnds);
    },
    free: handles.free,
  };
}

function createTrace(
  search: () => wasm.Search,
  trace: () => wasm.Trace,
  width: number,
  layerEnds: Uint32Array,
): Trace {
  return {
    turns: trace().turns(),
    layerEnds,
    turn(n) {
      const { side, square, distance, moves } = trace().turn(n) as wasm.Turn;
      const verdicts = moves.map(([square, verdict]) => ({ square, verdict }));
      return { side: search().sideName(side) as Side, square, distance, moves: verdicts };
    },
    queue(side, n) {
      const { indices, distances } = trace().queue(search().side(side), n);
      return Array.from(distances, (distance, index) => ({
        square: squareAt(indices[index] ?? 0, width),
        distance,
      }));
    },
  };
}
