// A figure's recorded searches. Each is shared by all the tools.

import type { Handles } from "../engine/handles.js";
import type { BoardMoment } from "../engine/moment.js";
import type { Searcher, Solved } from "../engine/solved.js";
import type { Trace } from "../generated/engine.js";
import { type Mark, marksOf } from "../picture/marks.js";
import { Traced } from "./traced.js";

/** What some marks show of a recorded search. */
export interface PaneLog {
  traced: Traced;
  turn: number;
  moment: BoardMoment;
}

export class Logs {
  /** By its trace, and a textbook queue also by its search. */
  readonly #known = new Map<Searcher | Trace, Traced>();

  constructor(readonly handles: Handles) {}

  add(trace: Trace): Traced {
    const traced = new Traced(this.handles.keep(trace));
    this.#known.set(traced.trace, traced);
    return traced;
  }

  /** The textbook queue. It throws on a board that is too large. */
  queueOf({ search }: Pick<Solved, "search">): Traced {
    const traced = this.#known.get(search) ?? this.add(search.trace());
    this.#known.set(search, traced);
    return traced;
  }

  /** The log behind a pane's squares, whether they come from it or from the waves. */
  shownBy(marks: Mark[]): PaneLog {
    const moment = marksOf("squares", marks)[0]?.moment as BoardMoment;
    const { source, step } = moment;
    const traced = this.#known.get(source) ?? this.queueOf({ search: source as Searcher });
    return { traced, moment, turn: traced.trace === source ? step : traced.endOf(step) };
  }
}
