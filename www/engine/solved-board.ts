// A board's search, by its waves.

import { type SideIndex, UNLIMITED } from "../board/squares.js";
import type { Board, Search, Survey } from "../generated/engine.js";
import { yieldToPage } from "../timing.js";
import type { Square } from "../types.js";
import { Handles } from "./handles.js";
import type { LongWork } from "./long-work.js";
import { engine } from "./slot.js";
import { Solved, type SquareReport } from "./solved.js";

const TILES_BETWEEN_PAUSES = 40_000;
/** Tiles to survey between two frames. */
export const SURVEY_BUDGET = 200_000;

export class SolvedBoard extends Solved<Search> {
  #survey: Survey | undefined;

  constructor(
    search: Search,
    readonly board: Board,
    /** What was asked, without the board. */
    readonly query: object,
  ) {
    super(search, board.width());
  }

  report(square: Square, budget: number): SquareReport | undefined {
    const { search } = this;
    const survey = this.#begunSurvey();
    if (!survey.advance(budget)) return undefined;
    const report = survey.report(search, ...square);
    const route = (_: unknown, side: number) => this.routeOf(survey.route(search, side, ...square));
    return { ...report, routes: report.arrivals.map(route) };
  }

  routeCounts(side: SideIndex): Float64Array {
    return this.#wholeSurvey().routeCounts(this.search, side);
  }

  routeCount(side: SideIndex, ends: Square[]): Uint32Array {
    return this.#wholeSurvey().routeCount(this.search, side, ends);
  }

  async flood(): Promise<Int32Array> {
    const handles = new Handles();
    try {
      const search = handles.keep(engine().Search.on(this.board, this.query));
      const survey = handles.keep(search.survey());
      while (!survey.advance(SURVEY_BUDGET)) await yieldToPage();
      return survey.distances(search);
    } finally {
      handles.free();
    }
  }

  free(): void {
    this.#survey?.free();
  }

  #begunSurvey(): Survey {
    this.#survey ??= this.search.survey();
    return this.#survey;
  }

  #wholeSurvey(): Survey {
    const survey = this.#begunSurvey();
    survey.advance(UNLIMITED);
    return survey;
  }
}

export function* solveOn(board: Board, query: object, handles: Handles): LongWork<SolvedBoard> {
  const search = handles.keep(engine().Search.on(board, query));
  const progress = () => {
    const { rounds, open } = search.summary();
    return search.counts(rounds).visited / open;
  };
  while (!search.advance(TILES_BETWEEN_PAUSES)) yield progress;
  return handles.keep(new SolvedBoard(search, board, query));
}
