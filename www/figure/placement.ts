// Where a figure stands in its timeline after an update.

import { sameProblem } from "../attributes.js";
import { type Backlog, REOPENS } from "./backlog.js";
import type { Solution } from "./solution.js";

export interface Place {
  step: number;
  playing: boolean;
}

/** Later rules overrule earlier ones: the old place, then attributes, then properties. */
export function nextPlace(
  old: Solution | undefined,
  now: Solution,
  backlog: Backlog,
  current: Place,
  { step, autoplay }: { step: number | undefined; autoplay: boolean },
  intent: Partial<Place>,
): Place {
  let place: Place = { step: current.step, playing: current.playing };
  // A problem set by attributes opens at their step, or else at the start of play or on the answer.
  if (!old || backlog.touches(REOPENS))
    place = { step: step ?? (autoplay ? 0 : now.story.answer), playing: autoplay };
  else if (backlog.changes.has("step") && step !== undefined) place = { step, playing: false };
  else if (old !== now && !backlog.relabels)
    place = keptPlace(old, now, place, !!backlog.edit?.lines);
  if (backlog.changes.has("autoplay") && autoplay) place.playing = true;
  if (intent.step !== undefined) place = { step: intent.step, playing: false };
  return { step: place.step, playing: intent.playing ?? place.playing };
}

/** `painting` means that the walls have changed, though their attribute has not yet. */
function keptPlace(
  old: Solution,
  now: Solution,
  { step, playing }: Place,
  painting: boolean,
): Place {
  const [before, after] = [old.story, now.story];
  const exercise =
    old.setup.predict !== now.setup.predict || old.setup.mistake !== now.setup.mistake;
  const edited = painting || !sameProblem(old.setup.attributes, now.setup.attributes);
  if (edited || exercise) {
    // An edit shows its effect on the answer, unless the user has stopped on the way there.
    const stopped = !playing && !exercise && step < before.answer;
    return { step: stopped ? Math.min(step, after.answer) : after.answer, playing: false };
  }
  // The same problem, told another way.
  if (step === before.answer && !now.setup.predict) return { step: after.answer, playing };
  if (!before.toLayer === !after.toLayer) return { step, playing };
  const layer = before.toLayer?.(step) ?? step;
  return { step: after.fromLayer?.(layer) ?? layer, playing };
}
