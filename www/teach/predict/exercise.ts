// What the three predictions share: a figure that gives nothing away, and a box for the question.

import { html, type TemplateResult } from "lit-html";
import type { Frame } from "../../draw/frame.js";
import type { Pane, Scene } from "../../scenes/scene.js";
import type { Square } from "../../types.js";
import { coloured, type Phrase, plain } from "../../words/phrase.js";
import { lookAt } from "../look.js";
import { overlaid } from "../marks.js";
import type { Classroom, Story } from "../story.js";

export interface Feedback {
  verdict: "right" | "wrong" | "neutral";
  text: Phrase;
}

export interface Exercise {
  question(step: number): Phrase;
  /** The reply to the student's last act, or else how to answer. */
  feedback(step: number): Feedback;
  controls(step: number): unknown;
  pick(square: Square, step: number): void;
  draw(frame: Frame): void;
  /** What the student's own marks say about a square. */
  remark?(square: Square, step: number): Phrase | undefined;
}

export const neutral = (text: Phrase): Feedback => ({ verdict: "neutral", text });

/** Shows a reply, and reads it out. */
export const announce = ({ player }: Classroom, ...phrases: Phrase[]): void =>
  player.announce(plain(phrases.join(" ")));

/** `aria-disabled` keeps the focus on a button that has just done its job. */
export const action = (label: string, act: () => void, idle = false): TemplateResult =>
  html`<button type="button" aria-disabled=${idle} @click=${() => idle || act()}>${label}</button>`;

export function exerciseScene(room: Classroom, story: Story, exercise: Exercise): Scene {
  const { say, setup, words, player, sides, search } = room;
  const { scene, end } = story;
  const pane = scene.panes[0] as Pane;
  const unit = story.recording ? "square" : search === "rescue" ? "tick" : "layer";
  return {
    ...scene,
    answer: 0,
    panes: [overlaid(pane, exercise.draw)],
    counter: (step) =>
      step > end
        ? scene.counter(step)
        : say.predict.counter[unit](Math.min(step, story.recording?.turns ?? step)),
    pick: exercise.pick,
    // Only what the board already shows, for those who cannot see it.
    inspect(square) {
      if (!setup.grid?.isOpen(...square)) return { facts: [words.square.wall], routes: [] };
      const facts = lookAt(pane.paint, player.step, square).distances.flatMap((distance, side) =>
        distance === undefined ? [] : [words.square.distance(sides[side] ?? "", distance)],
      );
      const remark = exercise.remark?.(square, player.step);
      if (remark) facts.push(remark);
      return { facts: facts.length ? facts : [say.predict.blank], routes: [] };
    },
    task(step) {
      const { verdict, text } = exercise.feedback(step);
      return html`<div class="task" role="group" aria-label=${say.predict.title}>
        <div class="prompt">
          <p class="question">${coloured(exercise.question(step), scene.tones)}</p>
          <p class="feedback ${verdict}">${coloured(text, scene.tones)}</p>
        </div>
        <div class="answers">${exercise.controls(step)}</div>
      </div>`;
    },
  };
}
