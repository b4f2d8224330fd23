// `predict`: a question in each frame, on a board that gives nothing away.

import { weighsCosts } from "../../board/searches.js";
import { momentOf } from "../../engine/moment.js";
import type { Question } from "../../settings/schema.js";
import type { Inspection, Story } from "../../story/story.js";
import type { Square } from "../../types.js";
import type { Context, TeachingTool, Timeline } from "../context.js";
import { predictLayer } from "./layer.js";
import { predictMeeting } from "./meeting.js";
import { predictSquare } from "./square.js";

const EXERCISES = { layer: predictLayer, square: predictSquare, meeting: predictMeeting };

export function exerciseOf(
  context: Context,
  timeline: Timeline,
  question: Question,
  lastStep: number,
): TeachingTool & Pick<Story, "pick" | "inspect"> {
  const { words, scene, solved, board, exact, contrast } = context;
  const { end, traced } = timeline;
  const say = words.teaching.predict;
  const exercise = EXERCISES[question](context, timeline);

  function factOf(side: number, number: number) {
    if (!contrast) return words.square.distance(scene.sides[side] ?? "", number);
    return words.races.square[weighsCosts(contrast) ? "cost" : "entered"](number);
  }

  /** Only what the board already shows, for those who cannot see it. */
  function inspect(square: Square, step: number): Inspection {
    if (!board.isOpen(...square)) return { facts: [words.square.wall], routes: [] };
    const moment =
      traced && (step < end || contrast)
        ? traced.moment(step, exact)
        : momentOf(solved.search, timeline.roundAt(step), exact);
    const { presences } = moment.at(square);
    const facts = presences.flatMap((presence, side) =>
      presence ? [factOf(side, presence.distance)] : [],
    );
    const remark = exercise.remark?.(square, step);
    if (remark) facts.push(remark);
    return { facts: facts.length ? facts : [say.blank], routes: [] };
  }

  return {
    pick: exercise.pick,
    inspect,
    addTo(frame, step) {
      frame.prompt = exercise.prompt(step);
      frame.panes[0]?.marks.push(...exercise.marks(step));
      // The usual counter would tell how many steps there are.
      if (step <= end && step !== lastStep) frame.progress.alone = frame.progress.at;
    },
  };
}
