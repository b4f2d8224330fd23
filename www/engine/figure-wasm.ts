// Fetches a figure's engine. The addresses are in the form that bundlers recognize and copy along.

import init, { Board, pieceMoves, Search, TileKind } from "../generated/figure.js";
import { importPart } from "../parts.js";
import { fetchBytes } from "./bytes.js";
import { type Engine, slots, start } from "./slot.js";

const loadPlainEngine = (): Promise<void> =>
  start(slots.figure, () => [
    { default: init, Board, Search, TileKind, pieceMoves } as Partial<
      Record<keyof Engine, unknown>
    > as Engine,
    fetchBytes(new URL("./knightwave.wasm", import.meta.url)),
  ]);

/** Enough for a figure with a bounded board, a usual piece and no teaching tool. */
export const loadEngine = (): Promise<void> =>
  slots.extended.loading?.catch(loadPlainEngine) ?? loadPlainEngine();

export const loadExtendedEngine = (): Promise<void> =>
  start(slots.extended, () => [
    importPart(() => import("../generated/extended.js")),
    fetchBytes(new URL("./parts/extended.wasm", import.meta.url)),
  ]);

export const loadGridReader = (): Promise<void> =>
  start(slots.grid, () => [
    importPart(() => import("../generated/grid.js")),
    fetchBytes(new URL("./parts/grid.wasm", import.meta.url)),
  ]);
