import type { Field, Lens, Search, SquareState, Tiles, Trace } from "../generated/engine.js";
import type { Square } from "../types.js";

/** A search's squares at one step. The wasm paints them when they are drawn. */
export interface Moment {
  tiles(lens: Lens): Tiles;
  field(lens: Lens): Field;
}

export interface BoardMoment extends Moment {
  source: Search | Trace;
  /** The search's round, or the trace's turn. */
  step: number;
  exact: boolean;
  at(square: Square): SquareState;
}

/** A search after a round, or a trace after a turn. `exact` shows only where each side can be now. */
export const momentOf = (source: Search | Trace, step: number, exact: boolean): BoardMoment => ({
  source,
  step,
  exact,
  tiles: (lens) => source.tiles(step, exact, lens),
  field: (lens) => source.field(step, exact, lens),
  at: (square) => source.stateAt(step, exact, ...square),
});
