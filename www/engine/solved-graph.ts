// A graph's search, for the tools that were made for waves. It only looks things up in traces.

import { type Graph, isReversible, movesOf, squareOfNode } from "../board/graph.js";
import { reversed, type SideIndex } from "../board/squares.js";
import type * as wasm from "../generated/engine.js";
import type { Square } from "../types.js";
import type { Handles } from "./handles.js";
import { layersOf } from "./network.js";
import { type Searcher, Solved, type SquareReport } from "./solved.js";

/** As `solve` takes a path's. */
interface Query {
  from: Square[];
  to?: Square[] | undefined;
  search: "one-way" | "two-way";
}

const nodesOf = (squares: Square[] = []) => Uint32Array.from(squares, ([node]) => node);

function searcherOf(graph: Graph, network: wasm.Network, query: Query, handles: Handles): Searcher {
  const from = nodesOf(query.from);
  const to = nodesOf(query.to);
  const record = (mistake?: wasm.Mistake) => network.trace(from, to, query.search, mistake);
  const trace = handles.keep(record());
  const ends = trace.roundEnds();
  const turnOf = (round: number) => ends[round] ?? trace.turns();
  const method = to.length ? query.search : "flood";
  const moves = movesOf(graph);

  function stateAt(round: number, _: boolean, node: number): wasm.SquareState {
    const { presences } = trace.stateAt(turnOf(round), false, node, 0);
    // A trace reports one meeting, and a round has every one that is as good.
    const isJoined = method === "two-way" ? presences[1] : to.includes(node);
    return { presences, meeting: !!presences[0] && !!isJoined };
  }

  return {
    summary: () => ({
      method,
      growingSides: method === "two-way" ? 2 : 1,
      ticks: false,
      reversible: isReversible(graph),
      rounds: ends.length - 1,
      shared: graph.names.filter((_, node) => stateAt(ends.length, false, node).meeting).length,
      open: graph.names.length,
      reach: graph.names.length,
      touch: undefined,
      never: undefined,
    }),
    outcome: () => trace.outcome(),
    counts: (round) => trace.counts(turnOf(round)),
    route: (side) => trace.route(side),
    layer: (side, n) => layersOf(trace, side)[n] ?? new Uint32Array(),
    stateAt,
    tiles: (round, exact, lens) => trace.tiles(turnOf(round), exact, lens),
    field: (round, exact, lens) => trace.field(turnOf(round), exact, lens),
    checkLayer(side, round, exact, node) {
      const earlier = stateAt(round, exact, node).presences[side];
      if (earlier) return { kind: "already", distance: earlier.distance };
      const [, parent] = trace.ancestry(turnOf(round + 1), exact, side, node, 0);
      return parent === undefined
        ? { kind: "tooFar" }
        : { kind: "reached", parent: squareOfNode(parent) };
    },
    trace: record,
    mistaken: record,
    contrast: (name, _, flood) => network.trace(from, flood ? nodesOf() : to, name),
    successors: (_, node) =>
      Uint32Array.from(moves.filter((move) => move.from === node).map((move) => move.to)),
    reachable: () => new Uint32Array(),
    hobbles: () => [],
    luck: () => "uncaught",
  };
}

export class SolvedGraph extends Solved {
  /** For each side that has a start. Side 1 goes against the edges. */
  readonly #sides: { network: wasm.Network; starts: Uint32Array; flood: wasm.Trace }[];

  constructor(graph: Graph, network: wasm.Network, query: object, handles: Handles) {
    super(searcherOf(graph, network, query as Query, handles), graph.names.length);
    const { from, to } = query as Query;
    const sideOf = (own: wasm.Network, starts: Uint32Array) => {
      const flood = handles.keep(own.trace(starts, nodesOf(), "one-way"));
      return { network: own, starts, flood };
    };
    this.#sides = [sideOf(network, nodesOf(from))];
    if (to) this.#sides.push(sideOf(handles.keep(network.reversed()), nodesOf(to)));
  }

  report(square: Square): SquareReport {
    const routes = this.#sides.map(({ flood }) =>
      reversed(this.routeOf(flood.ancestry(flood.turns(), false, 0, ...square))),
    );
    const arrivals = routes.map(({ length }) => ({
      first: length ? length - 1 : undefined,
      even: undefined,
      odd: undefined,
    }));
    return { arrivals, together: undefined, routes };
  }

  routeCounts(side: SideIndex): Float64Array {
    const own = this.#sides[side];
    return own?.network.routeCounts(own.starts) ?? new Float64Array();
  }

  routeCount(side: SideIndex, ends: Square[]): Uint32Array {
    const own = this.#sides[side];
    return own?.network.routeCount(own.starts, nodesOf(ends)) ?? new Uint32Array();
  }

  async flood(): Promise<Int32Array> {
    return this.#sides[0]?.flood.distances(0) as Int32Array;
  }
}
