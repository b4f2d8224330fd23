import type { Shape } from "../draw/pieces.js";
import { routeOf } from "../draw/routes.js";
import type { Pair } from "../engine/records.js";
import type { Piece } from "../types.js";
import { squareName } from "../words/names.js";
import type { Phrase, Tone } from "../words/phrase.js";
import { inspectRun, pacing, readRun, type Solved, searchPane } from "./bounded.js";
import type { KeyEntry, Scene, SceneContext } from "./scene.js";

export const pathShapes = (piece: Piece): Pair<Shape> => [
  typeof piece === "string" ? piece : "leaper",
  "target",
];

/** One search, or in `compare` the one-way and the two-way search on one clock. */
export async function pathScene(context: SceneContext): Promise<Scene> {
  const { setup, words } = context;
  const { board, piece } = setup;
  const [from, to] = setup.ends;
  const solve = async (search: string) =>
    readRun(await context.solve({ scene: "path", from, to, piece, search }));
  const comparing = !!to && setup.search === "compare";
  const main = await solve(setup.search === "two-way" ? "two-way" : "one-way");
  const rival = comparing ? await solve("two-way") : undefined;
  const searches = rival ? [main, rival] : [main];
  const twoWay = !!to && setup.search !== "one-way";

  const { outcome } = main;
  const moves = outcome.moves ?? 0;
  const answer = Math.max(...searches.map(({ summary }) => summary.rounds));
  const routes = searches.map(({ run }) => routeOf(run.route(undefined), board?.width ?? 1));
  const tones: Pair<Tone> = piece === "king" ? ["king", "knight"] : ["knight", "king"];
  const say = words.path;

  function conclusion(): Phrase {
    const [forward, backward] = main.tallies(answer);
    if (!to) return say.flooded(answer - 1, main.summary.open - forward.reached);
    if (rival) return say.raced(outcome.moves, visited(main, answer), visited(rival, answer));
    if (!outcome.meeting) {
      const backwardDry = twoWay && backward.fresh === 0;
      return say.noPath(backwardDry ? 1 : 0, (backwardDry ? backward : forward).reached);
    }
    const seam = squareName(outcome.meeting, board);
    if (moves === 0) return say.there(seam);
    if (twoWay) return say.joined(seam, forward.depth, backward.depth, visited(main, answer));
    return say.found(seam, moves, visited(main, answer));
  }

  function searching(round: number): Phrase {
    if (rival) return say.race(round, visited(main, round), visited(rival, round));
    const start = squareName(from, board);
    if (round === 0)
      return to && twoWay ? say.starts(start, squareName(to, board)) : say.start(start);
    const tallies = main.tallies(round);
    const side = tallies[1].depth > main.tallies(round - 1)[1].depth ? 1 : 0;
    return say.layer(side, tallies[side].depth, tallies[side].fresh, visited(main, round));
  }

  const key: KeyEntry[] = [{ swatch: tones[0], label: words.key.from }];
  if (twoWay)
    key.push(
      { swatch: tones[1], label: words.key.to },
      { swatch: "meeting", label: words.key.seam },
    );

  return {
    board,
    outcome,
    steps: answer + moves,
    answer,
    tones,
    panes: searches.map((solved, place) => ({
      ...searchPane(context, solved, pathShapes(piece), routes.slice(place, place + 1), answer),
      ...(rival && {
        title: (step: number) => (place ? say.twoWay : say.oneWay)(visited(solved, step)),
      }),
    })),
    runs: searches.map(({ run }) => run),
    key: [...key, { label: words.key.first }],
    seconds: pacing(answer, answer + moves),
    counter: (step) =>
      step > answer ? words.counter.move(step - answer, moves) : words.counter.layer(step, answer),
    sentence(step) {
      if (step < answer) return searching(step);
      if (step === answer || rival) return conclusion();
      const square = squareName(routes[0]?.at(step - answer) ?? from, board);
      return step < answer + moves ? say.walk(step - answer, square) : say.arrived(square, moves);
    },
    inspect: (square) => inspectRun(context, main.run, square, words.square.pathSides),
  };
}

/** The squares that either side has reached. Those on the seam count once. */
function visited({ tallies, summary }: Solved, round: number): number {
  const [forward, backward] = tallies(round);
  const seam = backward.reached > 0 && round >= summary.rounds ? summary.shared : 0;
  return forward.reached + backward.reached - seam;
}
