// `numbers="routes"`: each square shows how many shortest routes lead to it.

import { SIDES, type SideIndex } from "../board/squares.js";
import { wholeNumber } from "../engine/digits.js";
import { type Mark, type Numbering, withSquares } from "../picture/marks.js";
import type { Square } from "../types.js";
import { grouped, type Phrase } from "../words/phrase.js";
import type { Context, TeachingTool } from "./context.js";

const MOST_DIGITS_SAID = 18;

/** A square has room for about five signs. */
function short(count: number): string {
  if (count < 1e5) return String(count);
  if (!Number.isFinite(count)) return ">e308";
  return count.toExponential(count < 1e10 ? 1 : 0).replace("+", "");
}

/** The shortest routes from a side's starts to the nearest of some squares. */
function routesTo({ solved, words }: Context, side: SideIndex, ends: Square[]): string {
  const count = wholeNumber(solved.routeCount(side, ends));
  const digits = String(count);
  if (digits.length <= MOST_DIGITS_SAID) return grouped(count);
  const leading = Number(`${digits[0]}.${digits.slice(1, 6)}`);
  const [rounded = "", carry] = leading.toExponential(2).split("e");
  return words.routes.about(rounded, digits.length - 1 + Number(carry));
}

/** How many shortest routes a path has, where they are being counted. */
export function routeTotal(context: Context): Phrase {
  const { setup, solved, base, words } = context;
  if (setup.display.numbers !== "routes" || solved.summary.ticks || !base.outcome.meeting)
    return "";
  return words.routes.total(routesTo(context, 0, setup.problem.placed[1]));
}

export function routeCountsTool(context: Context): TeachingTool {
  const { solved, layout, logs, scene, words, setup } = context;
  const { growingSides } = solved.summary;
  const tables = SIDES.map((side) => solved.routeCounts(side));
  const roughly = ([x, y]: Square, side: SideIndex) => tables[side]?.[y * layout.width + x] ?? 0;
  const number: Numbering = (square, side) => short(roughly(square, side));

  /** Past the seam, a route's bead shows the count of the search from the targets. */
  function labelled(mark: Mark, _: number, marks: Mark[]): Mark {
    if (mark.kind !== "route") return mark;
    const label = (move: number) => {
      const square = mark.route.at(move);
      const isReached = logs.shownBy(marks).moment.at(square).presences[mark.side];
      return number(square, isReached ? mark.side : 1);
    };
    return { ...mark, label };
  }

  return {
    addTo(frame) {
      for (const pane of frame.panes)
        pane.marks = withSquares(pane.marks, { number }).map(labelled);
      const others = frame.key.filter(({ label }) => label !== words.key.first);
      frame.key = [...others, { label: words.routes.key }];
    },
    addFacts({ facts }, square) {
      if (setup.activity.kind === "predict") return;
      for (const side of SIDES.slice(0, growingSides)) {
        if (!roughly(square, side)) continue;
        const count = words.routes.square(routesTo(context, side, [square]));
        facts.push(growingSides > 1 ? `${scene.sides[side]}: ${count}` : count);
      }
    },
  };
}
