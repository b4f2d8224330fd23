// The package's `Search`, over the wasm handles.

import type * as wasm from "../generated/solvers.js";
import type { Outcome, Problem, Search, Side, Trace } from "../types.js";
import { isContrast } from "./contrasts.js";
import { wholeNumber } from "./digits.js";
import { LayerReader } from "./layer-reader.js";
import type { Freeable } from "./resumable.js";
import { solvers } from "./solvers.js";
import { squareAt, UNLIMITED } from "./squares.js";

/** A search's handles. */
class Lease {
  #handles: Freeable[] | undefined = [];

  /** Gives a way to the handle that throws once it is freed. */
  hold<Handle extends Freeable>(handle: Handle): () => Handle {
    this.#handles?.push(handle);
    return () => {
      if (!this.#handles) throw new Error("this search has been freed");
      return handle;
    };
  }

  free = (): void => {
    for (const handle of this.#handles ?? []) handle.free();
    this.#handles = undefined;
  };
}

const priced = (outcome: Outcome, cost: number | undefined): Outcome =>
  cost === undefined ? outcome : { ...outcome, cost };

export function createSearch(problem: Problem): Search {
  const [lease, { search: name }] = [new Lease(), Object(problem)];
  try {
    return isContrast(name) ? traced(problem, name, lease) : waved(problem, lease);
  } catch (error) {
    lease.free();
    throw error;
  }
}

function waved(problem: Problem, lease: Lease): Search {
  const search = lease.hold(new (solvers().Search)(problem));
  const handle = search();
  while (!handle.advance(UNLIMITED));
  const { width } = problem;
  const readers = [0, 1].map((side) => lease.hold(new LayerReader(side))());
  let trace: (() => wasm.Trace) | undefined;
  return {
    outcome: priced(handle.outcome(), handle.cost(problem)),
    layerSizes: (side) => search().layerSizes(handle.side(side)),
    layer: (side, n) => (readers[search().side(side)] as LayerReader).read(handle, n),
    distances: (side) => search().distances(handle.side(side)),
    parents: (side) => search().parents(handle.side(side)),
    routeCount: () => wholeNumber(search().routeCount()),
    reachable: (side, n) => search().reachable(handle.standingSide(side), n),
    route: (side) => search().route(handle.walkingSide(side)),
    trace() {
      trace ??= lease.hold(search().trace(solvers().Discipline.Queue));
      return createTrace(trace, width, trace().roundEnds());
    },
    free: lease.free,
  };
}

function traced(problem: Problem, name: string, lease: Lease): Search {
  const trace = lease.hold(solvers().Trace.solve(problem));
  const { width, height } = problem;
  const refuse = (member: string) => (): never => {
    throw new Error(`${member}() needs a breadth-first search, and search is "${name}"`);
  };
  // Only the start's side grows.
  const table = (member: "distances" | "parents") => (side: Side) =>
    trace().side(side) ? new Int32Array(width * height).fill(-1) : trace()[member]();
  return {
    outcome: priced(trace().outcome(), trace().cost(problem)),
    layerSizes: refuse("layerSizes"),
    layer: refuse("layer"),
    distances: table("distances"),
    parents: table("parents"),
    routeCount: refuse("routeCount"),
    reachable: refuse("reachable"),
    route(side) {
      if (side !== undefined) throw new Error("side must be left out for a path's route");
      return trace().route(0);
    },
    trace: () => createTrace(trace, width, new Uint32Array()),
    free: lease.free,
  };
}

function createTrace(trace: () => wasm.Trace, width: number, layerEnds: Uint32Array): Trace {
  return {
    turns: trace().turns(),
    layerEnds,
    turn(n) {
      const { side, square, distance, moves } = trace().turn(n) as wasm.Turn;
      const verdicts = moves.map(([square, verdict]) => ({ square, verdict }));
      return { side: trace().sideName(side) as Side, square, distance, moves: verdicts };
    },
    queue(side, n) {
      const { indices, distances } = trace().queue(trace().side(side), n);
      return Array.from(distances, (distance, place) => ({
        square: squareAt(indices[place] ?? 0, width),
        distance,
      }));
    },
  };
}
