import type { Attributes, Question } from "../settings/schema.js";

/** Of a `change` event. */
export interface ChangeDetail {
  /** After an edit: the attributes that it changed. `undefined` stands for one that it removed. */
  edited?: Attributes;
  /** What was asked for and has no effect, and why, in the figure's language. */
  notes: string[];
}

/** Of an `answer` event. */
export interface AnswerDetail {
  kind: Question;
  right: boolean;
  /** On this question, since it was last answered rightly. */
  tries: number;
}
