import type { Solved } from "../../engine/solved.js";
import type { Pair, Route } from "../../engine/squares.js";
import { CROWDS } from "../../picture/crowd.js";
import { NOTES } from "../../picture/notes.js";
import { withHobbles } from "../../story/horse.js";
import { glyphOf } from "../../story/moves.js";
import { type Context, ownWords } from "../../story/scene.js";
import type { KeyEntry, Story } from "../../story/story.js";
import { inspectSearch, type Look, pacing, searchPane } from "../../story/walk.js";
import { squareName } from "../../words/names.js";
import type { Phrase, Tone } from "../../words/phrase.js";
import { endsOf } from "./ends.js";
import { en } from "./words.js";

const visited = ({ search }: Solved, round: number): number => search.counts(round).visited;

const reversed = (route: Route): Route => ({
  ...route,
  at: (move) => route.at(route.length - 1 - move),
});

/** One search, or in `compare` the one-way and the two-way search on one clock. Any other
 * search is told by the teaching tools, which hold it against the one-way search. */
export async function tell(context: Context): Promise<Story> {
  const { setup, reader, words } = context;
  const [board, piece, { search: method }] = [setup.size, reader.piece(), setup.attributes];
  const [starts, targets] = setup.placed;
  const [[from], [to]] = [starts, targets];
  const solve = (search: "one-way" | "two-way") =>
    context.solve({ scene: "path", from: starts, to: to && targets, piece, search });
  const main = await solve(method === "two-way" ? method : "one-way");
  const rival = to && method === "compare" ? await solve("two-way") : undefined;
  const searches = rival ? [main, rival] : [main];
  const twoWay = !!to && (method === "two-way" || !!rival);

  const { outcome } = main;
  const moves = outcome.moves ?? 0;
  const answer = Math.max(...searches.map(({ summary }) => summary.rounds));
  const routes = searches.map((solved) => solved.route());
  const tones: Pair<Tone> = piece === "king" ? ["king", "knight"] : ["knight", "king"];
  const looks: Look[] = [
    [0, glyphOf(piece, "leaper")],
    [1, "target"],
  ];
  const ends = endsOf(setup, main);
  const say = ownWords(context, en)(ends);
  const racer = (pane: number, count: number) => (pane ? say.twoWay : say.oneWay)(count);

  function conclusion(): Phrase {
    const [forward, backward] = main.search.counts(answer).sides;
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
    const side = main.growingSide(round);
    const { depth, fresh } = main.search.counts(round).sides[side];
    return say.layer(side, depth, fresh, visited(main, round));
  }

  const key: KeyEntry[] = [{ swatch: tones[0], label: say.key.from }];
  if (twoWay)
    key.push({ swatch: tones[1], label: say.key.to }, { swatch: "meeting", label: say.key.seam });

  return {
    board,
    outcome,
    steps: answer + moves,
    answer,
    tones,
    overlays: NOTES,
    crowds: CROWDS,
    panes: searches.map((solved, place) => {
      const pane = searchPane(context, solved, looks, routes.slice(place, place + 1), answer);
      return {
        ...(piece === "horse" ? withHobbles(pane, solved.search) : pane),
        ...(rival && { title: (step: number) => racer(place, visited(solved, step)) }),
      };
    }),
    searches,
    racer,
    key: [...key, { label: piece === "horse" ? words.key.leg : words.key.first }],
    seconds: pacing(answer, answer + moves),
    counter(step) {
      if (step > answer) return words.counter.move(step - answer, moves);
      // With two fronts a step is no layer's number. A front that runs dry ends on an empty layer.
      return twoWay ? say.rounds(step, answer) : say.layers(step, outcome.moves ?? answer - 1);
    },
    sentence(step) {
      if (step < answer) return searching(step);
      if (step === answer || rival) return conclusion();
      const square = squareName(routes[0]?.at(step - answer) ?? from, board);
      return step < answer + moves ? say.walk(step - answer, square) : say.arrived(square, moves);
    },
    inspect(square) {
      const found = inspectSearch(context, main, square, say.square.sides);
      const back = found?.routes[1];
      return back && ends.directed
        ? { ...found, routes: found.routes.with(1, reversed(back)) }
        : found;
    },
  };
}
