// The scene's own steps, and what the tools have to say of its answer.

import type { Frame } from "../story/frame.js";
import type { Outcome } from "../types.js";
import type { Phrase } from "../words/phrase.js";
import type { Context, Timeline } from "./context.js";
import { routeTotal } from "./counting.js";
import { priceOfRoute } from "./mud.js";

/** The scene's outcome, with what its route costs where moves differ in that. */
export function outcomeOf({ base, terrain }: Context): Outcome {
  const [solved] = base.searches;
  if (!terrain.isUneven || !solved || !base.outcome.meeting) return base.outcome;
  return { ...base.outcome, cost: terrain.costOf(solved.route()) };
}

/** The scene's frames. Those that give the answer also count its routes and price it, if asked to. */
export function layerFrames(context: Context): (step: number, blend: number) => Frame {
  const { base } = context;
  // Each takes a search of its own, so it waits until it is shown.
  let remarks: Phrase | undefined;
  return (step, blend) => {
    const frame = base.frame(step, blend);
    if (step !== base.answer && step !== base.steps) return frame;
    remarks ??= routeTotal(context) + priceOfRoute(context);
    frame.sentence += remarks;
    return frame;
  };
}

export function byLayer(context: Context): Timeline {
  const end = context.solved.summary.rounds;
  return {
    ...context.base,
    outcome: outcomeOf(context),
    frame: layerFrames(context),
    end,
    roundAt: (step) => Math.min(step, end),
    stepOf: (round) => round,
  };
}
