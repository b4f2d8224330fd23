// A trace from the wasm, read one turn at a time.

import { type BoardMoment, momentOf } from "../engine/moment.js";
import type { Pair, SideIndex } from "../engine/squares.js";
import type { Queue, Trace, Turn, Verdict, WaitingLayer } from "../generated/extended.js";
import type { Outcome, Square } from "../types.js";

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
    const turn = Math.min(after, this.turns);
    if (this.#last?.turn !== turn)
      this.#last = { turn, queues: [this.trace.queue(0, turn), this.trace.queue(1, turn)] };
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
    return momentOf(this.trace, Math.min(turn, this.turns), exact);
  }
}

export const withVerdict = ({ moves }: Turn, wanted: Verdict): Square[] =>
  moves.filter(([, verdict]) => verdict === wanted).map(([square]) => square);
