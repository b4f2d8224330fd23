// The package's `Search`, over the wasm handles.

import type * as wasm from "../generated/solvers.js";
import type { Problem, Search, Side, Trace } from "../types.js";
import { solvers } from "./solvers.js";
import { squareAt, UNLIMITED } from "./squares.js";

export function createSearch(problem: Problem): Search {
  const handle = new (solvers().Search)(problem);
  try {
    while (!handle.advance(UNLIMITED));
  } catch (error) {
    handle.free();
    throw error;
  }
  const { width } = problem;
  let trace: wasm.Trace | undefined;
  let freed = false;
  const search = () => {
    if (freed) throw new Error("this search has been freed");
    return handle;
  };
  return {
    outcome: handle.outcome(),
    layerSizes: (side) => search().layerSizes(handle.side(side)),
    layer: (side, n) => search().layer(handle.side(side), n),
    distances: (side) => search().distances(handle.side(side)),
    reachable: (side, n) => search().reachable(handle.standingSide(side), n),
    route: (side) => search().route(handle.walkingSide(side)),
    trace() {
      const live = search();
      trace ??= live.trace(solvers().Discipline.Queue);
      return createTrace(search, trace, width);
    },
    free() {
      if (freed) return;
      freed = true;
      trace?.free();
      handle.free();
    },
  };
}

/** `search` throws once both handles are freed, so it is always called first. */
function createTrace(search: () => wasm.Search, trace: wasm.Trace, width: number): Trace {
  return {
    turns: trace.turns(),
    layerEnds: trace.roundEnds(),
    turn(n) {
      const live = search();
      const { side, square, distance, moves } = trace.turn(n) as wasm.Turn;
      const verdicts = moves.map(([square, verdict]) => ({ square, verdict }));
      return { side: live.sideName(side) as Side, square, distance, moves: verdicts };
    },
    queue(side, n) {
      const { indices, distances } = trace.queue(search().side(side), n);
      return Array.from(distances, (distance, place) => ({
        square: squareAt(indices[place] ?? 0, width),
        distance,
      }));
    },
  };
}
