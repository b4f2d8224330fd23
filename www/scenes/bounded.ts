// What the rescue and the path have in common: a search, then a walk along what it found.

import { circle } from "../draw/frame.js";
import type { Shape, Token } from "../draw/pieces.js";
import { drawRing, drawRoute, type Route, routeOf } from "../draw/routes.js";
import type { Arrival, Pair, Report, SideIndex, Summary, Tally } from "../engine/records.js";
import type { Run } from "../generated/knightwave.js";
import type { Outcome, Square } from "../types.js";
import { sameSquare } from "../words/names.js";
import type { Phrase } from "../words/phrase.js";
import type { Inspection, Pane, SceneContext } from "./scene.js";

/** A finished run, read once. */
export interface Solved {
  run: Run;
  outcome: Outcome;
  summary: Summary;
  tallies(round: number): Pair<Tally>;
}

export const readRun = (run: Run): Solved => ({
  run,
  outcome: run.outcome(),
  summary: run.summary(),
  tallies: (round) => run.tallies(round),
});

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
  { setup }: SceneContext,
  { run, outcome, summary }: Solved,
  shapes: Pair<Shape>,
  routes: Route[],
  answer: number,
): Pane {
  return {
    paint: (step, lens, field) => run.show(step, setup.exact, lens, field),
    depth: summary.rounds,
    overlay(frame) {
      if (frame.step < answer || !outcome.meeting) return;
      const blend = frame.step === answer ? frame.blend : 1;
      drawRing(frame, outcome.meeting, blend);
      const { context, view } = frame;
      context.save();
      context.globalAlpha = blend;
      if (view.scale > 24) {
        // The routes stop short of the meeting square's numbers.
        circle(context, ...view.point(outcome.meeting), view.scale * 0.46);
        context.rect(view.area.left, view.area.top, view.area.width, view.area.height);
        context.clip("evenodd");
      }
      for (const [side, route] of routes.entries()) drawRoute(frame, route, side as SideIndex);
      context.restore();
    },
    tokens: (step) => walkers(setup.ends, shapes, routes, step - answer),
  };
}

export function walkers(
  ends: (Square | undefined)[],
  shapes: Pair<Shape>,
  routes: Route[],
  move: number,
): Token[] {
  const ghosts: Token[] = [];
  const pieces: Token[] = [];
  for (const side of [1, 0] as const) {
    const [square, route, shape] = [ends[side], routes[side], shapes[side]];
    if (!square) continue;
    if (move > 0 && route && route.length > 1) {
      const made = Math.min(move, route.length - 1);
      ghosts.push({ side, shape, square, ghost: true });
      pieces.push({ side, shape, square: route.at(made), was: route.at(Math.min(move - 1, made)) });
    } else pieces.push({ side, shape, square });
  }
  const shared = sameSquare(pieces[0]?.square, pieces[1]?.square);
  return [...ghosts, ...pieces.map((piece) => ({ ...piece, shared }))];
}

export const firstArrival = ({ even, odd }: Arrival): number | undefined =>
  even === undefined || odd === undefined ? (even ?? odd) : Math.min(even, odd);

export function inspectRun(
  { setup, words }: SceneContext,
  run: Run,
  square: Square,
  sideNames: string[],
  conclude: (report: Report) => Phrase[] = () => [],
): Inspection | undefined {
  if (!setup.grid?.isOpen(...square)) return { facts: [words.square.wall], routes: [] };
  const report: Report | undefined = run.report(square, SURVEY_BUDGET);
  if (!report) return undefined;
  const { arrivals } = report;
  const width = setup.grid.width();
  return {
    facts: [
      ...arrivals.map((arrival, side) =>
        words.square.distance(sideNames[side] ?? "", firstArrival(arrival)),
      ),
      ...conclude(report),
    ],
    routes: arrivals.map((_, side) => routeOf(run.routeTo(side, square), width)),
  };
}
