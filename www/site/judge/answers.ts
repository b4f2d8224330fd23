// A judge file's answers, read a batch at a time so that the page stays alive.

import { answerIn, BATCH_CASES, batches, type Case, caseIn } from "../../engine/judge.js";
import { loadEngine } from "../../engine/load.js";
import type { Batch, Complaint } from "../../generated/engine.js";
import { yieldToPage } from "../../timing.js";
import type { JudgeFormat } from "../../types.js";

/** The rest are only counted. */
const ERRORS_KEPT = 200;

export class Answers {
  count = 0;
  done = false;
  output = "";
  errorCount = 0;
  readonly errors: Complaint[] = [];
  readonly #batches: Batch[] = [];

  constructor(readonly format: JudgeFormat) {}

  /** Reads until the input ends, or until `carryOn` says no. */
  async read(input: string, carryOn: () => boolean): Promise<void> {
    await loadEngine();
    if (!carryOn()) return;
    for (const batch of batches(this.format, input, true)) {
      this.#batches.push({ ...batch, errors: [] });
      this.count += batch.lines.length;
      this.output += batch.output;
      this.errorCount += batch.errors.length;
      this.errors.push(...batch.errors.slice(0, Math.max(0, ERRORS_KEPT - this.errors.length)));
      // The error that stopped the reading matters most.
      const last = batch.done ? batch.errors.at(-1) : undefined;
      if (last && last !== this.errors.at(-1)) this.errors.push(last);
      this.done = batch.done;
      if (this.done) return;
      await yieldToPage();
      if (!carryOn()) return;
    }
  }

  #find(index: number): [Batch, number] {
    return [this.#batches[Math.floor(index / BATCH_CASES)] as Batch, index % BATCH_CASES];
  }

  answer(index: number): string | undefined {
    return answerIn(...this.#find(index));
  }

  at(index: number): Case {
    return caseIn(...this.#find(index));
  }
}
