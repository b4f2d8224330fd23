// What a scene does: it asks for some searches, and tells their story.

import type { Size } from "../board/squares.js";
import type { Solved } from "../engine/solved.js";
import type { Problem } from "../settings/scenes.js";
import type { Setup } from "../setup/setup.js";
import type * as api from "../types.js";
import type { Words } from "../words/en/index.js";
import type { Story } from "./story.js";
import type { Teaching } from "./teaching.js";

type WithoutBoard<Whole> = Whole extends unknown ? Omit<Whole, keyof Size | "walls"> : never;

/** As `solve` takes it, but for the board. */
export type Query = WithoutBoard<api.Problem>;

export interface Narrator<Posed extends Problem = Problem> {
  queries(problem: Posed): Query[];
  /** Layer by layer. It gets one finished search for each query. */
  tell(setup: Setup<Posed>, searches: Solved[], words: Words): Story;
  /** Its words and pseudocode for the teaching tools, about the search that they follow. */
  teach?(setup: Setup<Posed>, solved: Solved, words: Words): Teaching;
}
