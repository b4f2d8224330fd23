// The package root's wasm: the figures' one, plus the judge and the reading of plain problems.

import { type Engine, engine, type Slot } from "./engine.js";
import { load } from "./load.js";
import { fetchWasm, solversUrl } from "./source.js";

const slot: Slot = {};

export const solvers = (): Engine => engine(slot);

export function loadSolvers(): Promise<void> {
  return load(slot, async () => {
    const url = solversUrl();
    if (!("process" in globalThis) || url.protocol !== "file:") return fetchWasm(url);
    // Named through a variable, so that browser bundlers leave it alone.
    const files = "node:fs/promises";
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  });
}
