// What the teaching tools share.

import type { Layout } from "../board/axes.js";
import type { Contrast } from "../board/searches.js";
import type { Solved } from "../engine/solved.js";
import type { Board } from "../generated/engine.js";
import type { Mistake, Question } from "../settings/schema.js";
import type { Setup } from "../setup/setup.js";
import type { Frame } from "../story/frame.js";
import type { Inspection, Story } from "../story/story.js";
import type { Teaching } from "../story/teaching.js";
import type { Square } from "../types.js";
import type { Words } from "../words/en/index.js";
import type { Logs } from "./logs.js";
import type { Terrain } from "./terrain.js";
import type { Traced } from "./traced.js";
import type { Work } from "./work.js";

/** What a button or a tap in a frame may ask of the figure that shows it. */
export interface PlayerControls {
  readonly step: number;
  /** The student's answers so far. Setting it redraws. */
  work: Work;
  seek(step: number): void;
  play(): void;
  pause(): void;
  refresh(): void;
  /** Tells a screen reader. */
  announce(text: string): void;
  /** Tells the page that an answer to one of the questions has been judged. */
  answered(kind: Question, question: string, right: boolean): void;
}

export interface Context {
  setup: Setup;
  layout: Layout;
  board: Board;
  words: Words;
  /** The scene's own words and pseudocode. */
  scene: Teaching;
  /** The scene's story, layer by layer. */
  base: Story;
  /** The search that the tools follow. In Compare it is the two-way one. */
  solved: Solved;
  logs: Logs;
  terrain: Terrain;
  player: PlayerControls;
  /** Whether only the squares are shown that each side can be on at this very step. */
  exact: boolean;
  /** Whether routes are shown by their parents: as arrows, or in the tree. */
  showsParents: boolean;
  mistake: Mistake | undefined;
  /** Set where the search that the panels follow is not breadth-first. */
  contrast: Contrast | undefined;
  name(square: Square): string;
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

/** The steps of one activity, and how they map onto the search. The tools add to its frames. */
export interface Timeline extends Story {
  /** The step at which the search that the panels follow has ended. */
  end: number;
  /** Present when a step is one turn of that search. */
  traced?: Traced;
  /** Present when a step is one turn of the right search, which a mistake runs beside. */
  right?: Traced;
  /** Set where the queue panel shows other frontiers than that search's queues. */
  frontiers?: Frontier[] | undefined;
  /** In a race, the name of the search that the code panel follows. */
  followed?: string | undefined;
  /** The round of the right search that a step shows or works on. */
  roundAt(step: number): number;
  /** The step that completes a round. */
  stepOf(round: number): number;
}

/** One thing that can be added to any timeline. */
export interface TeachingTool {
  addTo(frame: Frame, step: number, blend: number): void;
  addFacts?(inspection: Inspection, square: Square): void;
}
