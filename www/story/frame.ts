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

export interface Frame extends Boards {
  key: KeyEntry[];
  sentence: Phrase;
  counter: string;
  /** What the picture shows and the sentence does not, for a screen reader. */
  description: string[];
  panels: Panel[];
  /** Set where the panes are stills of several steps. */
  stills?: boolean;
  prompt?: Prompt;
  findings?: Findings;
}

type Essentials = Pick<Frame, "tones" | "panes" | "key" | "sentence" | "counter">;

/** A frame to which nothing has been added yet. */
export const newFrame = ({ problem, display }: Setup, essentials: Essentials): Frame => ({
  board: problem.layout,
  numbers: display.numbers,
  unlabelled: display.hide.includes("labels"),
  description: [],
  panels: [],
  ...essentials,
});
