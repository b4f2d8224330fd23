// A king's wave and a knight's, until the two can stand on one square, and then their walks there.

import { squareName } from "../../board/names.js";
import { isIdle, SIDES, type SideIndex } from "../../board/squares.js";
import type { Solved } from "../../engine/solved.js";
import type { Report } from "../../generated/engine.js";
import type { Problem } from "../../settings/scenes.js";
import type { Setup } from "../../setup/setup.js";
import { inMoves, type KeyEntry, newFrame } from "../../story/frame.js";
import { paceOf } from "../../story/pace.js";
import type { Query } from "../../story/scene.js";
import type { Story } from "../../story/story.js";
import {
  inspectSearch,
  marksAt,
  numbersNote,
  overlapsEarly,
  standingPieces,
} from "../../story/walk.js";
import type { Words } from "../../words/en/index.js";
import type { Phrase } from "../../words/phrase.js";

export function queries({ placed, deadline }: Problem<"rescue">): Query[] {
  const [[king], [knight = king]] = placed;
  return [{ scene: "rescue", king, knight, deadline }];
}

export function tell(setup: Setup<Problem<"rescue">>, searches: Solved[], words: Words): Story {
  const { problem, display } = setup;
  const { layout, deadline } = problem;
  const [[king], [knight = king]] = problem.placed;
  const solved = searches[0] as Solved;
  const { search, outcome, summary } = solved;
  const say = words.rescue.story;
  const exact = display.view === "exact";
  const routes = SIDES.map((side) => solved.route(side));
  const answer = summary.rounds;
  const steps = answer + (outcome.moves ?? 0);
  const pieces = standingPieces(problem, [
    [0, "king"],
    [1, "knight"],
  ]);
  const key: KeyEntry[] = [
    { swatch: "king", label: say.key.king },
    { swatch: "knight", label: say.key.knight },
    ...(exact ? [] : [{ swatch: "both", label: say.key.both } as const]),
    { swatch: "meeting", label: say.key.meeting },
    exact ? { label: say.key.exact } : numbersNote(setup, words),
  ];

  const missedKey = [...key.slice(0, -1), { label: say.key.missed }];

  function verdict(): Phrase {
    if (deadline === undefined) return say.soonest;
    return answer > deadline ? say.late(answer - deadline, deadline) : say.spare(deadline - answer);
  }

  function searching(move: number): Phrase {
    if (move === 0) return say.start(squareName(king, layout), squareName(knight, layout));
    const [kings, knights] = search.counts(move).sides;
    const growth = exact
      ? say.standing(move, kings.standing, knights.standing)
      : say.reached(move, kings.fresh, knights.fresh);
    if (move >= (deadline ?? Infinity)) return growth + say.overdue;
    return move >= (summary.touch ?? Infinity) ? growth + say.touching : growth;
  }

  function walking(move: number): Phrase {
    const [kingAt = "", knightAt = ""] = routes.map((route) => squareName(route.at(move), layout));
    const idler = routes.findIndex((route) => isIdle(route, move));
    return say.walk(move, kingAt, knightAt) + (idler < 0 ? "" : say.idle(idler as SideIndex));
  }

  function sentence(step: number): Phrase {
    if (step < answer) return searching(step);
    if (!outcome.meeting) return say.never[summary.never ?? "apart"];
    const meeting = squareName(outcome.meeting, layout);
    if (answer === 0) return say.together(meeting);
    if (step === answer) return say.meeting(answer, meeting, summary.shared - 1) + verdict();
    return step < steps ? walking(step - answer) : say.met(answer, meeting) + verdict();
  }

  /** When both can be on a square, or why they never can. */
  function sharing({ arrivals, together }: Report): Phrase {
    if (together !== undefined) return say.square.together(together);
    const absent = arrivals.findIndex(({ first }) => first === undefined);
    if (absent >= 0) return say.square.unreachable(absent as SideIndex);
    const [kingOnEven, knightOnEven] = arrivals.map(({ even }) => even !== undefined);
    return kingOnEven === knightOnEven
      ? say.square.stuck
      : say.square.outOfStep(kingOnEven ? 0 : 1);
  }

  return {
    outcome,
    steps,
    answer,
    searches,
    ...paceOf(answer, steps, !!outcome.meeting, problem.layout),
    frame: (step, blend) =>
      newFrame(setup, {
        tones: ["king", "knight"],
        panes: [{ marks: marksAt(step, blend, { solved, pieces, routes, answer, exact }) }],
        key: !exact && overlapsEarly(solved, step) ? missedKey : key,
        sentence: sentence(step),
        progress: inMoves(step, answer, steps - answer),
      }),
    inspect: (square) =>
      inspectSearch(setup, words, solved, square, say.square.sides, (report) => [sharing(report)]),
  };
}
