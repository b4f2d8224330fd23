// A trace from the wasm, read one turn at a time.

import type { Pair, SideIndex } from "../board/squares.js";
import { type BoardMoment, momentOf } from "../engine/moment.js";
import type { Queue, Trace, Turn, Verdict, WaitingLayer } from "../generated/engine.js";
import type { Outcome, Square } from "../types.js";

const NONE = new Uint32Array();
const NO_QUEUE: Queue = { indices: NONE, distances: NONE, estimates: NONE };

export class Traced {
  readonly turns: number;
  readonly outcome: Outcome;
  readonly #roundEnds: Uint32Array;
  /** The panels all ask about the same turn, on every frame. */
  #last: { turn: number; queues: Pair<Queue> } | undefined;

  constructor(readonly trace: Trace) {
    this.turns = trace.turns();
    this.outcome = trace.outcome();
    this.#roundEnds = trace.roundEnds();
  }

  /** What a turn did. Turn 0, and any past the last, did nothing. */
  turn(turn: number): Turn | undefined {
    return turn >= 1 && turn <= this.turns ? this.trace.turn(turn) : undefined;
  }

  queues(after: number): Pair<Queue> {
    const turn = this.#clamped(after);
    const queue = (side: SideIndex) =>
      this.trace.sizes(side, turn).waiting
        ? this.trace.queue(side, Math.min(turn, this.turns))
        : NO_QUEUE;
    if (this.#last?.turn !== turn) this.#last = { turn, queues: [queue(0), queue(1)] };
    return this.#last.queues;
  }

  waitingLayers(side: SideIndex, after: number): WaitingLayer[] {
    return this.trace.waitingLayers(side, Math.min(after, this.turns));
  }

  /** The turn that completes a round. */
  endOf(round: number): number {
    return this.#roundEnds[round] ?? this.turns;
  }

  /** The round that a turn works on. */
  roundOf(turn: number): number {
    return this.trace.roundOf(turn);
  }

  moment(turn: number, exact: boolean): BoardMoment {
    return momentOf(this.trace, this.#clamped(turn), exact);
  }

  /** Depth-first search backs out of its last dead end after its last turn. */
  #clamped(turn: number): number {
    return Math.min(turn, this.turns + 1);
  }
}

export const withVerdict = ({ moves }: Turn, wanted: Verdict): Square[] =>
  moves.filter(([, verdict]) => verdict === wanted).map(([square]) => square);
