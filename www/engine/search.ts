// The package's `Search`, over the wasm handles.

import type { Run, Steps } from "../generated/knightwave.js";
import type { Problem, Search, Side, Trace } from "../types.js";
import { type Pair, squareAt, type TurnRecord } from "./records.js";
import { solvers } from "./solvers.js";

const NO_BUDGET_LIMIT = 2 ** 32 - 1;

export function createSearch(problem: Problem): Search {
  const run = new (solvers().Run)(problem);
  try {
    while (!run.advance(NO_BUDGET_LIMIT));
  } catch (error) {
    run.free();
    throw error;
  }
  const { width, scene } = problem;
  let steps: Steps | undefined;
  let freed = false;
  const alive = <Handle extends Run | Steps>(handle: Handle): Handle => {
    if (freed) throw new Error("this search has been freed");
    return handle;
  };
  return {
    outcome: run.outcome(),
    layerSizes: (side) => alive(run).layerSizes(side),
    layer: (side, n) => alive(run).layer(side, n),
    reachable: (side, n) => alive(run).reachable(side, n),
    route: (side) => alive(run).route(side),
    trace() {
      steps ??= alive(run).trace(0);
      const recorded = steps;
      const sides: Pair<Side> = scene === "rescue" ? ["king", "knight"] : ["from", "to"];
      return createTrace(() => alive(recorded), sides, width);
    },
    free() {
      if (freed) return;
      freed = true;
      steps?.free();
      run.free();
    },
  };
}

function createTrace(steps: () => Steps, sides: Pair<Side>, width: number): Trace {
  return {
    turns: steps().turns(),
    layerEnds: steps().roundEnds(),
    turn(n) {
      const { side, square, distance, moves }: TurnRecord = steps().turn(n);
      const verdicts = moves.map(([square, verdict]) => ({ square, verdict }));
      return { side: sides[side], square, distance, moves: verdicts };
    },
    queue(side, n) {
      if (!sides.includes(side)) throw new Error(`side must be "${sides[0]}" or "${sides[1]}"`);
      const pairs = steps().queue(sides.indexOf(side), n);
      return Array.from({ length: pairs.length / 2 }, (_, place) => ({
        square: squareAt(pairs[2 * place] ?? 0, width),
        distance: pairs[2 * place + 1] ?? 0,
      }));
    },
  };
}
