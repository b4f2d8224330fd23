// A problem becomes a set of worksheets and their key. It needs no browser.

import pages from "scenes:page";
import { type Attributes, PROBLEM } from "../../attributes.js";
import type { Size } from "../../engine/squares.js";
import { Poster } from "../../export/poster.js";
import { withFigure } from "../../figure/headless.js";
import type { Solution } from "../../figure/solution.js";
import { mix } from "../../picture/colour.js";
import type { Frame } from "../../picture/frame.js";
import type { Mark } from "../../picture/marks.js";
import type { Segment, Shape } from "../../picture/shapes.js";
import { svgDevice } from "../../render/svg/document.js";
import { pieceWords } from "../../scenes/piece/words.js";
import { layoutOf, readerOf } from "../../story/page.js";
import { remarked } from "../../teach/classroom.js";
import type { Piece } from "../../types.js";
import { pairOfMove, rowFirst } from "../../words/axes.js";
import { pairName } from "../../words/names.js";
import type { Language } from "../../words/phrase.js";
import { pick } from "../store/state.js";
import { isSmall } from "./link.js";
import { type Drawn, keyLayout, PAPER, type Plan, sheetLayout } from "./pages.js";
import { variantsOf } from "./variants.js";
import { sheetWords } from "./words.js";

export interface WorksheetSet {
  plan: Plan;
  variants: Attributes[];
  /** Whether the sheets ask for a plainer search than the problem has. */
  simplified: boolean;
  sheets: Shape[][];
  key: Shape[][];
}

/** How the pieces move, where the picture does not say it. */
function rulesOf(state: Attributes, language: Language): string[] {
  const [say, { pieces, list }, reader] = [
    sheetWords[language],
    pieceWords[language],
    readerOf(state),
  ];
  const [piece, fire, { axes }] = [reader.piece(), reader.named("fire-piece"), layoutOf(state)];
  const named = (each: Exclude<Piece, { moves: unknown }>) =>
    pieces[String(each) as keyof typeof pieces] ?? say.leaper(...(each as [number, number]));
  const burning = fire ? [say.fire(named(fire))] : [];
  if (!piece) return [];
  if (typeof piece === "object" && "moves" in piece) {
    const moves = piece.moves.map((move) => pairName(pairOfMove(move, axes)));
    return [say.moves(list(rowFirst(axes)), moves.join(" ")), ...burning];
  }
  return [
    say.piece(named(piece)),
    ...(state.search === "depth-first" ? [say.clockwise] : []),
    ...burning,
  ];
}

/** A printer may lose the squares' faint tint. */
function gridLines({ view, theme }: Frame): Shape[] {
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
    ? { ...mark, coat: (frame) => [...(mark.coat?.(frame) ?? []), ...gridLines(frame)] }
    : mark;

/** The board alone, and its outcome. At this size the ring on the answer would hide numbers. */
const drawn = (attributes: Attributes, room: Size) =>
  withFigure(attributes, undefined, (still) => {
    const story = remarked(still.story, (marks) =>
      marks.filter(({ kind }) => kind !== "ring").map(ruled),
    );
    const poster = new Poster(
      { ...still, story, theme: PAPER, bare: room },
      [still.step],
      svgDevice,
    );
    return { shapes: poster.shapes(still.step, 1), size: poster.size, outcome: story.outcome };
  });

/** It rejects where a figure would, and where the board is too large or has no variant. */
export async function worksheetsOf(
  given: Attributes,
  count: number,
  seed: number,
  language: Language,
): Promise<WorksheetSet> {
  const say = sheetWords[language];
  const spelled = await withFigure(
    { ...pick(given, PROBLEM), lang: language },
    undefined,
    (_, { state }) => pick(state, PROBLEM),
  );
  const [board, sheet] = [
    layoutOf(spelled),
    pages[spelled.scene ?? ""]?.sheet?.(spelled, language),
  ];
  if (!sheet || !isSmall(board)) throw new Error(say.tooLarge);
  const problem = { ...spelled, ...sheet.changes };
  const variants = await withFigure(problem, undefined, (_, { solution }) =>
    variantsOf(solution as Solution, count, seed),
  );
  if (!variants.length) throw new Error(say.none);

  const task = [sheet.task, ...rulesOf(problem, language)].join(language === "en" ? " " : "");
  const plan: Plan = { say, language, board, task, blank: sheet.blank?.[0], seed };
  const [cards, key] = [sheetLayout(plan), keyLayout(plan)];
  const [questions, answers]: [Drawn[], (Drawn & { answer: string })[]] = [[], []];
  for (const variant of variants) {
    questions.push(await drawn({ ...variant, step: "0", numbers: "none" }, cards.room));
    const solved = await drawn({ ...variant, numbers: "distance" }, key.room);
    answers.push({
      ...solved,
      answer: sheet.blank ? say.answer(sheet.blank[0], solved.outcome[sheet.blank[1]] ?? 0) : "",
    });
  }
  const simplified = !!spelled.to && (problem.search !== spelled.search || !!spelled.versus);
  return { plan, variants, simplified, sheets: cards.pages(questions), key: key.pages(answers) };
}
