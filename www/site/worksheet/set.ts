// A problem becomes a set of worksheets and their key. It needs no browser.

import { pairOfMove, rowFirst } from "../../board/axes.js";
import { pairName } from "../../board/names.js";
import type { Size } from "../../board/squares.js";
import { Poster } from "../../export/poster.js";
import { withFigure } from "../../figure/headless.js";
import type { Solution } from "../../figure/solution.js";
import { mix } from "../../picture/colour.js";
import type { Mark } from "../../picture/marks.js";
import type { PaintContext } from "../../picture/paint.js";
import type { Segment, Shape } from "../../picture/shapes.js";
import { svgDevice } from "../../render/svg/document.js";
import { SCENE_PAGES } from "../../scenes/pages.js";
import { readSettings, sceneOf } from "../../settings/read.js";
import { type Attributes, PROBLEM, pick, type Settings } from "../../settings/schema.js";
import type { NamedPiece } from "../../settings/syntax.js";
import type { Frame } from "../../story/frame.js";
import type { PageWords } from "../../words/en/site.js";

import { type Draw, isSmall, LONGEST_SIDE, MOST_SQUARES } from "./link.js";
import { type Drawn, keyLayout, legendOf, PAPER, type Plan, sheetLayout } from "./pages.js";
import { variantsOf } from "./variants.js";

export interface WorksheetSet {
  plan: Plan;
  variants: Attributes[];
  /** Whether the sheets ask for a plainer search than the problem has. */
  simplified: boolean;
  sheets: Shape[][];
  key: Shape[][];
}

/** How the pieces move, where the picture does not say it. */
function rulesOf(
  { piece, moves, axes, search, "fire-piece": fire }: Settings,
  words: PageWords,
): string[] {
  const say = words.worksheet;
  const names: Record<string, string> = words.piece.pieces;
  const named = (each: NamedPiece) =>
    names[String(each)] ?? say.leaper(...(each as [number, number]));
  const rules: string[] = [];
  if (moves) {
    const listed = moves.map((move) => pairName(pairOfMove(move, axes)));
    rules.push(say.moves(words.piece.list(rowFirst(axes)), listed.join(" ")));
  }
  if (piece) rules.push(say.piece(named(piece)));
  if (piece && search === "depth-first") rules.push(say.clockwise);
  if (fire) rules.push(say.fire(named(fire)));
  return rules;
}

/** A printer may lose the squares' faint tint. */
function gridLines({ view, theme }: PaintContext): Shape[] {
  const { left, top, width, height } = view.area;
  const path: Segment[] = [];
  for (let x = left + view.scale; x < left + width - 1; x += view.scale)
    path.push(["move", x, top], ["line", x, top + height]);
  for (let y = top + view.scale; y < top + height - 1; y += view.scale)
    path.push(["move", left, y], ["line", left + width, y]);
  return [{ kind: "path", path, stroke: mix(theme.paper, theme.ink, 0.35), lineWidth: 0.6 }];
}

const ruled = (mark: Mark): Mark =>
  mark.kind === "squares"
    ? { ...mark, coat: (context) => [...(mark.coat?.(context) ?? []), ...gridLines(context)] }
    : mark;

/** In a key nothing covers a number: a start shows its 0, and a route is its squares, framed. */
const uncovered =
  (hasRoute: boolean) =>
  (mark: Mark): Mark[] => {
    if (mark.kind === "squares" || mark.kind === "lines") return [mark];
    if (mark.kind !== "route" || !hasRoute) return [];
    return Array.from({ length: mark.route.length }, (_, move) => ({
      kind: "outline",
      square: mark.route.at(move),
    }));
  };

/** The board alone, with its marks redrawn; and its outcome and its legend. */
const drawn = (attributes: Attributes, room: Size, redrawn = (mark: Mark) => [mark]) =>
  withFigure(attributes, undefined, (still) => {
    function frame(step: number, blend: number): Frame {
      const frame = still.story.frame(step, blend);
      for (const pane of frame.panes) pane.marks = pane.marks.flatMap(redrawn).map(ruled);
      return frame;
    }
    const story = { ...still.story, frame };
    const poster = new Poster(
      { ...still, story, theme: PAPER, bare: room },
      [still.step],
      svgDevice,
    );
    const legend = legendOf(frame(still.step, 1));
    return {
      shapes: poster.shapes(still.step, 1),
      size: poster.size,
      outcome: story.outcome,
      legend,
    };
  });

/** It rejects where a figure would, and where the board is too large or has no variant. */
export async function worksheetsOf(
  given: Attributes,
  draw: Draw,
  words: PageWords,
): Promise<WorksheetSet> {
  const { worksheet: say, language } = words;
  const spelled = await withFigure(
    { ...pick(given, PROBLEM), lang: language },
    undefined,
    (_, { state }) => pick(state, PROBLEM),
  );
  const settings = readSettings(spelled);
  const { board } = settings;
  const sheet = SCENE_PAGES[sceneOf(spelled)].sheet?.(settings, words);
  if (!sheet || !board || !isSmall(board))
    throw new Error(say.tooLarge(MOST_SQUARES, LONGEST_SIDE));
  const problem = { ...spelled, ...sheet.changes };
  const variants = await withFigure(problem, undefined, (_, { shown }) =>
    variantsOf(shown.awake as Solution, draw),
  );
  if (!variants.length) throw new Error(say.none);

  const task = words.joined([sheet.task, ...rulesOf(readSettings(problem), words)]);
  const plan: Plan = {
    say,
    language,
    board,
    task,
    blank: sheet.blank?.[0],
    route: sheet.route,
    seed: draw.seed,
  };
  const cards = sheetLayout(plan);
  const key = keyLayout(plan);
  const questions: Drawn[] = [];
  const answers: (Drawn & { answer: string })[] = [];
  for (const variant of variants) {
    questions.push(await drawn({ ...variant, step: "0", numbers: "none" }, cards.room));
    const solved = await drawn(
      { ...variant, numbers: "distance" },
      key.room,
      uncovered(!!sheet.route),
    );
    answers.push({
      ...solved,
      answer: sheet.blank ? say.answer(sheet.blank[0], solved.outcome[sheet.blank[1]] ?? 0) : "",
    });
  }
  const simplified = !!spelled.to && (problem.search !== spelled.search || !!spelled.versus);
  return { plan, variants, simplified, sheets: cards.pages(questions), key: key.pages(answers) };
}
