import * as glue from "../generated/knightwave.js";
import type { Slot } from "./engine.js";

/** Starts the engine once. After a failure, the next call tries again. */
export function load(slot: Slot, read: () => Promise<BufferSource>): Promise<void> {
  slot.loading ??= read()
    .then((bytes) => glue.default({ module_or_path: bytes }))
    .then(
      () => {
        slot.engine = glue;
      },
      (error: unknown) => {
        slot.loading = undefined;
        throw error;
      },
    );
  return slot.loading;
}
