// What stories on a bounded board share: a search, then a walk along what it found.

import { type Route, type SideIndex, sameSquare } from "../board/squares.js";
import { momentOf } from "../engine/moment.js";
import type { Solved } from "../engine/solved.js";
import type { Report } from "../generated/engine.js";
import type { Glyph, Mark, MarkOf } from "../picture/marks.js";
import type { Problem } from "../settings/scenes.js";
import type { Display } from "../settings/schema.js";
import type { Setup } from "../setup/setup.js";
import type { Piece, Square } from "../types.js";
import type { Words } from "../words/en/index.js";
import type { Phrase } from "../words/phrase.js";
import type { KeyEntry } from "./frame.js";
import { hobblesAmong } from "./horse.js";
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

/** How the pieces of one role are drawn: in a side's colour, and as a glyph. */
export type Look = [side: SideIndex, glyph: Glyph];

/** A piece without a figure of its own is drawn as the scene's `other`. */
export const glyphOf = (piece: Piece, other: Glyph): Glyph =>
  typeof piece === "string" ? piece : other;

/** The pieces before any has moved, with the first role on top. */
export function standingPieces({ placed }: Problem, looks: Look[]): Mark[] {
  const marks = looks.flatMap(([side, glyph], role): Mark[] => {
    const squares = placed[role] ?? [];
    if (squares.length > 1) return [{ kind: "crowd", side, glyph, role, squares }];
    return squares.map((square) => ({ kind: "piece", side, glyph, role, index: 0, square }));
  });
  return marks.reverse();
}

/** What the key says of the numbers on the squares. */
export function numbersNote({ numbers }: Display, { key }: Words): KeyEntry {
  return { label: numbers === "none" || numbers === "order" ? key[numbers] : key.first };
}

/** A search, and from step `answer` on a walk along each route, one move a step. */
export interface SearchAndWalk {
  solved: Solved;
  pieces: Mark[];
  routes: Route[];
  answer: number;
  /** Whether to show only where each side can be at this very step. */
  exact?: boolean;
  /** Whether the waves start over and keep time with the walk. No beads then cover their numbers. */
  replayed?: boolean;
}

export function marksAt(step: number, blend: number, run: SearchAndWalk): Mark[] {
  const { solved, pieces, routes, answer, exact = false, replayed = false } = run;
  const { search, outcome, summary } = solved;
  const round = replayed && step > answer ? step - answer : step;
  const moment = momentOf(search, round, exact);
  const marks: Mark[] = [{ kind: "squares", moment, depth: summary.rounds }];
  const square = outcome.meeting;
  if (square && step >= answer) {
    const grown = step === answer ? blend : 1;
    marks.push({ kind: "ring", square, ink: "meeting", grown });
    for (const [index, route] of routes.entries()) {
      const side = index as SideIndex;
      marks.push({ kind: "route", route, side, grown, spares: square, bare: replayed });
    }
  }
  marks.push(...walkers(pieces, routes, step - answer, blend));
  return [...marks, ...hobblesAmong(marks, search, blend)];
}

/** The pieces after some moves along their roles' routes, with a ghost where each began. */
export function walkers(starting: Mark[], routes: Route[], move: number, grown: number): Mark[] {
  const resting: Mark[] = [];
  const pieces = starting.flatMap((mark): MarkOf<"piece">[] => {
    const route = move > 0 && "role" in mark ? routes[mark.role] : undefined;
    if (!route || route.length < 2 || !("role" in mark)) {
      if (mark.kind === "piece") return [mark];
      resting.push(mark);
      return [];
    }
    const { side, glyph, role } = mark;
    const square = route.at(0);
    let index = 0;
    if (mark.kind === "crowd") {
      index = mark.squares.findIndex((each) => sameSquare(each, square));
      resting.push({ ...mark, without: index });
    }
    const piece = { kind: "piece", side, glyph, role, index, square } as const;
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
  { board }: Setup,
  words: Words,
  solved: Solved,
  square: Square,
  sideNames: string[],
  conclude: (report: Report) => Phrase[] = () => [],
): Inspection | undefined {
  if (!board?.isOpen(...square)) return { facts: [words.square.wall], routes: [] };
  const report = solved.report(square, SURVEY_BUDGET);
  if (!report) return undefined;
  const distances = report.arrivals.map(({ first }, side) =>
    words.square.distance(sideNames[side] ?? "", first),
  );
  return { facts: [...distances, ...conclude(report)], routes: report.routes };
}
