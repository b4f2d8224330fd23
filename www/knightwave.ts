// The package root: the solvers, for Node and browsers.

import { engine } from "./engine/engine.js";
import { judgeAll } from "./engine/judge.js";
import { load } from "./engine/load.js";
import { createSearch } from "./engine/search.js";
import { fetchWasm, wasmUrl } from "./engine/source.js";
import type { JudgeFormat, Judgement, Leg, Problem, Search, Square } from "./types.js";

export type * from "./types.js";

/** Finds and starts the wasm. Await it before anything else; it is safe to call again. */
export function init(): Promise<void> {
  return load(async () => {
    if (!("process" in globalThis) || wasmUrl().protocol !== "file:") return fetchWasm();
    // Named through a variable, so that browser bundlers leave it alone.
    const files = "node:fs/promises";
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(wasmUrl());
  });
}

/** Solves a rescue or a path. Call `free()` on the result when you are done with it. */
export function solve(problem: Problem): Search {
  return createSearch(problem);
}

/** The fewest knight moves between two points of the infinite board, each within ±10^15. */
export function knightDistance(from: Square, to: Square): number {
  return engine().knightDistance(from, to);
}

/** A shortest route on the infinite board, as at most eight legs. */
export function knightRoute(from: Square, to: Square): Leg[] {
  return engine().knightRoute(from, to);
}

/** Answers a contest file, given as text or as its bytes. Mistakes in it are reported, not thrown. */
export function judge(format: JudgeFormat, text: string | Uint8Array): Judgement {
  return judgeAll(format, text);
}
