// A trace from the wasm, read one turn at a time.

import type { Painter } from "../draw/squares.js";
import type { SideIndex, TurnRecord, Verdict } from "../engine/records.js";
import type { Steps } from "../generated/knightwave.js";
import type { Outcome } from "../types.js";

/** Side 0's and side 1's waiting squares, oldest first: an index and a distance for each. */
export type Queues = [Uint32Array, Uint32Array];

export class Recording {
  readonly turns: number;
  readonly outcome: Outcome;
  readonly #roundEnds: Uint32Array;
  /** The panels and the titles all ask about the same turn, on every frame. */
  #last: { turn: number; queues: Queues } | undefined;

  constructor(readonly steps: Steps) {
    this.turns = steps.turns();
    this.outcome = steps.outcome();
    this.#roundEnds = steps.roundEnds();
  }

  /** What a turn did. Turn 0, and any past the last, did nothing. */
  turn(turn: number): TurnRecord | undefined {
    return turn >= 1 && turn <= this.turns ? this.steps.turn(turn) : undefined;
  }

  queues(after: number): Queues {
    const turn = Math.min(after, this.turns);
    if (this.#last?.turn !== turn)
      this.#last = { turn, queues: [this.steps.queue(0, turn), this.steps.queue(1, turn)] };
    return this.#last.queues;
  }

  /** Every square reached has either been taken, or is waiting. */
  visited(after: number): number {
    const [first, second] = this.queues(after);
    return Math.min(after, this.turns) + (first.length + second.length) / 2;
  }

  /** The turn that completes a round. */
  endOf(round: number): number {
    return this.#roundEnds[round] ?? this.turns;
  }

  /** The round that a turn works on. */
  roundOf(turn: number): number {
    let [low, high] = [0, this.#roundEnds.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.endOf(middle) < turn) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  painter(exact: boolean): Painter {
    return (turn, lens, field) => this.steps.show(Math.min(turn, this.turns), exact, lens, field);
  }
}

export const withVerdict = ({ moves }: TurnRecord, wanted: Verdict) =>
  moves.filter(([, verdict]) => verdict === wanted).map(([square]) => square);

export const otherSide = (side: SideIndex): SideIndex => (side ? 0 : 1);
