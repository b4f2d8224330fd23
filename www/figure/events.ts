import type { Attributes, Question } from "../settings/schema.js";
import type { Side, Square } from "../types.js";

/** Of a `change` event. */
export interface ChangeDetail {
  /** After an edit: the attributes that it changed. `undefined` stands for one that it removed. */
  edited?: Attributes;
  /** What was asked for and has no effect, and why, in the figure's language. */
  notes: string[];
}

/** Of a `point` event, unless the pointer has left. */
export interface PointDetail {
  square: Square;
  /** As the figure's sentences say it. */
  name: string;
  /** By side, the fewest moves to it, or −1. A wall has none, and nor has any square under a question. */
  distances: Partial<Record<Side, number>>;
}

/** Of an `answer` event. */
export interface AnswerDetail {
  kind: Question;
  right: boolean;
  /** On this question, since it was last answered rightly. */
  tries: number;
}
