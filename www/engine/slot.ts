// The wasm instances of a page's figures, shared by every copy of every script.

import type * as extended from "../generated/extended.js";

export type Engine = typeof extended;

export interface Slot<Glue> {
  loading?: Promise<void> | undefined;
  glue?: Glue;
}

/** The build's digest of the wasm, so that different releases on one page keep apart. */
declare const WASM_DIGEST: string;

const key = Symbol.for(`knightwave.${WASM_DIGEST}`);
const shared = globalThis as { [key]?: typeof slots };
shared[key] ??= { figure: {}, extended: {} };
export const slots: Record<"figure" | "extended", Slot<Engine>> = shared[key];

export function started<Glue>({ glue }: Slot<Glue>): Glue {
  if (!glue) throw new Error("knightwave is not ready: await init() first");
  return glue;
}

/** The extended engine does all that the plain one does, so once it is there it takes over. */
export const engine = (): Engine => slots.extended.glue ?? started(slots.figure);

/** Starts a wasm once. After a failure, the next call tries again. */
export function start<Glue extends { default(from: { module_or_path: BufferSource }): unknown }>(
  slot: Slot<Glue>,
  fetchParts: () => [glue: Glue | Promise<Glue>, bytes: BufferSource | Promise<BufferSource>],
): Promise<void> {
  slot.loading ??= Promise.all(fetchParts())
    .then(async ([glue, bytes]) => {
      await glue.default({ module_or_path: bytes });
      slot.glue = glue;
    })
    .catch((error: unknown) => {
      slot.loading = undefined;
      throw error;
    });
  return slot.loading;
}
