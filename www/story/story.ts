// A solved problem, told step by step.

import type { Route } from "../board/squares.js";
import type { Solved } from "../engine/solved.js";
import type { Outcome, Square } from "../types.js";
import type { Phrase } from "../words/phrase.js";
import type { Frame } from "./frame.js";

/** What there is to say about one square. */
export interface Inspection {
  facts: Phrase[];
  /** Each side's fewest moves to there, or −1. */
  distances?: number[];
  /** Each side's shortest route between its start and there, in the direction that it is walked. */
  routes: Route[];
}

export interface Story {
  outcome: Outcome;
  /** The last step. */
  steps: number;
  /** The step that shows the answer, where a figure rests. */
  answer: number;
  /** The step that ends the search, and so the slider, if a figure rests on another. */
  found?: number | undefined;
  /** The search behind each pane. */
  searches: Solved[];
  /** A new frame, which the caller may change. `blend` is how far the step has come in, up to 1. */
  frame(step: number, blend: number): Frame;
  /** How long playback stays on a step. */
  seconds(step: number): number;
  /** How long a step takes to blend in, if not the usual. */
  glide?(step: number): number | undefined;
  /** Undefined while the facts are still being worked out; ask again on the next frame. */
  inspect(square: Square, step: number): Inspection | undefined;
  /** Where a step is finer than a layer: the layer that it belongs to, and the step that ends one. */
  layers?: { at(step: number): number; end(layer: number): number } | undefined;
  /** The answer of a search that is not the first of `searches`. */
  result?: { route: Route; distances?(): Int32Array } | undefined;
  /** Takes a tap, or Enter, on a square. While a story has this, the board gives no answers away. */
  pick?: ((square: Square, step: number) => void) | undefined;
}
