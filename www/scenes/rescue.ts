import { isIdle, routeOf } from "../draw/routes.js";
import type { Report, SideIndex } from "../engine/records.js";
import type { Words } from "../words/en.js";
import { squareName } from "../words/names.js";
import type { Phrase } from "../words/phrase.js";
import { firstArrival, inspectRun, pacing, readRun, searchPane } from "./bounded.js";
import type { Scene, SceneContext } from "./scene.js";

export async function rescueScene(context: SceneContext): Promise<Scene> {
  const { setup, words } = context;
  const { board, deadline, exact } = setup;
  const [king, knight = king] = setup.ends;
  const solved = readRun(await context.solve({ scene: "rescue", king, knight, deadline }));
  const { run, outcome, summary } = solved;
  const routes = ["king", "knight"].map((side) => routeOf(run.route(side), board?.width ?? 1));
  const ticks = summary.rounds;
  const steps = ticks + (outcome.moves ?? 0);
  const say = words.rescue;

  function verdict(): Phrase {
    if (deadline === undefined) return say.saved;
    return ticks > deadline ? say.late(ticks - deadline, deadline) : say.spare(deadline - ticks);
  }

  function searching(tick: number): Phrase {
    if (tick === 0) return say.start(squareName(king, board), squareName(knight, board));
    const [a, b] = solved.tallies(tick);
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
    panes: [searchPane(context, solved, ["king", "knight"], routes, ticks)],
    runs: [run],
    key: [
      { swatch: "king", label: words.key.king },
      { swatch: "knight", label: words.key.knight },
      ...(exact ? [] : [{ swatch: "both", label: words.key.both } as const]),
      { swatch: "meeting", label: words.key.meeting },
      { label: exact ? words.key.exact : words.key.first },
    ],
    seconds: pacing(ticks, steps),
    counter: (step) =>
      step > ticks ? words.counter.move(step - ticks, ticks) : words.counter.tick(step, ticks),
    sentence(step) {
      if (step < ticks) return searching(step);
      if (!outcome.meeting) return say.never[summary.never ?? "apart"];
      const place = squareName(outcome.meeting, board);
      if (ticks === 0) return say.together(place);
      if (step === ticks) return say.meeting(ticks, place, summary.shared - 1) + verdict();
      return step < steps ? walking(step - ticks) : say.met(ticks, place) + verdict();
    },
    inspect: (square) =>
      inspectRun(context, run, square, words.square.rescueSides, (report) => [
        together(report, words),
      ]),
  };
}

function together({ arrivals, together }: Report, { square: say }: Words): Phrase {
  if (together !== undefined) return say.together(together);
  const absent = arrivals.findIndex((arrival) => firstArrival(arrival) === undefined);
  if (absent >= 0) return say.unreachable(absent as SideIndex);
  const [king, knight] = arrivals.map(({ even }) => even !== undefined);
  return king === knight ? say.stuck : say.outOfStep(king ? 0 : 1);
}
