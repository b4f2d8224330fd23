import { isIdle, SIDES, type SideIndex } from "../../engine/squares.js";
import type { Report } from "../../generated/engine.js";
import { type Context, type Narrator, ownWords } from "../../story/scene.js";
import type { Story } from "../../story/story.js";
import { inspectSearch, type Look, pacing, searchPane } from "../../story/walk.js";
import { squareName } from "../../words/names.js";
import type { Phrase } from "../../words/phrase.js";
import { en, type RescueWords } from "./words.js";

const LOOKS: Look[] = [
  [0, "king"],
  [1, "knight"],
];

async function tell(context: Context): Promise<Story> {
  const { setup, reader, words } = context;
  const { size: board, exact } = setup;
  const [[king], [knight = king]] = setup.placed;
  const deadline = reader.count("deadline");
  const solved = await context.solve({ scene: "rescue", king, knight, deadline });
  const { search, outcome, summary } = solved;
  const routes = SIDES.map((side) => solved.route(side));
  const ticks = summary.rounds;
  const steps = ticks + (outcome.moves ?? 0);
  const say = ownWords(context, en);

  function verdict(): Phrase {
    if (deadline === undefined) return say.saved;
    return ticks > deadline ? say.late(ticks - deadline, deadline) : say.spare(deadline - ticks);
  }

  function searching(tick: number): Phrase {
    if (tick === 0) return say.start(squareName(king, board), squareName(knight, board));
    const [a, b] = search.counts(tick).sides;
    const growth = exact
      ? say.standing(tick, a.standing, b.standing)
      : say.reached(tick, a.fresh, b.fresh);
    if (tick >= (deadline ?? Infinity)) return growth + say.overdue;
    return tick >= (summary.touch ?? Infinity) ? growth + say.touching : growth;
  }

  function walking(tick: number): Phrase {
    const [kingAt = "", knightAt = ""] = routes.map((route) => squareName(route.at(tick), board));
    const idler = routes.findIndex((route) => isIdle(route, tick));
    return say.walk(tick, kingAt, knightAt) + (idler < 0 ? "" : say.idle(idler as SideIndex));
  }

  return {
    board,
    outcome,
    steps,
    answer: ticks,
    tones: ["king", "knight"],
    panes: [searchPane(context, solved, LOOKS, routes, ticks)],
    searches: [solved],
    key: [
      { swatch: "king", label: say.key.king },
      { swatch: "knight", label: say.key.knight },
      ...(exact ? [] : [{ swatch: "both", label: say.key.both } as const]),
      { swatch: "meeting", label: say.key.meeting },
      { label: exact ? say.key.exact : words.key.first },
    ],
    seconds: pacing(ticks, steps),
    counter: (step) =>
      step > ticks ? words.counter.move(step - ticks, ticks) : say.counter(step, ticks),
    sentence(step) {
      if (step < ticks) return searching(step);
      if (!outcome.meeting) return say.never[summary.never ?? "apart"];
      const place = squareName(outcome.meeting, board);
      if (ticks === 0) return say.together(place);
      if (step === ticks) return say.meeting(ticks, place, summary.shared - 1) + verdict();
      return step < steps ? walking(step - ticks) : say.met(ticks, place) + verdict();
    },
    inspect: (square) =>
      inspectSearch(context, solved, square, say.square.sides, (report) => [together(report, say)]),
  };
}

function together({ arrivals, together }: Report, { square: say }: RescueWords): Phrase {
  if (together !== undefined) return say.together(together);
  const absent = arrivals.findIndex(({ first }) => first === undefined);
  if (absent >= 0) return say.unreachable(absent as SideIndex);
  const [king, knight] = arrivals.map(({ even }) => even !== undefined);
  return king === knight ? say.stuck : say.outOfStep(king ? 0 : 1);
}

export default { tell } satisfies Narrator;
