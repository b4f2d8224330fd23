// What stories on a bounded board share: a search, then a walk along what it found.

import { momentOf } from "../engine/moment.js";
import type { Solved } from "../engine/solved.js";
import { type Route, type SideIndex, sameSquare } from "../engine/squares.js";
import type { Report } from "../generated/engine.js";
import type { Glyph, Mark, MarkOf, Pane } from "../picture/marks.js";
import type { Square } from "../types.js";
import type { Phrase } from "../words/phrase.js";
import type { Context, Setup } from "./scene.js";
import type { Inspection } from "./story.js";

/** Tiles to survey between two frames. */
export const SURVEY_BUDGET = 200_000;

/** However many layers there are, the search and the walk each take a bounded time. */
export const pacing =
  (answer: number, steps: number) =>
  (step: number): number => {
    if (step === answer || step === steps) return 1.6;
    if (step === 0) return 0.6;
    return step < answer ? Math.min(0.75, 10 / answer) : Math.min(0.6, 6 / (steps - answer));
  };

/** How the things of one place are drawn: in a side's colour, and as a glyph. */
export type Look = [side: SideIndex, glyph: Glyph];

/** What stands on the board, with the first place on top. */
const standing = ({ placed }: Setup, looks: Look[]): Mark[] =>
  looks
    .flatMap(([side, glyph], place): Mark[] => {
      const squares = placed[place] ?? [];
      if (squares.length > 1) return [{ kind: "crowd", side, glyph, place, squares }];
      return squares.map((square) => ({ kind: "piece", side, glyph, place, index: 0, square }));
    })
    .reverse();

/**
 * From step `answer` on, each side that has a route walks it, one move a step. With `replayed`, the
 * waves start over and keep time with the walk, and no beads cover their numbers.
 */
export function searchPane(
  { setup }: Context,
  { search, outcome, summary }: Solved,
  looks: Look[],
  routes: Route[],
  answer: number,
  replayed = false,
): Pane {
  const pieces = standing(setup, looks);
  return {
    marks(step, blend) {
      const round = replayed && step > answer ? step - answer : step;
      const moment = momentOf(search, round, setup.exact);
      const marks: Mark[] = [{ kind: "squares", moment, depth: summary.rounds }];
      const [square, grown] = [outcome.meeting, step === answer ? blend : 1];
      if (square && step >= answer) {
        marks.push({ kind: "ring", square, ink: "meeting", grown });
        for (const [side, route] of routes.entries())
          marks.push({
            kind: "route",
            route,
            side: side as SideIndex,
            grown,
            spares: square,
            bare: replayed,
          });
      }
      return [...marks, ...walkers(pieces, routes, step - answer, blend)];
    },
  };
}

/** The pieces after some moves along their places' routes, with a ghost where each began. */
export function walkers(starting: Mark[], routes: Route[], move: number, grown: number): Mark[] {
  const resting: Mark[] = [];
  const pieces = starting.flatMap((mark): MarkOf<"piece">[] => {
    const route = move > 0 && "place" in mark ? routes[mark.place] : undefined;
    if (!route || route.length < 2 || !("place" in mark)) {
      if (mark.kind === "piece") return [mark];
      resting.push(mark);
      return [];
    }
    const [{ side, glyph, place }, square] = [mark, route.at(0)];
    let index = 0;
    if (mark.kind === "crowd") {
      index = mark.squares.findIndex((each) => sameSquare(each, square));
      resting.push({ ...mark, without: index });
    }
    const piece = { kind: "piece", side, glyph, place, index, square } as const;
    const made = Math.min(move, route.length - 1);
    resting.push({ ...piece, ghost: true });
    const from = route.at(Math.min(move - 1, made));
    return [{ ...piece, square: route.at(made), travel: { from, grown } }];
  });
  const isShared = (piece: MarkOf<"piece">) =>
    pieces.some((other) => other !== piece && sameSquare(other.square, piece.square));
  return [...resting, ...pieces.map((piece) => ({ ...piece, shared: isShared(piece) }))];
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
