// Where a figure stands in its timeline after an update.

import { PROBLEM, sameIn } from "../settings/schema.js";
import type { Backlog } from "./backlog.js";
import type { Solution } from "./solution.js";

export interface Position {
  step: number;
  playing: boolean;
}

export interface Update {
  old: Solution | undefined;
  now: Solution;
  backlog: Backlog;
  /** What the attributes ask for. */
  step: number | undefined;
  autoplay: boolean;
}

/** Later rules overrule earlier ones: the old position, then attributes, then a script's `intent`. */
export function nextPosition(
  current: Position,
  update: Update,
  intent: Partial<Position>,
): Position {
  const { old, now, backlog, step, autoplay } = update;
  let position: Position = { step: current.step, playing: current.playing };
  if (!old || backlog.reopens || backlog.changes.has("opening"))
    position = { step: step ?? (autoplay ? 0 : now.story.answer), playing: autoplay };
  else if (backlog.changes.has("step") && step !== undefined) position = { step, playing: false };
  else if (old !== now && !backlog.relabels)
    position = keptPosition(old, now, position, backlog.paints);
  if (backlog.changes.has("autoplay") && autoplay) position.playing = true;
  if (intent.step !== undefined) position = { step: intent.step, playing: false };
  return { step: position.step, playing: intent.playing ?? position.playing };
}

/** `painting` means that the walls have changed, though their attribute may not have yet. */
function keptPosition(
  old: Solution,
  now: Solution,
  { step, playing }: Position,
  painting: boolean,
): Position {
  const before = old.story;
  const after = now.story;
  const isNewExercise = !sameIn(["predict", "mistake"], old.attributes, now.attributes);
  const isNewProblem = painting || !sameIn(PROBLEM, old.attributes, now.attributes);
  if (isNewProblem || isNewExercise) {
    // An edit shows its effect on the answer, unless the user has stopped on the way there.
    const hasStopped = !playing && !isNewExercise && step < before.answer;
    return { step: hasStopped ? Math.min(step, after.answer) : after.answer, playing: false };
  }

  // It is the same problem, told another way.
  if (step === before.answer && !after.pick) return { step: after.answer, playing };
  if (!before.layers === !after.layers) return { step, playing };
  const layer = before.layers?.at(step) ?? step;
  return { step: after.layers?.end(layer) ?? layer, playing };
}

/** Whether a student's answers still belong to the question on screen. */
export function asksTheSame({ old, now, backlog }: Update): boolean {
  if (!old) return false;
  const isExact = ({ setup }: Solution) => setup.display.view === "exact";
  const isSameProblem = backlog.relabels || sameIn(PROBLEM, old.attributes, now.attributes);
  return (
    isSameProblem &&
    old.attributes.predict === now.attributes.predict &&
    isExact(old) === isExact(now)
  );
}
