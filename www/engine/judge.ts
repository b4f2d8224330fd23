// Contest files, read in batches that keep the wasm's memory at the size of the text.

import type { Batch } from "../generated/engine.js";
import type { JudgeFormat, Judgement } from "../types.js";
import { engine } from "./slot.js";

export const BATCH_CASES = 2048;

export interface Case {
  line: number;
  /** As the output spells it. Undefined for an invalid case. */
  answer: string | undefined;
  numbers: number[];
}

export function* batches(
  format: JudgeFormat,
  text: string | Uint8Array,
  withCauses: boolean,
): Generator<Batch> {
  const reader = new (engine().Judge)(format, text);
  try {
    for (let done = false; !done; ) {
      const batch = reader.read(BATCH_CASES, withCauses);
      done = batch.done;
      yield batch;
    }
  } finally {
    reader.free();
  }
}

export function answerIn({ moves, noWay }: Batch, index: number): string | undefined {
  const count = moves[index] ?? Number.NaN;
  if (Number.isNaN(count)) return undefined;
  return Number.isFinite(count) ? String(count) : noWay;
}

export function caseIn(batch: Batch, index: number): Case {
  const { lines, numbers } = batch;
  const each = numbers.length / lines.length;
  return {
    line: lines[index] ?? 0,
    answer: answerIn(batch, index),
    numbers: [...numbers.subarray(index * each, (index + 1) * each)],
  };
}

export function judgeAll(format: JudgeFormat, text: string | Uint8Array): Judgement {
  const judgement: Judgement = { output: "", errors: [] };
  for (const { output, errors } of batches(format, text, false)) {
    judgement.output += output;
    judgement.errors.push(...errors);
  }
  return judgement;
}
