// A mistake whose answer is right: it marks a square when it is taken, so its queue explodes.

import type { Mark, Pane } from "../picture/marks.js";
import type { Phrase } from "../words/phrase.js";
import type { Context, Timeline } from "./context.js";
import { type Traced, withVerdict } from "./traced.js";
import { answerStep, keyWith, roundsOf, tracedEnding, turnStory, turnsThen } from "./turns.js";

const entriesBy = (step: number, { trace }: Traced): number => trace.sizes(0, step).added;

export function markLate(context: Context): Timeline {
  const { base, solved, logs, layout, name } = context;
  const say = context.words.lateMark;
  const traced = logs.add(solved.search.mistaken("late-mark"));
  const right = logs.queueOf(solved);
  const answer = answerStep(traced, right);
  const { moves, status } = base.outcome;
  const { indices, added } = traced.trace.entries(0);
  const wrongMarks = turnsThen(context, traced, answer, tracedEnding(context, traced));
  const rightMarks = turnsThen(context, right, answer, tracedEnding(context, right));

  function copiesQueued(step: number): Mark {
    const counts = new Uint32Array(layout.width * layout.height);
    for (const [entry, index] of indices.entries())
      if ((added[entry] ?? 0) <= step) counts[index] = (counts[index] ?? 0) + 1;
    return { kind: "copies", counts };
  }

  const panes = (step: number, blend: number): Pane[] => [
    {
      marks: [...wrongMarks(step, blend), copiesQueued(step)],
      title: say.title(say.wrong, entriesBy(step, traced)),
    },
    { marks: rightMarks(step, blend), title: say.title(say.right, entriesBy(step, right)) },
  ];

  function sentence(step: number): Phrase {
    const { trace } = traced;
    const turn = traced.turn(step);
    if (turn) {
      const again = trace.takenAt(step, 0, ...turn.square) !== step;
      const queued = withVerdict(turn, "new").length;
      return say.took(`{0 ${name(turn.square)}}`, again, queued, trace.sizes(0, step).waiting);
    }
    if (step === 0 && answer > 0) return say.start;
    const made = entriesBy(step, traced);
    const needed = entriesBy(answer, right);
    if (trace.overflowed()) return say.stopped(needed);
    const unfound = status === "flooded" ? say.flooded : say.noPath;
    const agreed = moves === undefined ? unfound : say.found(moves);
    return agreed + (made > needed ? say.exploded(made, needed) : say.lucky);
  }

  return {
    ...turnStory(context, {
      answer,
      moves: moves ?? 0,
      key: keyWith(base, say.key),
      panes,
      sentence,
    }),
    ...roundsOf(context, right),
    traced,
    end: answerStep(traced),
    frontiers: [
      { pane: 0, title: say.wrong, traced, sides: 1, holder: "jumble" },
      { pane: 1, title: say.right, traced: right, sides: 1, holder: "queue" },
    ],
  };
}
