// One wave or two, and then the walk along the route. Compare has both searches on one clock.

import { squareName } from "../../board/names.js";
import { type Pair, reversed } from "../../board/squares.js";
import type { Solved } from "../../engine/solved.js";
import type { Pane } from "../../picture/marks.js";
import type { Problem } from "../../settings/scenes.js";
import type { Setup } from "../../setup/setup.js";
import { inMoves, type KeyEntry, newFrame } from "../../story/frame.js";
import { paceOf } from "../../story/pace.js";
import type { Query } from "../../story/scene.js";
import type { Story } from "../../story/story.js";
import { glyphOf, inspectSearch, marksAt, numbersNote, standingPieces } from "../../story/walk.js";
import type { Words } from "../../words/en/index.js";
import type { Phrase, Tone } from "../../words/phrase.js";
import { endsOf } from "./ends.js";

/** The teaching tools run any other search, and hold it against the one-way search. */
export function queries({
  placed: [from, targets],
  piece,
  search,
}: Problem<"path" | "graph">): Query[] {
  const to = targets.length ? targets : undefined;
  const query = (search: "one-way" | "two-way"): Query => ({
    scene: "path",
    from,
    to,
    piece,
    search,
  });
  if (to && search === "compare") return [query("one-way"), query("two-way")];
  return [query(search === "two-way" ? search : "one-way")];
}

const visited = ({ search }: Solved, round: number): number => search.counts(round).visited;

export function tell(
  setup: Setup<Problem<"path" | "graph">>,
  searches: Solved[],
  words: Words,
): Story {
  const { problem } = setup;
  const { layout, piece } = problem;
  const [[from], [to]] = problem.placed;
  const [main, rival] = searches as [Solved, Solved?];
  const { outcome } = main;
  const ends = endsOf(problem, main);
  const say = words.path.story(ends);
  const twoWay = !!to && (problem.search === "two-way" || !!rival);
  const moves = outcome.moves ?? 0;
  const answer = Math.max(...searches.map(({ summary }) => summary.rounds));
  const routes = searches.map((solved) => solved.route());
  const tones: Pair<Tone> = piece === "king" ? ["king", "knight"] : ["knight", "king"];
  const pieces = standingPieces(problem, [
    [0, glyphOf(piece, layout?.graph ? "runner" : "leaper")],
    [1, "target"],
  ]);

  const key: KeyEntry[] = [{ swatch: tones[0], label: say.key.from }];
  if (twoWay)
    key.push({ swatch: tones[1], label: say.key.to }, { swatch: "meeting", label: say.key.seam });
  key.push(piece === "horse" ? { label: words.key.leg } : numbersNote(setup, words));

  function searching(round: number): Phrase {
    if (rival) return say.race(round, visited(main, round), visited(rival, round));
    const start = squareName(from, layout);
    if (round === 0)
      return to && twoWay ? say.starts(start, squareName(to, layout)) : say.start(start);
    const side = main.growingSide(round);
    const { depth, fresh } = main.search.counts(round).sides[side];
    return say.layer(side, depth, fresh, visited(main, round));
  }

  function conclusion(): Phrase {
    const [forward, backward] = main.search.counts(answer).sides;
    if (!to) return say.flooded(answer - 1, main.summary.open - forward.reached);
    if (rival) return say.raced(outcome.moves, visited(main, answer), visited(rival, answer));
    if (!outcome.meeting) {
      const backwardIsDry = twoWay && backward.fresh === 0;
      return backwardIsDry ? say.noPath(1, backward.reached) : say.noPath(0, forward.reached);
    }
    const seam = squareName(outcome.meeting, layout);
    if (moves === 0) return say.there(seam);
    if (twoWay) return say.joined(seam, forward.depth, backward.depth, visited(main, answer));
    return say.found(seam, moves, visited(main, answer));
  }

  function sentence(step: number): Phrase {
    if (step < answer) return searching(step);
    if (step === answer || rival) return conclusion();
    const square = squareName(routes[0]?.at(step - answer) ?? from, layout);
    return step < answer + moves ? say.walk(step - answer, square) : say.arrived(square, moves);
  }

  const panes = (step: number, blend: number) =>
    searches.map((solved, index): Pane => {
      const run = { solved, pieces, routes: routes.slice(index, index + 1), answer };
      const title = rival && (index ? say.twoWay : say.oneWay)(visited(solved, step));
      return { marks: marksAt(step, blend, run), title };
    });

  return {
    outcome,
    steps: answer + moves,
    answer,
    searches,
    ...paceOf(answer, answer + moves, !!outcome.meeting, problem.layout),
    frame: (step, blend) =>
      newFrame(setup, {
        tones,
        panes: panes(step, blend),
        key,
        sentence: sentence(step),
        // The last round of a flood finds nothing, and so is no move.
        progress: to
          ? inMoves(step, answer, moves)
          : inMoves(Math.min(step, answer - 1), answer - 1, 0),
      }),
    inspect(square) {
      const found = inspectSearch(setup, words, main, square, say.square.sides);
      const back = found?.routes[1];
      if (found && back && ends.directed) found.routes[1] = reversed(back);
      return found;
    },
  };
}
