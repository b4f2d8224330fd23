// The one wasm instance, shared by every copy of every script on a page.

import type * as glue from "../generated/engine.js";

export type Engine = typeof glue;

interface Slot {
  loading?: Promise<void> | undefined;
  engine?: Engine;
}

/** The build's digest of the wasm, so that different releases on one page keep apart. */
declare const WASM_DIGEST: string;

const key = Symbol.for(`knightwave.${WASM_DIGEST}`);
const shared = globalThis as { [key]?: Slot };
shared[key] ??= {};
export const slot: Slot = shared[key];

export function engine(): Engine {
  if (!slot.engine) throw new Error("knightwave is not ready: await init() first");
  return slot.engine;
}
