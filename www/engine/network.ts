// A graph in the wasm.

import type { Graph } from "../board/graph.js";
import type { Network, Trace } from "../generated/engine.js";
import { engine } from "./slot.js";

export function networkOf({ names, links }: Graph): Network {
  const numbers = links.flatMap(({ from, to, weight = 1, oneWay }) => [from, to, weight, +oneWay]);
  return new (engine().Network)(names.length, Uint32Array.from(numbers));
}

/** The layers of a breadth-first trace, each in the order of its indices. */
export function layersOf(trace: Trace, side: number): Uint32Array[] {
  const { indices, moves } = trace.entries(side);
  const layers: Uint32Array[] = [];
  let start = 0;
  for (let end = 1; end <= moves.length; end++) {
    if (moves[end] === moves[start]) continue;
    layers.push(indices.subarray(start, end).sort());
    start = end;
  }
  return layers;
}
