// `numbers="order"`: each square shows the turn on which its search took it.

import type { Numbering } from "../picture/marks.js";
import type { Story } from "../story/story.js";
import { type Classroom, remarked } from "./classroom.js";

export function numberedByOrder({ base, logs, words }: Classroom, story: Story): Story {
  // A board that is too large is refused now, and not when it is drawn.
  for (const solved of base.searches) logs.queueOf(solved);
  const { order } = words.key;
  const key = [...story.key.filter(({ label }) => label !== order), { label: order }];
  return remarked({ ...story, key }, (marks) => {
    const { traced, turn } = logs.shownBy(marks);
    const number: Numbering = (square, side) => traced.trace.takenAt(turn, side, ...square);
    return marks.map((mark) => (mark.kind === "squares" ? { ...mark, number } : mark));
  });
}
