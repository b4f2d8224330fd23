// `numbers="order"`: each square shows the turn on which the textbook queue took it.

import type { BoardMoment } from "../engine/moment.js";
import type { Trace } from "../generated/extended.js";
import type { Mark, Numbering, Pane } from "../picture/marks.js";
import type { Story } from "../story/story.js";
import type { Classroom } from "./classroom.js";

export function numberedByOrder({ base, record }: Classroom, story: Story): Story {
  const recorded = new Map(
    base.searches.map((solved) => [solved.search as object, record(solved)]),
  );
  function numbering({ source, step }: BoardMoment): Numbering {
    const traced = recorded.get(source);
    const [trace, turn] = traced ? [traced.trace, traced.endOf(step)] : [source as Trace, step];
    return (square, side) => trace.takenAt(turn, side, ...square);
  }
  const numbered = (mark: Mark): Mark =>
    mark.kind === "squares" ? { ...mark, number: numbering(mark.moment as BoardMoment) } : mark;
  const panes = story.panes.map(
    (pane): Pane => ({ ...pane, marks: (step, blend) => pane.marks(step, blend).map(numbered) }),
  );
  return { ...story, panes };
}
