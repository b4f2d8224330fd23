// The wasm instances of a page's figures, shared by every copy of every script.

import type * as extended from "../generated/extended.js";
import type * as grid from "../generated/grid.js";

export type Engine = typeof extended;

export interface Slot<Glue> {
  loading?: Promise<void> | undefined;
  glue?: Glue;
}

/** The build's digest of the wasm, so that different releases on one page keep apart. */
declare const WASM_DIGEST: string;

const key = Symbol.for(`knightwave.${WASM_DIGEST}`);
const shared = globalThis as { [key]?: typeof slots };
shared[key] ??= { figure: {}, extended: {}, grid: {} };
export const slots: Record<"figure" | "extended", Slot<Engine>> & { grid: Slot<typeof grid> } =
  shared[key];

export function started<Glue>({ glue }: Slot<Glue>): Glue {
  if (!glue) throw new Error("knightwave is not ready: await init() first");
  return glue;
}

/** The extended engine does all that the plain one does, so once it is there it takes over. */
export const engine = (): Engine => slots.extended.glue ?? started(slots.figure);

export const gridReader = (): typeof grid => started(slots.grid);

/** A board in the current engine. One from the engine before is copied, and freed. */
export function adopted(board: extended.Board): extended.Board {
  if ((board as object) instanceof engine().Board) return board;
  const [copy, walls] = [new (engine().Board)(board.width(), board.height()), board.pack()];
  board.free();
  if (walls) copy.unpack(walls);
  return copy;
}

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
