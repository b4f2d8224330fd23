// A judge file's answers, read a batch at a time so that the page stays alive.

import { loadSolvers, solvers } from "../../engine/solvers.js";
import type { JudgeBatch } from "../../generated/knightwave.js";
import { yieldToPage } from "../../timing.js";
import type { JudgeFormat } from "../../types.js";

const BATCH = 2048;
/** A case's values in a batch: its line, its answer, then its numbers. */
const FIELDS = 9;
const NO_WAY = -1;
const INVALID = -2;
/** The rest are only counted. */
const ERRORS_KEPT = 200;

export interface Case {
  line: number;
  /** As the output spells it. Undefined for an invalid case. */
  answer: string | undefined;
  numbers: number[];
}

export class Answers {
  count = 0;
  done = false;
  output = "";
  errorCount = 0;
  readonly errors: JudgeBatch["errors"] = [];
  readonly #batches: Float64Array[] = [];

  constructor(readonly format: JudgeFormat) {}

  /** Reads until the input ends, or until `carryOn` says no. */
  async read(input: string | Uint8Array, carryOn: () => boolean): Promise<void> {
    await loadSolvers();
    const judge = new (solvers().Judge)(this.format, input);
    try {
      while (!this.done && carryOn()) {
        const batch = judge.read(BATCH, true);
        this.#batches.push(batch.cases);
        this.count += batch.cases.length / FIELDS;
        this.output += batch.output;
        this.errorCount += batch.errors.length;
        this.errors.push(...batch.errors.slice(0, Math.max(0, ERRORS_KEPT - this.errors.length)));
        // The error that stopped the reading matters most.
        const last = batch.done ? batch.errors.at(-1) : undefined;
        if (last && last !== this.errors.at(-1)) this.errors.push(last);
        this.done = batch.done;
        if (!this.done) await yieldToPage();
      }
    } finally {
      judge.free();
    }
  }

  #value(index: number, field: number): number {
    return this.#batches[Math.floor(index / BATCH)]?.[(index % BATCH) * FIELDS + field] ?? INVALID;
  }

  answer(index: number): string | undefined {
    const moves = this.#value(index, 1);
    if (moves === INVALID) return undefined;
    return moves === NO_WAY && this.format === "rescue" ? "OH,NO!" : String(moves);
  }

  at(index: number): Case {
    const numbers = Array.from({ length: FIELDS - 2 }, (_, place) => this.#value(index, place + 2));
    return { line: this.#value(index, 0), answer: this.answer(index), numbers };
  }
}
