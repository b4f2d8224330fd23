// A finished search, as the scenes and the teaching tools read it.

import { type Route, type SideIndex, squareAt } from "../board/squares.js";
import type { Report, Search, Summary, Trace } from "../generated/engine.js";
import type { Outcome, Square } from "../types.js";

/** What they ask of its rounds. */
export type Searcher = Pick<
  Search,
  | "summary"
  | "outcome"
  | "counts"
  | "route"
  | "layer"
  | "reachable"
  | "stateAt"
  | "tiles"
  | "field"
  | "checkLayer"
  | "trace"
  | "mistaken"
  | "contrast"
  | "successors"
  | "hobbles"
  | "luck"
>;

/** The facts about a square, with each side's shortest route to it. */
export type SquareReport = Report & { routes: Route[] };

export abstract class Solved<Own extends Searcher = Searcher> {
  readonly outcome: Outcome;
  readonly summary: Summary;
  /** Set where routes must follow the textbook queue's parents. */
  followed: Trace | undefined;

  constructor(
    readonly search: Own,
    readonly width: number,
  ) {
    this.outcome = search.outcome();
    this.summary = search.summary();
  }

  routeOf(indices: Uint32Array): Route {
    return {
      length: indices.length,
      reach: this.summary.reach,
      at: (move) => squareAt(indices[move] ?? 0, this.width),
    };
  }

  /** A side's square after each move. In a path or an escape, side 0 walks the whole way. */
  route(side: SideIndex = 0): Route {
    return this.routeOf((this.followed ?? this.search).route(side));
  }

  /** The side that grows in a round, from 1. Where both do, it is side 1. */
  growingSide(round: number): SideIndex {
    return this.search.counts(round).sides[1].grew ? 1 : 0;
  }

  // The rest looks beyond where the search needed to go.

  /** Undefined if surveying the board needs more than `budget` tiles. */
  abstract report(square: Square, budget: number): SquareReport | undefined;
  /** The shortest routes from a side to each square, exact up to 2^53. */
  abstract routeCounts(side: SideIndex): Float64Array;
  /** Those to the nearest of some squares, as the digits of a whole number. */
  abstract routeCount(side: SideIndex, ends: Square[]): Uint32Array;
  /** Side 0's distance to each square. The search may be freed meanwhile. */
  abstract flood(): Promise<Int32Array>;
}
