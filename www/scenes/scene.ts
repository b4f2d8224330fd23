// What every scene offers the figure. All of it is a function of the step.

import type { TemplateResult } from "lit-html";
import type { Frame } from "../draw/frame.js";
import type { Token } from "../draw/pieces.js";
import type { Route } from "../draw/routes.js";
import type { Painter } from "../draw/squares.js";
import type { Box, Camera } from "../draw/viewport.js";
import type { Pair } from "../engine/records.js";
import type { Setup } from "../figure/setup.js";
import type { Run } from "../generated/knightwave.js";
import type { Outcome, Square } from "../types.js";
import type { Words } from "../words/en.js";
import type { Size } from "../words/names.js";
import type { Language, Phrase, Tone } from "../words/phrase.js";

/** One board on screen. */
export interface Pane {
  paint: Painter;
  /** About how many layers deep the search goes. */
  depth: number;
  /** Draws over the squares, under the pieces. */
  overlay(frame: Frame): void;
  tokens(step: number): Token[];
  title?(step: number): string;
}

export interface KeyEntry {
  /** The class of its sample. An entry without one is a note. */
  swatch?: Tone | "both" | "wall";
  label: string;
}

/** What there is to say about one square. */
export interface Inspection {
  facts: Phrase[];
  /** Each side's shortest route there. */
  routes: Route[];
}

export interface Scene {
  /** Absent on the infinite board. */
  board?: Size | undefined;
  outcome: Outcome;
  /** The last step. */
  steps: number;
  /** The step that shows the answer, where a figure rests. */
  answer: number;
  tones: Pair<Tone>;
  panes: Pane[];
  key: KeyEntry[];
  /** The search behind each pane. The figure frees them. */
  runs: Run[];
  /** How long playback stays on a step. */
  seconds(step: number): number;
  /** How long a step takes to blend in, if not the usual. */
  glide?(step: number): number | undefined;
  sentence(step: number): Phrase;
  counter(step: number): string;
  /** Undefined while the facts are still being worked out; ask again next frame. */
  inspect(square: Square): Inspection | undefined;
  /** Moves the camera as part of the story. */
  direct?(step: number, blend: number, box: Box): Camera;

  /** Where a step is finer than a layer: the layer-by-layer step that it belongs to, and back. */
  toLayer?(step: number): number;
  fromLayer?(step: number): number;
  /** Panels beside the board. */
  aside?(step: number): TemplateResult;
  /** Controls under the sentence. */
  task?(step: number): TemplateResult;
  /** Styles for those two. */
  styles?: CSSStyleSheet;
  /** Takes a tap, or Enter, on a square. While a scene has this, the board gives no answers away. */
  pick?(square: Square, step: number): void;
  free?(): void;
}

/** What a scene may ask of the figure that shows it. */
export interface Player {
  readonly step: number;
  seek(step: number): void;
  play(): void;
  pause(): void;
  /** Draws again after the scene's own state has changed. */
  refresh(): void;
  /** Tells a screen reader. */
  announce(text: string): void;
}

export interface SceneContext {
  setup: Setup;
  words: Words;
  language: Language;
  player: Player;
  /** Solves a problem on the setup's board, in slices. It takes no size or walls. */
  solve(problem: object): Promise<Run>;
}
