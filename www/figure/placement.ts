// Where a figure stands in its timeline after its scene has changed.

import { sameProblem } from "../attributes.js";
import type { Show } from "./show.js";

export interface Place {
  step: number;
  playing: boolean;
}

/** A problem set by attributes opens at their step, or else at the start of play or on the answer. */
export const openingPlace = (
  { scene }: Show,
  step: number | undefined,
  autoplay: boolean,
): Place => ({
  step: step ?? (autoplay ? 0 : scene.answer),
  playing: autoplay,
});

/** `painting` means that the walls have changed, though their attribute has not yet. */
export function keptPlace(
  old: Show,
  now: Show,
  { step, playing }: Place,
  painting: boolean,
): Place {
  const [before, after] = [old.scene, now.scene];
  const exercise =
    old.setup.predict !== now.setup.predict || old.setup.mistake !== now.setup.mistake;
  const edited = painting || !sameProblem(old.setup.attributes, now.setup.attributes);
  if (edited || exercise) {
    // An edit shows its effect on the answer, unless the user has stopped on the way there.
    const stopped = !playing && !exercise && step < before.answer;
    return { step: stopped ? Math.min(step, after.answer) : after.answer, playing: false };
  }
  // The same problem, told another way.
  if (!before.toLayer === !after.toLayer) return { step, playing };
  const layer = before.toLayer?.(step) ?? step;
  return { step: after.fromLayer?.(layer) ?? layer, playing };
}
