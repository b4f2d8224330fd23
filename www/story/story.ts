// A solved problem, told step by step. All of it is a function of the step.

import type { Solved } from "../engine/solved.js";
import type { Route } from "../engine/squares.js";
import type { TemplateResult } from "../lit/index.js";
import type { Subject } from "../picture/picture.js";
import type { Outcome, Square } from "../types.js";
import type { Phrase, Tone } from "../words/phrase.js";

import type { PanelView } from "./panel.js";

export interface KeyEntry {
  /** Its sample: a colour, or the two sides' split. An entry without one is a note. */
  swatch?: Tone | "both" | "mud";
  label: string;
}

/** What there is to say about one square. */
export interface Inspection {
  facts: Phrase[];
  /** Each side's shortest route between its start and there, in the direction that it is walked. */
  routes: Route[];
}

export interface Story extends Subject {
  outcome: Outcome;
  /** The last step. */
  steps: number;
  /** The step that shows the answer, where a figure rests. */
  answer: number;
  key: KeyEntry[];
  /** The search behind each pane. */
  searches: Solved[];
  /** How long playback stays on a step. */
  seconds(step: number): number;
  /** How long a step takes to blend in, if not the usual. */
  glide?(step: number): number | undefined;
  sentence(step: number): Phrase;
  /** What an image says instead, since it has no room for a task. */
  pictured?(step: number): Phrase;
  counter(step: number): string;
  /** Undefined while the facts are still being worked out; ask again next frame. */
  inspect(square: Square, step: number): Inspection | undefined;
  /** Where searches race: a pane's title once it has visited so many squares. */
  racer?(pane: number, visited: number): string;

  /** Where a step is finer than a layer: the layer-by-layer step that it belongs to, and back. */
  toLayer?(step: number): number;
  fromLayer?(step: number): number;
  /** What an author's marks show, in words. */
  described?(step: number): string;
  /** Set where the panes are stills of some steps. */
  stills?: boolean;
  /** Panels, as data and as the page shows them: beside the board, and under it. */
  panels?(step: number): PanelView[];
  aside?(step: number): TemplateResult;
  under?(step: number): TemplateResult;
  /** Controls under the sentence. */
  task?(step: number): TemplateResult;
  /** The style sheet of those. */
  styles?: string;
  /** Its answer as text, where that is not its first search's. */
  route?: Route;
  table?(): Int32Array;
  /** A text board with its mud drawn in. */
  withMud?: ((text: string) => string) | undefined;
  /** Between an exercise's work and its attribute. */
  readWork?(text: string): object;
  writeWork?(): string;
  /** Takes a tap, or Enter, on a square. While a story has this, the board gives no answers away. */
  pick?(square: Square, step: number): void;
}
