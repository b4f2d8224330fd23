// The package root: the solvers, for Node and browsers.

import { judgeAll } from "./engine/judge.js";
import { createSearch } from "./engine/search.js";
import { loadSolvers, solvers } from "./engine/solvers.js";
import type {
  Diagnosis,
  Grid,
  GridOptions,
  JudgeFormat,
  Judgement,
  Leg,
  PathProblem,
  Problem,
  Search,
  Square,
} from "./types.js";

export type * from "./types.js";

/** Finds and starts the wasm. Await it before anything else; it is safe to call again. */
export function init(): Promise<void> {
  return loadSolvers();
}

/** Solves a rescue, a path or an escape. Call `free()` on the result when you are done with it. */
export function solve(problem: Problem): Search {
  return createSearch(problem);
}

/** The fewest knight moves between two points of the infinite board, each within ±10^15. */
export function knightDistance(from: Square, to: Square): number {
  return solvers().knightDistance(from, to);
}

/** A shortest route on the infinite board, as at most eight legs. */
export function knightRoute(from: Square, to: Square): Leg[] {
  return solvers().knightRoute(from, to);
}

/** Answers a contest file, given as text or as its bytes. Mistakes in it are reported, not thrown. */
export function judge(format: JudgeFormat, text: string | Uint8Array): Judgement {
  return judgeAll(format, text);
}

/** Reads a grid as people have it: a contest's sample, an array literal, CSV, a FEN or a map. */
export function readGrid(text: string | Uint8Array, options?: GridOptions): Grid {
  return solvers().readGrid(text, options) as Grid;
}

/** Compares the table of distances that a program printed with the right one, and names its likely slips. */
export function diagnose(problem: PathProblem, table: string | Uint8Array): Diagnosis {
  const { right, wrong, causes } = solvers().diagnose(problem, table);
  const [square, got = null, expected = null] = wrong ?? [];
  return { right, ...(square && { square, got, expected }), causes };
}
