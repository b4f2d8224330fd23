// What the teaching tools share.

import type { Attributes } from "../attributes.js";
import type { DialectName } from "../code/routine.js";
import type { Contrast } from "../engine/contrasts.js";
import type { Solved } from "../engine/solved.js";
import type { SideIndex } from "../engine/squares.js";
import type { Mark, Pane } from "../picture/marks.js";
import type { Context, Mistake } from "../story/scene.js";
import type { Story } from "../story/story.js";
import type { Teaching } from "../story/teaching.js";
import type { Square } from "../types.js";
import type { Layout } from "../words/axes.js";
import type { Phrase } from "../words/phrase.js";
import type { Logs } from "./logs.js";
import type { Terrain } from "./terrain.js";
import type { Traced } from "./traced.js";
import type { TeachWords } from "./words.js";
import type { Work } from "./work.js";

/** What the tools may ask of the figure that shows them. */
export interface Desk {
  readonly step: number;
  /** The student's answers so far. Setting it redraws. */
  work: Work;
  seek(step: number): void;
  play(): void;
  pause(): void;
  refresh(): void;
  /** Tells a screen reader. */
  announce(text: string): void;
  /** Changes attributes, as a user's edit would. */
  edit(changes: Attributes): void;
  readonly host: { emit(event: CustomEvent): void };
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
  logs: Logs;
  terrain: Terrain;
  /** The code panel's language. */
  dialect: DialectName | "pseudo";
  /** Whether routes are shown by their parents: as arrows, or in the tree. */
  lineage: boolean;
}

/** The squares that wait in one pane's search. */
export interface Frontier {
  pane: number;
  title: string;
  /** Absent where a step is a layer. */
  traced?: Traced | undefined;
  sides: number;
  /** A `jumble` is a queue whose entries do not part into layers. */
  holder: "queue" | "jumble" | "stack" | Contrast;
}

/** The steps on which a route is read backward, from `first` to `last`. */
export interface Recovery {
  first: number;
  last: number;
  /** The first pane's arrow on such a step. */
  arrow(step: number): { child: Square; parent: Square; side: SideIndex } | undefined;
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
  /** Set where the search that the panels follow is not breadth-first. */
  contrast?: Contrast | undefined;
  /** Set where the queue panel shows other frontiers than that search's queues. */
  frontiers?: Frontier[] | undefined;
  recovery?: Recovery | undefined;
  /** The round of the right search that a step shows or works on. */
  roundAt(step: number): number;
  /** The step that completes a round. */
  stepOf(round: number): number;
}

export function byLayer({ base, solved }: Classroom): Walkthrough {
  const end = solved.summary.rounds;
  return { story: base, end, roundAt: (step) => Math.min(step, end), stepOf: (round) => round };
}

/** The same story, with every pane's marks changed. */
export const remarked = (story: Story, change: (marks: Mark[]) => Mark[]): Story => ({
  ...story,
  panes: story.panes.map((pane) => ({
    ...pane,
    marks: (step, blend) => change(pane.marks(step, blend)),
  })),
});

/** The same story, with more to say about a square. */
export const informed = (story: Story, more: (square: Square) => Phrase[]): Story => ({
  ...story,
  inspect(square, step) {
    const found = story.inspect(square, step);
    return found && { ...found, facts: [...found.facts, ...more(square)] };
  },
});

/** The same story, with more to say where it gives its answer. */
export const concluded = (story: Story, more: () => Phrase): Story => ({
  ...story,
  sentence: (step) =>
    story.sentence(step) + (step === story.answer || step === story.steps ? more() : ""),
});

/** The same pane, with more marks on top. */
export const overlaid = (pane: Pane, more: (step: number) => Mark[]): Pane => ({
  ...pane,
  marks: (step, blend) => [...pane.marks(step, blend), ...more(step)],
});
