// The one wasm instance of a page's figures, shared by every copy of every script.

import type * as glue from "../generated/knightwave.js";

export type Engine = typeof glue;

export interface Slot {
  loading?: Promise<void> | undefined;
  engine?: Engine;
}

/** The build's digest of the wasm, so that different releases on one page keep apart. */
declare const WASM_DIGEST: string;

const key = Symbol.for(`knightwave.${WASM_DIGEST}`);
const slots = globalThis as { [key]?: Slot };
slots[key] ??= {};
export const figureSlot: Slot = slots[key];

export function engine(slot = figureSlot): Engine {
  if (!slot.engine) throw new Error("knightwave is not ready: await init() first");
  return slot.engine;
}
