// A runner's wave against a fire's, and then the run, with the fire spreading again behind it.

import { squareName } from "../../board/names.js";
import type { Solved } from "../../engine/solved.js";
import type { Problem } from "../../settings/scenes.js";
import type { Setup } from "../../setup/setup.js";
import { inMoves, type KeyEntry, newFrame } from "../../story/frame.js";
import { paceOf } from "../../story/pace.js";
import type { Query } from "../../story/scene.js";
import type { Story } from "../../story/story.js";
import { glyphOf, inspectSearch, marksAt, numbersNote, standingPieces } from "../../story/walk.js";
import type { Words } from "../../words/en/index.js";
import type { Phrase } from "../../words/phrase.js";
import { doors } from "./doors.js";
import { tiedExit } from "./tie.js";

export function queries({ placed, piece, firePiece }: Problem<"escape">): Query[] {
  const [[from], fire, exits] = placed;
  return [{ scene: "escape", from, fire, to: exits?.length ? exits : undefined, piece, firePiece }];
}

export function tell(setup: Setup<Problem<"escape">>, searches: Solved[], words: Words): Story {
  const { problem, board } = setup;
  const [[from], fire, exits = []] = problem.placed;
  const solved = searches[0] as Solved;
  const { search, outcome, summary } = solved;
  const say = words.escape.story;
  const toBorder = !exits.length;
  const route = solved.route();
  const answer = summary.rounds;
  const steps = answer + (outcome.moves ?? 0);
  const name = (move: number) => squareName(move ? route.at(move) : from, problem.layout);
  const edges = toBorder && board ? [doors(board)] : [];
  const pieces = standingPieces(problem, [
    [0, glyphOf(problem.piece, "runner")],
    [1, "fire"],
    [0, "target"],
  ]);
  const run = { solved, pieces, routes: [route], answer, replayed: true };

  const key: KeyEntry[] = [{ swatch: "knight", label: say.key.runner }];
  if (fire.length)
    key.push({ swatch: "fire", label: say.key.fire }, { swatch: "both", label: say.key.both });
  key.push({ swatch: "meeting", label: say.key.exit });
  key.push(problem.piece === "horse" ? { label: words.key.leg } : numbersNote(setup, words));

  const tied = board && !outcome.meeting && tiedExit(solved, board, exits);
  const tie = tied ? say.tie(squareName(tied.square, problem.layout), tied.move) : "";

  function sentence(step: number): Phrase {
    const [runner, flames] = search.counts(step).sides;
    if (step < answer) {
      if (step === 0) return say.start(name(0), fire.length);
      return fire.length
        ? say.race(step, flames.fresh, runner.fresh)
        : say.stroll(step, runner.fresh);
    }
    if (!outcome.meeting) return answer ? say.trapped(runner.reached, toBorder) + tie : say.burnt;
    const lastStep = toBorder ? say.offBoard : "";
    if (answer === 0) return say.safe(name(0)) + lastStep;
    if (step === answer) return say.out(answer, name(answer), toBorder) + lastStep;
    return step < steps
      ? say.walk(step - answer, name(step - answer))
      : say.escaped(name(answer), answer) + lastStep;
  }

  return {
    outcome,
    steps,
    answer,
    searches,
    ...paceOf(answer, steps, !!outcome.meeting, problem.layout),
    frame: (step, blend) =>
      newFrame(setup, {
        tones: ["knight", "fire"],
        panes: [{ marks: [...edges, ...marksAt(step, blend, run)] }],
        key,
        sentence: sentence(step),
        progress: inMoves(step, answer, steps - answer),
      }),
    inspect: (square) => inspectSearch(setup, words, solved, square, say.sides),
  };
}
