// The package root: the solvers, for Node and browsers.

import { createGraphSearch } from "./engine/graph-search.js";
import { judgeAll } from "./engine/judge.js";
import { loadEngine } from "./engine/load.js";
import { createSearch } from "./engine/search.js";
import { engine } from "./engine/slot.js";
import type {
  Diagnosis,
  GraphOptions,
  GraphProblem,
  GraphSearch,
  GraphText,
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
  return loadEngine();
}

/** Solves a rescue, a path, an escape or a graph. Call `free()` on the result when you are done with it. */
export function solve(problem: GraphProblem): GraphSearch;
export function solve(problem: Problem): Search;
export function solve(problem: Problem | GraphProblem): Search | GraphSearch {
  return problem?.scene === "graph" ? createGraphSearch(problem) : createSearch(problem);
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

/** Reads a grid as people have it: a contest's sample, an array literal, CSV, a FEN or a map. */
export function readGrid(text: string | Uint8Array, options?: GridOptions): Grid {
  return engine().readGrid(text, options) as Grid;
}

/** Reads a graph as people have it: a list of edges, a dictionary, adjacency lines, Mermaid or DOT. */
export function readGraph(text: string | Uint8Array, options?: GraphOptions): GraphText {
  return engine().readGraph(text, options) as GraphText;
}

/** Compares the table of distances that a program printed with the right one, and names its likely slips. */
export function diagnose(problem: PathProblem, table: string | Uint8Array): Diagnosis {
  const diagnosis = engine().Diagnosis.of(problem, table);
  const { right, first: square, causes } = diagnosis.grade();
  const wrong = square && {
    square,
    got: diagnosis.got(...square) ?? null,
    expected: diagnosis.expected(...square) ?? null,
  };
  diagnosis.free();
  return {
    right,
    ...wrong,
    causes: causes.map(({ slip: { kind }, sure, message }) => ({ kind, sure, message })),
  };
}
