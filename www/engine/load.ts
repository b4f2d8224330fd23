// Starts the wasm. It is apart from `slot.ts`, so that a part which only uses the engine holds no glue.

import * as glue from "../generated/engine.js";
import { wasmBytes } from "./bytes.js";
import { slot } from "./slot.js";

async function start(): Promise<void> {
  await glue.default({ module_or_path: await wasmBytes() });
  slot.engine = glue;
}

/** After a failure, the next call tries again. */
export function loadEngine(): Promise<void> {
  slot.loading ??= start().catch((error: unknown) => {
    slot.loading = undefined;
    throw error;
  });
  return slot.loading;
}
