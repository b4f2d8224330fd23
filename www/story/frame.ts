// All that a figure shows at one step. A scene makes it, and the teaching tools add to it.

import type { Boards } from "../picture/picture.js";
import type { Setup } from "../setup/setup.js";
import type { Phrase, Tone } from "../words/phrase.js";
import type { Panel } from "./panel.js";

export interface KeyEntry {
  /** Its sample: a colour, or the two sides' split. An entry without one is a note. */
  swatch?: Tone | "both" | "mud";
  label: string;
}

export interface Feedback {
  verdict: "right" | "wrong" | "neutral";
  text: Phrase;
}

export interface Button {
  label: string;
  /** An idle button does nothing, but keeps the focus. */
  idle?: boolean;
  press(): void;
}

/** A question to the student, with the reply to their last answer. */
export interface Prompt {
  question: Phrase;
  feedback: Feedback;
  field?: {
    label: string;
    value: string;
    locked: boolean;
    type(text: string): void;
    submit(): void;
  };
  buttons: Button[];
}

/** What is wrong with a student's table, besides the first cause in the sentence. */
export interface Findings {
  otherCauses: string;
  firstWrongSquare: string;
  /** Whether the step shows the table. Before that the searches run, and the causes wait unseen. */
  final: boolean;
  replay: Button | undefined;
}

/** How far a step has come. Both the slider's label and its thumb are made from it. */
export interface Progress {
  unit: "move" | "square";
  at: number;
  of: number;
  /** Set after the answer, where it counts along the route and not through the search. */
  walking?: boolean;
  /** The label's only number, where the total is a secret or a step is many moves. */
  alone?: number;
}

export const alongRoute = (at: number, of: number): Progress => ({
  unit: "move",
  at,
  of,
  walking: true,
});

/** A search of one move a step, and then a walk of so many `moves`. */
export const inMoves = (step: number, answer: number, moves: number): Progress =>
  step > answer ? alongRoute(step - answer, moves) : { unit: "move", at: step, of: answer };

export interface Frame extends Boards {
  key: KeyEntry[];
  sentence: Phrase;
  progress: Progress;
  /** The progress in words, once every tool has added to the frame. */
  counter: string;
  /** What the picture shows and the sentence does not, for a screen reader. */
  description: string[];
  panels: Panel[];
  /** Set where the panes are stills of several steps. */
  stills?: boolean;
  prompt?: Prompt;
  findings?: Findings;
}

type Essentials = Pick<Frame, "tones" | "panes" | "key" | "sentence" | "progress">;

/** A frame to which nothing has been added yet. */
export const newFrame = ({ problem, display }: Setup, essentials: Essentials): Frame => ({
  board: problem.layout,
  numbers: display.numbers,
  unlabelled: display.hide.includes("labels"),
  counter: "",
  description: [],
  panels: [],
  ...essentials,
});
