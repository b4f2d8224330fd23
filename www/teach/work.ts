// What a student has done in an exercise, as plain data. Every reply and mark is derived from it.

import type { SideIndex } from "../board/squares.js";
import type { Square } from "../types.js";

export interface Work {
  layer?: LayerWork;
  square?: SquareWork;
  meeting?: MeetingWork;
}

export interface LayerWork {
  /** Where both sides grow at once, the one that is asked about. */
  side: SideIndex;
  attempts: Attempt[];
}

/** The work on the layer that a side grows after a step. */
export interface Attempt {
  step: number;
  side: SideIndex;
  marked: Square[];
  /** Whether the answer is shown. */
  checked: boolean;
  /** The square that the reply is about, if not the whole layer. */
  asked?: Square | undefined;
}

/** The latest answer, given at a step. With no square, the student asked to be shown. */
export interface SquareWork {
  step: number;
  square?: Square | undefined;
}

export interface MeetingWork {
  square?: Square | undefined;
  typed: string;
  /** What the reply is about. */
  act?: { kind: "pick"; square: Square } | { kind: "check"; typed: string } | { kind: "none" };
}
