// `numbers="order"`: each square shows the turn on which its search took it.

import { type Numbering, withSquares } from "../picture/marks.js";
import type { Context, TeachingTool } from "./context.js";

export function orderTool({ base, logs, words }: Context): TeachingTool {
  // A board that is too large is refused now, and not when it is drawn.
  for (const solved of base.searches) logs.queueOf(solved);
  const note = words.key.order;
  return {
    addTo(frame) {
      frame.key = [...frame.key.filter(({ label }) => label !== note), { label: note }];
      for (const pane of frame.panes) {
        const { traced, turn } = logs.shownBy(pane.marks);
        const number: Numbering = (square, side) => traced.trace.takenAt(turn, side, ...square);
        pane.marks = withSquares(pane.marks, { number });
      }
    },
  };
}
