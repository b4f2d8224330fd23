// Parents: an arrow on each square, and the way back from the square that is taken or pointed at.

import { type Route, reversed, SIDES, type SideIndex } from "../board/squares.js";
import { type Mark, marksOf, withSquares } from "../picture/marks.js";
import { NUMBER_APPEARS } from "../picture/numbers.js";
import type { Square } from "../types.js";
import type { Context, TeachingTool, Timeline } from "./context.js";
import { arrowsIn, type Recovery } from "./recovery.js";

/** From a square to a side's start, as far as a pane's marks show. */
function wayBack({ logs, solved }: Context, marks: Mark[], side: SideIndex, square: Square): Route {
  const { traced, turn, moment } = logs.shownBy(marks);
  return solved.routeOf(traced.trace.ancestry(turn, moment.exact, side, ...square));
}

/** The way back from the square that a pane's turn has taken, if it shows one. */
function trailOfTaken(context: Context, marks: Mark[]): Mark[] {
  const { traced, turn } = context.logs.shownBy(marks);
  const taken = marksOf("outline", marks).length ? traced.turn(turn) : undefined;
  if (!taken || marksOf("route", marks).length) return [];
  const way = wayBack(context, marks, taken.side, taken.square);
  return [{ kind: "trail", way, arrows: arrowsIn(way), grown: 1 }];
}

/** The small arrows on the `squares`. One that a trail among the `marks` leaves by a bold arrow has none. */
function arrowsOn({ logs, layout }: Context, squares: Mark[], marks: Mark[]): Mark {
  const indexOf = ([x, y]: Square) => y * layout.width + x;
  const { traced, turn, moment } = logs.shownBy(squares);
  const bold = new Map<number, number>();
  for (const { way, arrows } of marksOf("trail", marks))
    for (let move = 0; move < arrows; move++)
      bold.set(indexOf(way.at(move)), indexOf(way.at(move + 1)));
  const of = (side: SideIndex, indices: Uint32Array) =>
    traced.trace.parentsOf(turn, moment.exact, side, indices).map((parent, entry) => {
      const index = indices[entry] ?? 0;
      return bold.get(index) === parent ? index : parent;
    });
  return { kind: "parents", moment, of };
}

export function parentsTool(
  context: Context,
  timeline: Timeline,
  recovery: Recovery,
): TeachingTool {
  const { setup, scene, name } = context;
  const say = context.words.parents;
  const { panes: ended } = timeline.frame(timeline.answer, 1);
  return {
    addTo(frame, step, blend) {
      for (const pane of frame.panes) {
        const { marks } = pane;
        const parent = (square: Square, side: SideIndex) => {
          const way = wayBack(context, marks, side, square);
          return way.length > 1 ? way.at(1) : square;
        };
        pane.marks = [...withSquares(marks, { parent }), ...trailOfTaken(context, marks)];
      }
      if (!setup.display.parents) return;
      const arrived =
        (marksOf("squares", frame.panes[0]?.marks ?? [])[0]?.arrived ?? blend) > NUMBER_APPEARS ||
        step === 0
          ? frame
          : recovery.searchFrame(step - 1, 1);
      for (const [index, { marks }] of frame.panes.entries())
        marks.unshift(arrowsOn(context, arrived.panes[index]?.marks ?? marks, marks));
      frame.key = [...frame.key, { label: say.key }];
    },
    addFacts(inspection, square) {
      inspection.routes = [];
      // Two searches give two parents, and an exercise gives nothing away.
      if (ended.length > 1 || setup.activity.kind === "predict") return;
      for (const side of SIDES) {
        const way = wayBack(context, ended[0]?.marks ?? [], side, square);
        if (way.length > 1) inspection.facts.push(say.parent(`{${side} ${name(way.at(1))}}`));
        inspection.routes.push(side === 1 && scene.backward ? way : reversed(way));
      }
    },
  };
}
