// What the teaching tools share.

import type { Solved } from "../engine/solved.js";
import type { Discipline } from "../generated/extended.js";
import type { Mark, Pane } from "../picture/marks.js";
import type { Context, Mistake } from "../story/scene.js";
import type { Story } from "../story/story.js";
import type { Teaching } from "../story/teaching.js";
import type { Square } from "../types.js";
import type { Layout } from "../words/axes.js";
import type { Traced } from "./traced.js";
import type { TeachWords } from "./words.js";
import type { Work } from "./work.js";

/** What the tools may ask of the figure that shows them. */
export interface Desk {
  readonly step: number;
  /** The student's answers so far. Setting it redraws. */
  work: Work;
  seek(step: number): void;
  pause(): void;
  refresh(): void;
  /** Tells a screen reader. */
  announce(text: string): void;
}

export interface Classroom extends Context {
  desk: Desk;
  say: TeachWords;
  /** The scene's own words and listings. */
  own: Teaching;
  size: Layout;
  /** The plain story, layer by layer. */
  base: Story;
  /** The search that the tools follow. In a race it is the last. */
  solved: Solved;
  name(square: Square): string;
  /** Records a search, until the story is freed. It throws on a board that is too large. */
  record(solved: Solved, discipline?: keyof typeof Discipline): Traced;
}

/** A story, and how its steps map onto the search. */
export interface Walkthrough {
  story: Story;
  /** The step at which the search that the panels follow has ended. */
  end: number;
  /** Present when a step is one turn of it. */
  traced?: Traced;
  /** Present when a step is one turn of the right search, which a mistake runs beside. */
  right?: Traced;
  mistake?: Mistake;
  /** The round of the right search that a step shows or works on. */
  roundAt(step: number): number;
  /** The step that completes a round. */
  stepOf(round: number): number;
}

export function byLayer({ base, solved }: Classroom): Walkthrough {
  const end = solved.summary.rounds;
  return { story: base, end, roundAt: (step) => Math.min(step, end), stepOf: (round) => round };
}

/** The same pane, with more marks on top. */
export const overlaid = (pane: Pane, more: (step: number) => Mark[]): Pane => ({
  ...pane,
  marks: (step, blend) => [...pane.marks(step, blend), ...more(step)],
});
