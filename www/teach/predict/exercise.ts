// What the three predictions share: a figure that gives nothing away, and a box for the question.

import { weighsCosts } from "../../engine/contrasts.js";
import { momentOf } from "../../engine/moment.js";
import { html, type TemplateResult } from "../../lit/index.js";
import type { Mark, Pane } from "../../picture/marks.js";
import type { Story } from "../../story/story.js";
import type { Square } from "../../types.js";
import { coloured } from "../../words/coloured.js";
import { type Phrase, plain } from "../../words/phrase.js";
import { type Classroom, overlaid, type Walkthrough } from "../classroom.js";
import { unlessChanged } from "../clicks.js";
import { contrastWords } from "../contrast/words.js";

export interface Feedback {
  verdict: "right" | "wrong" | "neutral";
  text: Phrase;
}

/** All but `pick` and the controls' actions only read the desk's work. */
export interface Exercise {
  question(step: number): Phrase;
  /** The reply to the student's last act, or else how to answer. */
  feedback(step: number): Feedback;
  controls(step: number): unknown;
  pick(square: Square, step: number): void;
  marks(step: number): Mark[];
  /** What the student's own marks say about a square. */
  remark?(square: Square, step: number): Phrase | undefined;
}

export const neutral = (text: Phrase): Feedback => ({ verdict: "neutral", text });

export const judged = ({ say }: Classroom, right: boolean, reason: Phrase): Feedback => ({
  verdict: right ? "right" : "wrong",
  text: (right ? say.predict.yes : say.predict.no) + reason,
});

export const announce = ({ desk }: Classroom, ...phrases: Phrase[]): void =>
  desk.announce(plain(phrases.join(" ")));

/** Work is replaced and never changed, so what is derived from it can be kept. */
export function derived<From extends object, To>(derive: (from: From) => To): (from: From) => To {
  const known = new WeakMap<From, To>();
  return (from) => {
    if (!known.has(from)) known.set(from, derive(from));
    return known.get(from) as To;
  };
}

/** `aria-disabled` keeps the focus on a button that has just done its job. */
export const action = (label: string, act: () => void, idle = false): TemplateResult =>
  html`<button type="button" aria-disabled=${idle} @click=${unlessChanged(label, () => idle || act())}>${label}</button>`;

export function exerciseStory(
  { say, own, setup, words, solved, language }: Classroom,
  { story, end, traced, contrast, roundAt }: Walkthrough,
  exercise: Exercise,
): Story {
  const momentAt = (step: number) =>
    traced && (step < end || contrast)
      ? traced.moment(step, setup.exact)
      : momentOf(solved.search, roundAt(step), setup.exact);
  const { square: contrasted } = contrastWords[language];
  const fact = (side: number, shown: number) =>
    contrast
      ? contrasted[weighsCosts(contrast) ? "cost" : "entered"](shown)
      : words.square.distance(own.sides[side] ?? "", shown);
  return {
    ...story,
    answer: 0,
    panes: [overlaid(story.panes[0] as Pane, exercise.marks)],
    counter(step) {
      if (step > end || step === story.steps) return story.counter(step);
      return traced ? say.predict.counter(Math.min(step, traced.turns)) : own.counter(step);
    },
    pick: exercise.pick,
    // Only what the board already shows, for those who cannot see it.
    inspect(square, step) {
      if (!setup.board?.isOpen(...square)) return { facts: [words.square.wall], routes: [] };
      const { presences } = momentAt(step).at(square);
      const facts = presences.flatMap((presence, side) =>
        presence ? [fact(side, presence.distance)] : [],
      );
      const remark = exercise.remark?.(square, step);
      if (remark) facts.push(remark);
      return { facts: facts.length ? facts : [say.predict.blank], routes: [] };
    },
    pictured(step) {
      const { verdict, text } = exercise.feedback(step);
      const reply = verdict === "neutral" ? [] : [text];
      return [story.sentence(step), exercise.question(step), ...reply].join(" ");
    },
    task(step) {
      const { verdict, text } = exercise.feedback(step);
      return html`<div class="task" role="group" aria-label=${say.predict.title}>
        <p class="question">${coloured(exercise.question(step), story.tones)}</p>
        <p class="feedback ${verdict}">${coloured(text, story.tones)}</p>
        <div class="answers">${exercise.controls(step)}</div>
      </div>`;
    },
  };
}
