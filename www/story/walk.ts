// What stories on a bounded board share: a search, then a walk along what it found.

import { type Route, type SideIndex, sameSquare } from "../board/squares.js";
import { momentOf } from "../engine/moment.js";
import type { Solved } from "../engine/solved.js";
import { SURVEY_BUDGET } from "../engine/solved-board.js";
import type { Report } from "../generated/engine.js";
import type { Glyph, Mark, MarkOf } from "../picture/marks.js";
import { during } from "../picture/motion.js";
import { hidesNumbers } from "../picture/numbers.js";
import type { Problem } from "../settings/scenes.js";
import type { Setup } from "../setup/setup.js";
import type { Piece, Square } from "../types.js";
import type { Words } from "../words/en/index.js";
import type { Phrase } from "../words/phrase.js";
import type { KeyEntry } from "./frame.js";
import { hobblesAmong } from "./horse.js";
import { MEETING } from "./pace.js";
import type { Inspection } from "./story.js";

const FADING_MOVES = 3;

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
export function numbersNote({ display: { numbers }, problem }: Setup, { key }: Words): KeyEntry {
  if (numbers === "order") return { label: key.order };
  return { label: hidesNumbers(numbers, problem.layout) ? key.none : key.first };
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

/** Whether two waves that must keep time share a square on a step before they can meet. */
export const overlapsEarly = ({ summary }: Solved, step: number): boolean =>
  summary.method === "lockstep" && step >= (summary.touch ?? Infinity) && step < summary.rounds;

/** How far the waves have faded after some moves of a walk. */
export const fadedAfter = (move: number, moves: number): number =>
  move && Math.min(1, move / Math.min(moves, FADING_MOVES));

export function marksAt(step: number, blend: number, run: SearchAndWalk): Mark[] {
  const { solved, pieces, routes, answer, exact = false, replayed = false } = run;
  const { search, outcome, summary } = solved;
  const round = replayed && step > answer ? step - answer : step;
  const moment = momentOf(search, round, exact);
  const square = outcome.meeting;
  const squares: MarkOf<"squares"> = { kind: "squares", moment, depth: summary.rounds, lit: exact };
  const marks: Mark[] = [squares];
  squares.missed = !exact && overlapsEarly(solved, step);
  if (square && step >= answer) {
    const share = step === answer ? blend : 1;
    if (step === answer) squares.arrived = during(blend, 0, MEETING.landed);
    if (!replayed) squares.faded = fadedAfter(step - answer, outcome.moves ?? 0);
    marks.push({
      kind: "answer",
      square,
      value: outcome.moves ?? 0,
      grown: during(share, MEETING.landed, 1),
    });
    for (const [index, route] of routes.entries()) {
      const grown = during(share, MEETING.routed, 1);
      marks.push({
        kind: "route",
        route,
        side: index as SideIndex,
        grown,
        spares: square,
        bare: replayed,
      });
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
    // Two that meet vanish into the answer, and leave the picture as it began but for their routes.
    const vanishes = routes.length > 1 && made === route.length - 1;
    resting.push({ ...piece, ghost: !vanishes });
    if (vanishes && grown === 1) return [];
    const from = route.at(Math.min(move - 1, made));
    return [{ ...piece, square: route.at(made), travel: { from, grown, vanishes } }];
  });
  const isShared = (piece: MarkOf<"piece">) =>
    !piece.travel?.vanishes &&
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
  const said = report.arrivals.map(({ first }, side) =>
    words.square.distance(sideNames[side] ?? "", first),
  );
  const distances = report.arrivals.map(({ first }) => first ?? -1);
  return { facts: [...said, ...conclude(report)], distances, routes: report.routes };
}
