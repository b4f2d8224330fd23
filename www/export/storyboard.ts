// Which moments of a run a moving image shows, and for how long.

import { clamp } from "../picture/viewport.js";
import type { Story } from "../story/story.js";

export interface Shot {
  step: number;
  blend: number;
  seconds: number;
}

/** A longer search, or walk, is sampled evenly. */
const MOST_SEARCH_STEPS = 80;
const MOST_WALK_STEPS = 40;
/** Only a run this short can afford frames between its steps. */
const MOST_GLIDING_STEPS = 30;

const USUAL_GLIDE_SECONDS = 0.25;
const FRAME_SECONDS = 0.06;
const LONGEST_SAMPLE_SECONDS = 0.2;
/** Time to read the answer, and the ending before the loop starts over. */
const READING_SECONDS = 3;

/** Up to `most` steps after `from`, evenly spaced, ending on `to`. */
function sample(from: number, to: number, most: number): number[] {
  const length = Math.min(to - from, most);
  return Array.from({ length }, (_, i) => from + Math.round(((i + 1) * (to - from)) / length));
}

export function storyboard(
  story: Story,
  most = MOST_SEARCH_STEPS,
  frameSeconds = FRAME_SECONDS,
): Shot[] {
  const { answer, steps } = story;
  const shown = [
    0,
    ...sample(0, answer, Math.min(most, MOST_SEARCH_STEPS)),
    ...sample(answer, steps, Math.min(most, MOST_WALK_STEPS)),
  ];
  return shown.flatMap((step, index) => {
    const gap = step - (shown[index - 1] ?? -1);
    const longest = gap > 1 ? LONGEST_SAMPLE_SECONDS : READING_SECONDS;
    const isForReading = step === answer || step === steps;
    const usual = clamp(story.seconds(step) * gap, FRAME_SECONDS, longest);
    const stay = isForReading ? READING_SECONDS : usual;
    const glides = step > 0 && steps <= Math.min(most, MOST_GLIDING_STEPS);
    const glide = glides ? Math.min(story.glide?.(step) ?? USUAL_GLIDE_SECONDS, stay) : 0;
    const frames = Math.max(Math.round(glide / frameSeconds), 1);
    const seconds = glide / frames;
    const between = Array.from({ length: frames - 1 }, (_, frame) => ({
      step,
      blend: (frame + 1) / frames,
      seconds,
    }));
    return [...between, { step, blend: 1, seconds: stay - seconds * between.length }];
  });
}
