// What the teaching tools share: a scene, and how its steps map onto the search.

import type { Pair, SideIndex, Tally } from "../engine/records.js";
import type { Setup } from "../figure/setup.js";
import type { Run } from "../generated/knightwave.js";
import type { Scene, SceneContext } from "../scenes/scene.js";
import type { Square } from "../types.js";
import type { Size } from "../words/names.js";
import type { Recording } from "./recording.js";
import type { TeachWords } from "./words.js";

export type Search = "rescue" | "one-way" | "two-way" | "flood";
export type Mistake = NonNullable<Setup["mistake"]>;

export interface Classroom extends SceneContext {
  say: TeachWords;
  board: Size;
  /** The plain scene, layer by layer. */
  base: Scene;
  /** The search that the tools follow. In a comparison it is the two-way one. */
  run: Run;
  search: Search;
  /** What the sentences call each side, in its colour. */
  sides: Pair<string>;
  name(square: Square): string;
  /** Traces a run, until the scene is freed. It throws on a board that is too large. */
  record(run: Run, mistake?: "alternate" | "stack"): Recording;
}

export interface Story {
  scene: Scene;
  /** The step at which the search that the panels follow has ended. */
  end: number;
  /** Present when a step is one turn of it. */
  recording?: Recording;
  mistake?: Mistake;
  /** The round of the right search that a step shows or works on. */
  roundAt(step: number): number;
  /** The step that completes a round. */
  stepOf(round: number): number;
}

export const tallies = (run: Run, round: number): Pair<Tally> => run.tallies(round);

export const roundsOf = (run: Run): number => run.summary().rounds;

/** The side of a path search that grows in a round, from 1. */
export const growingSide = (run: Run, round: number): SideIndex =>
  tallies(run, round)[1].depth > tallies(run, round - 1)[1].depth ? 1 : 0;

export function byLayer({ base, run }: Classroom): Story {
  const end = roundsOf(run);
  return { scene: base, end, roundAt: (step) => Math.min(step, end), stepOf: (round) => round };
}
