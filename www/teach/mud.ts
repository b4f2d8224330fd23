// Mud in any story: on the board, in the key, and in what a route costs.

import { MAX_SMALL_AREA } from "../generated/limits.js";
import { withSquares } from "../picture/marks.js";
import { mud } from "../picture/mud.js";
import { mudCostOf } from "../setup/setup.js";
import type { Phrase } from "../words/phrase.js";
import type { Context, TeachingTool } from "./context.js";

/** A breadth-first search ignores mud, so this says what its route costs, and what the cheapest does. */
export function priceOfRoute({ base, solved, terrain, layout, logs, words }: Context): Phrase {
  if (!terrain.isUneven || !base.outcome.meeting || base.searches.length > 1) return "";
  const say = words.mud;
  const cost = terrain.costOf(solved.route());
  if (layout.width * layout.height > MAX_SMALL_AREA) return say.costs(cost) + say.stop;
  const { trace } = logs.add(solved.search.contrast("a-star", terrain.mud, false));
  const least = terrain.costOf(solved.routeOf(trace.route(0)));
  return say.costs(cost) + (least < cost ? say.cheapest(least) : say.lucky);
}

export function mudTool({ setup, terrain, board, words }: Context): TeachingTool {
  const cost = mudCostOf(setup) ?? 0;
  const isMuddy = (x: number, y: number) => terrain.mud.costAt(x, y) > 1 && board.isOpen(x, y);
  return {
    addTo(frame) {
      for (const pane of frame.panes)
        pane.marks = withSquares(pane.marks, { coat: (context) => mud(context, isMuddy) });
      const swatches = frame.key.findLastIndex(({ swatch }) => swatch) + 1;
      frame.key = frame.key.toSpliced(swatches, 0, { swatch: "mud", label: words.mud.key(cost) });
    },
    addFacts({ facts }, square) {
      if (isMuddy(...square)) facts.push(words.mud.square(cost));
    },
  };
}
