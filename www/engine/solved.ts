// A finished search, as the scenes and the teaching tools read it.

import { type Route, type SideIndex, squareAt, UNLIMITED } from "../board/squares.js";
import type { Board, Report, Search, Summary, Survey, Trace } from "../generated/engine.js";
import type { Outcome, Square } from "../types.js";
import type { Handles } from "./handles.js";
import type { LongWork } from "./long-work.js";
import { engine } from "./slot.js";

export class Solved {
  readonly outcome: Outcome;
  readonly summary: Summary;
  /** Set where routes must follow the textbook queue's parents. */
  followed: Trace | undefined;
  #survey: Survey | undefined;

  constructor(
    readonly search: Search,
    readonly width: number,
    /** What was asked, without the board. */
    readonly query: object,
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

  /** The facts about a square, or undefined if surveying the board needs more than `budget` tiles. */
  report(square: Square, budget: number): (Report & { routes: Route[] }) | undefined {
    const { search } = this;
    const survey = this.#begunSurvey();
    if (!survey.advance(budget)) return undefined;
    const report = survey.report(search, ...square);
    const route = (_: unknown, side: number) => this.routeOf(survey.route(search, side, ...square));
    return { ...report, routes: report.arrivals.map(route) };
  }

  /** The waves over the whole board, beyond where the search needed to go. */
  wholeSurvey(): Survey {
    const survey = this.#begunSurvey();
    survey.advance(UNLIMITED);
    return survey;
  }

  free(): void {
    this.#survey?.free();
  }

  #begunSurvey(): Survey {
    this.#survey ??= this.search.survey();
    return this.#survey;
  }
}

const TILES_BETWEEN_PAUSES = 40_000;

export function* solveOn(board: Board, query: object, handles: Handles): LongWork<Solved> {
  const search = handles.keep(engine().Search.on(board, query));
  const progress = () => {
    const { rounds, open } = search.summary();
    return search.counts(rounds).visited / open;
  };
  while (!search.advance(TILES_BETWEEN_PAUSES)) yield progress;
  return handles.keep(new Solved(search, board.width(), query));
}
