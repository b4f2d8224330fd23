// What the three kinds of question share.

import type { Mark } from "../../picture/marks.js";
import type { Feedback, Prompt } from "../../story/frame.js";
import type { Square } from "../../types.js";
import { type Phrase, plain } from "../../words/phrase.js";
import type { Context } from "../context.js";

/** Only `pick` and the prompt's controls change the student's work. The rest is derived from it. */
export interface Exercise {
  prompt(step: number): Prompt;
  pick(square: Square, step: number): void;
  marks(step: number): Mark[];
  /** What the student's own marks say about a square. */
  remark?(square: Square, step: number): Phrase | undefined;
}

export const neutral = (text: Phrase): Feedback => ({ verdict: "neutral", text });

export function judged({ words }: Context, right: boolean, reason: Phrase): Feedback {
  const { yes, no } = words.teaching.predict;
  return right ? { verdict: "right", text: yes + reason } : { verdict: "wrong", text: no + reason };
}

export const announce = ({ player }: Context, ...phrases: Phrase[]): void =>
  player.announce(plain(phrases.join(" ")));

/** Only an answer that was judged counts as a try. */
export function report(
  { player, setup: { activity } }: Context,
  question: string,
  { verdict }: Feedback,
): void {
  if (verdict === "neutral" || activity.kind !== "predict") return;
  player.answered(activity.question, question, verdict === "right");
}

/** Work is replaced and never changed, so what is derived from it can be kept. */
export function derived<From extends object, To>(derive: (from: From) => To): (from: From) => To {
  const known = new WeakMap<From, To>();
  return (from) => {
    if (!known.has(from)) known.set(from, derive(from));
    return known.get(from) as To;
  };
}
