// What stories on a bounded board share: a search, then a walk along what it found.

import { momentOf } from "../engine/moment.js";
import type { Solved } from "../engine/solved.js";
import { type Pair, type Route, type SideIndex, sameSquare } from "../engine/squares.js";
import type { Report } from "../generated/extended.js";
import type { Glyph, Mark, MarkOf, Pane } from "../picture/marks.js";
import type { Square } from "../types.js";
import type { Phrase } from "../words/phrase.js";
import type { Context } from "./scene.js";
import type { Inspection } from "./story.js";

/** Tiles to survey between two frames. */
const SURVEY_BUDGET = 200_000;

/** However many layers there are, the search and the walk each take a bounded time. */
export const pacing =
  (answer: number, steps: number) =>
  (step: number): number => {
    if (step === answer || step === steps) return 1.6;
    if (step === 0) return 0.6;
    return step < answer ? Math.min(0.75, 10 / answer) : Math.min(0.6, 6 / (steps - answer));
  };

/** From step `answer` on, each side that has a route walks it, one move a step. */
export function searchPane(
  { setup }: Context,
  { search, outcome, summary }: Solved,
  glyphs: Pair<Glyph>,
  routes: Route[],
  answer: number,
): Pane {
  const pieces = ([1, 0] as const).flatMap((side): MarkOf<"piece">[] => {
    const square = setup.starts[side];
    return square ? [{ kind: "piece", side, glyph: glyphs[side], square }] : [];
  });
  return {
    marks(step, blend) {
      const moment = momentOf(search, step, setup.exact);
      const marks: Mark[] = [{ kind: "squares", moment, depth: summary.rounds }];
      const [square, grown] = [outcome.meeting, step === answer ? blend : 1];
      if (square && step >= answer) {
        marks.push({ kind: "ring", square, ink: "meeting", grown });
        for (const [side, route] of routes.entries())
          marks.push({ kind: "route", route, side: side as SideIndex, grown, spares: square });
      }
      return [...marks, ...walkers(pieces, routes, step - answer, blend)];
    },
  };
}

/** The pieces after some moves along their routes, with a ghost where each began. */
export function walkers(
  starting: MarkOf<"piece">[],
  routes: Route[],
  move: number,
  grown: number,
): Mark[] {
  const ghosts: Mark[] = [];
  const pieces = starting.map((piece) => {
    const route = routes[piece.side];
    if (move <= 0 || !route || route.length < 2) return piece;
    const made = Math.min(move, route.length - 1);
    ghosts.push({ ...piece, ghost: true, shared: false });
    const from = route.at(Math.min(move - 1, made));
    return { ...piece, square: route.at(made), travel: { from, grown } };
  });
  const shared = sameSquare(pieces[0]?.square, pieces[1]?.square);
  return [...ghosts, ...pieces.map((piece) => ({ ...piece, shared }))];
}

export function inspectSearch(
  { setup, words }: Context,
  solved: Solved,
  square: Square,
  sideNames: string[],
  conclude: (report: Report) => Phrase[] = () => [],
): Inspection | undefined {
  if (!setup.board?.isOpen(...square)) return { facts: [words.square.wall], routes: [] };
  const report = solved.report(square, SURVEY_BUDGET);
  if (!report) return undefined;
  const distances = report.arrivals.map(({ first }, side) =>
    words.square.distance(sideNames[side] ?? "", first),
  );
  return { facts: [...distances, ...conclude(report)], routes: report.routes };
}
