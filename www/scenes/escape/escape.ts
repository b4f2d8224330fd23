// A runner's wave against a fire's, and then the run, with the fire spreading again behind it.

import { CROWDS } from "../../picture/crowd.js";
import type { Pane } from "../../picture/marks.js";
import { NOTES } from "../../picture/notes.js";
import { withHobbles } from "../../story/horse.js";
import { glyphOf } from "../../story/moves.js";
import { type Context, ownWords } from "../../story/scene.js";
import type { KeyEntry, Story } from "../../story/story.js";
import { inspectSearch, type Look, pacing, searchPane } from "../../story/walk.js";
import { squareName } from "../../words/names.js";
import type { Phrase } from "../../words/phrase.js";
import { doors } from "./doors.js";
import { en } from "./words.js";

export async function tell(context: Context): Promise<Story> {
  const { setup, reader, words } = context;
  const [[from], fire, exits = []] = setup.placed;
  const [piece, firePiece, border] = [reader.piece(), reader.named("fire-piece"), !exits.length];
  const to = border ? undefined : exits;
  const solved = await context.solve({ scene: "escape", from, fire, to, piece, firePiece });
  const { search, outcome, summary } = solved;
  const route = solved.route();
  const ticks = summary.rounds;
  const steps = ticks + (outcome.moves ?? 0);
  const say = ownWords(context, en);
  const name = (move: number) => squareName(move ? route.at(move) : from, setup.size);

  function sentence(step: number): Phrase {
    const [runner, flames] = search.counts(step).sides;
    if (step < ticks) {
      if (step === 0) return say.start(name(0), fire.length);
      return fire.length
        ? say.race(step, flames.fresh, runner.fresh)
        : say.stroll(step, runner.fresh);
    }
    if (!outcome.meeting) return ticks ? say.trapped(runner.reached, border) : say.burnt;
    if (ticks === 0) return say.safe(name(0));
    if (step === ticks) return say.out(ticks, name(ticks), border);
    return step < steps
      ? say.walk(step - ticks, name(step - ticks))
      : say.escaped(name(ticks), ticks);
  }

  const looks: Look[] = [
    [0, glyphOf(piece, "runner")],
    [1, "fire"],
    [0, "target"],
  ];
  const waves = searchPane(context, solved, looks, [route], ticks, true);
  const edges = border && setup.board ? [doors(setup.board)] : [];
  const pane: Pane = { marks: (step, blend) => [...edges, ...waves.marks(step, blend)] };
  const burning: KeyEntry[] = [
    { swatch: "fire", label: say.key.fire },
    { swatch: "both", label: say.key.both },
  ];
  return {
    board: setup.size,
    outcome,
    steps,
    answer: ticks,
    tones: ["knight", "fire"],
    overlays: NOTES,
    crowds: CROWDS,
    panes: [piece === "horse" ? withHobbles(pane, search) : pane],
    searches: [solved],
    key: [
      { swatch: "knight", label: say.key.runner },
      ...(fire.length ? burning : []),
      { swatch: "meeting", label: say.key.exit },
      { label: piece === "horse" ? words.key.leg : words.key.first },
    ],
    seconds: pacing(ticks, steps),
    counter: (step) =>
      step > ticks ? words.counter.move(step - ticks, ticks) : say.counter(step, ticks),
    sentence,
    inspect: (square) => inspectSearch(context, solved, square, say.sides),
  };
}
