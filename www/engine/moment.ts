import type { Field, Lens, SquareState, Tiles, Trace } from "../generated/engine.js";
import type { Square } from "../types.js";
import type { Searcher } from "./solved.js";

/** A search's squares at one step. The wasm paints them when they are drawn. */
export interface Moment {
  tiles(lens: Lens): Tiles;
  field(lens: Lens): Field;
}

export interface BoardMoment extends Moment {
  source: Searcher | Trace;
  /** The search's round, or the trace's turn. */
  step: number;
  exact: boolean;
  at(square: Square): SquareState;
}

/** While a step blends in, every frame asks for it and for the one before. */
const KEPT_MOMENTS = 3;
const recent = new WeakMap<Searcher | Trace, BoardMoment[]>();

/** A search after a round, or a trace after a turn. `exact` shows only where each side can be now. */
export function momentOf(source: Searcher | Trace, step: number, exact: boolean): BoardMoment {
  const kept = recent.get(source) ?? [];
  const known = kept.find((each) => each.step === step && each.exact === exact);
  if (known) return known;
  const moment: BoardMoment = {
    source,
    step,
    exact,
    tiles: (lens) => source.tiles(step, exact, lens),
    field: (lens) => source.field(step, exact, lens),
    at: (square) => source.stateAt(step, exact, ...square),
  };
  recent.set(source, [moment, ...kept].slice(0, KEPT_MOMENTS));
  return moment;
}
