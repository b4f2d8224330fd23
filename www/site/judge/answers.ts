// A judge file's answers, read a batch at a time so that the page stays alive.

import { answerIn, BATCH_CASES, type Case, caseIn } from "../../engine/judge.js";
import type { Batch, Complaint } from "../../generated/engine.js";
import type { JudgeFormat } from "../../types.js";
import { aside } from "../aside/aside.js";

/** The rest are only counted. */
const ERRORS_KEPT = 200;

export class Answers {
  count = 0;
  done = false;
  output = "";
  errorCount = 0;
  readonly errors: Complaint[] = [];
  readonly #batches: Batch[] = [];
  readonly #reading = new AbortController();

  constructor(readonly format: JudgeFormat) {}

  /** Reads until the input ends, and tells of each batch. It rejects if it is cancelled. */
  async read(input: string, progressed: () => void): Promise<void> {
    for await (const batch of aside(["batches", input, this.format], this.#reading.signal)) {
      this.#batches.push({ ...batch, errors: [] });
      this.count += batch.lines.length;
      this.output += batch.output;
      this.errorCount += batch.errors.length;
      this.errors.push(...batch.errors.slice(0, Math.max(0, ERRORS_KEPT - this.errors.length)));
      // The error that stopped the reading matters most.
      const last = batch.done ? batch.errors.at(-1) : undefined;
      if (last && last !== this.errors.at(-1)) this.errors.push(last);
      this.done = batch.done;
      progressed();
    }
  }

  cancel(): void {
    this.#reading.abort();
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
