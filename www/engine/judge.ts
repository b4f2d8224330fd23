import type { JudgeFormat, Judgement } from "../types.js";
import { solvers } from "./solvers.js";

/** Batches keep the wasm's memory at the size of the text, however long the output is. */
const BATCH_CASES = 4096;

export function judgeAll(format: JudgeFormat, text: string | Uint8Array): Judgement {
  const reader = new (solvers().Judge)(format, text);
  const judgement: Judgement = { output: "", errors: [] };
  try {
    for (;;) {
      const { output, errors, done } = reader.read(BATCH_CASES, false);
      judgement.output += output;
      judgement.errors.push(...errors);
      if (done) return judgement;
    }
  } finally {
    reader.free();
  }
}
