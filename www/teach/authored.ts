// What an author adds to any story: marks on the board, and a strip of stills.

import { squareName } from "../board/names.js";
import type { Pane } from "../picture/marks.js";
import type { Setup } from "../setup/setup.js";
import { type Frame, inMoves } from "../story/frame.js";
import type { Story } from "../story/story.js";
import type { Words } from "../words/en/index.js";
import type { TeachingTool } from "./context.js";

export function annotationsTool({ display, problem }: Setup, { marks: say }: Words): TeachingTool {
  return {
    addTo(frame, step) {
      const all = display.marks.filter(({ steps }) => step >= steps[0] && step <= steps[1]);
      if (!display.marks.length) return;
      for (const pane of frame.panes) pane.marks.push({ kind: "annotations", all });
      const described = all.map(({ shape, squares, label }) => {
        const names = squares.map((square) => squareName(square, problem.layout));
        return say.described(say.shapes[shape](names), label);
      });
      frame.description.unshift(...described);
    },
  };
}

/** A story of one step, whose panes are some steps of another, side by side. */
export function stripOf(story: Story, asked: number[]): Story {
  // As with `step`, one past the end is the end, since an edit may shorten the story.
  const steps = asked.map((step) => Math.min(step, story.steps));

  function stillsOf(step: number): Pane[] {
    const { panes, counter } = story.frame(step, 1);
    // A board with a title of its own has room for only the step's number.
    return panes.map((pane) => ({
      ...pane,
      title: pane.title ? `${step} · ${pane.title}` : counter,
    }));
  }

  function frame(): Frame {
    const last = story.frame(steps.at(-1) ?? 0, 1);
    const panes = steps.flatMap(stillsOf);
    return { ...last, panes, stills: true, progress: inMoves(0, 0, 0), counter: "", panels: [] };
  }

  return { ...story, steps: 0, answer: 0, found: 0, layers: undefined, frame };
}
