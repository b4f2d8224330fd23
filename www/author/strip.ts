// `strip`: some steps side by side, as stills.

import type { Pane } from "../picture/marks.js";
import { tidy } from "../story/reader.js";
import type { Context } from "../story/scene.js";
import type { Story } from "../story/story.js";
import type { AuthorWords } from "./words.js";

const MOST_STILLS = 24;

export function strip(story: Story, { setup, reader }: Context, { errors }: AuthorWords): Story {
  const written = setup.attributes.strip?.trim();
  if (!written) return story;
  const terms = tidy(written)
    .split(/[ ,;]+/)
    .filter(Boolean);
  if (!terms.length || terms.length > MOST_STILLS || !terms.every((term) => /^\d+$/.test(term)))
    reader.refuse("strip", written, errors.strip(MOST_STILLS));
  if (story.pick) throw new Error(errors.stripWith("predict"));
  if (story.annex) throw new Error(errors.stripWith('view="tree"'));
  if (setup.size && setup.panels.length) throw new Error(errors.stripWith("panels"));

  // As with `step`, one past the end is the end, since an edit may shorten the story.
  const steps = terms.map((term) => Math.min(Number(term), story.steps));
  const last = steps.at(-1) ?? 0;
  const still = (step: number, pane: Pane): Pane => ({
    marks: () => pane.marks(step, 1),
    // A board with a title of its own has room for only the step's number.
    title: () => (pane.title ? `${step} · ${pane.title(step)}` : story.counter(step)),
    direct: (box) => story.direct?.(step, 1, box),
  });
  const { toLayer, fromLayer, aside, under, panels, ...timeless } = story;
  return {
    ...timeless,
    stills: true,
    steps: 0,
    answer: 0,
    panes: steps.flatMap((step) => story.panes.map((pane) => still(step, pane))),
    sentence: () => story.sentence(last),
    counter: () => "",
    described: () => story.described?.(last) ?? "",
  };
}
