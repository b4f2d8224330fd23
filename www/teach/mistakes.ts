// A plausible mistake, run on the left, and the right search on the right.

import { SIDES, squareAt } from "../board/squares.js";
import { momentOf } from "../engine/moment.js";
import type { Luck } from "../generated/engine.js";
import type { Mark, Pane } from "../picture/marks.js";
import type { Frame } from "../story/frame.js";
import type { Square } from "../types.js";
import type { Phrase } from "../words/phrase.js";
import { byLayer } from "./by-layer.js";
import type { Context, Frontier, Timeline } from "./context.js";
import type { Traced } from "./traced.js";
import {
  answerStep,
  keyWith,
  piecesOf,
  roundsOf,
  sceneEnding,
  tracedEnding,
  turnSentence,
  turnStory,
  turnsThen,
} from "./turns.js";

/** A square that both areas first cover on this move. */
function touchingSquare({ solved: { search }, layout }: Context, move: number): Square | undefined {
  const moment = momentOf(search, move, false);
  return SIDES.flatMap((side) => [...search.layer(side, move)])
    .map((index) => squareAt(index, layout.width))
    .find((square) => moment.at(square).presences.every(Boolean));
}

/** What to say when a mistake gives the right answer. It takes searches, so it waits until it is shown. */
function whyItWasLucky({ solved, words }: Context): () => Phrase {
  let luck: Luck | undefined;
  return () => {
    luck ??= solved.search.luck();
    return words.teaching.mistakes.luck[luck];
  };
}

/** Stops a rescue as soon as the two visited areas overlap. */
export function stopAtTouch(context: Context): Timeline {
  const { base, solved, scene, name } = context;
  const { touch: say, meeting: titled, same } = context.words.teaching.mistakes;
  const { moves, meeting } = base.outcome;
  const { touch, rounds: depth } = solved.summary;
  const end = touch ?? base.answer;
  const isWrong = touch !== moves;
  const square = isWrong ? touchingSquare(context, end) : meeting;
  const luck = whyItWasLucky(context);
  const pieces = piecesOf(context);

  function mistaken(step: number, blend: number): Pane {
    const moment = momentOf(solved.search, Math.min(step, end), false);
    const marks: Mark[] = [{ kind: "squares", moment, depth }];
    if (step >= end && square) {
      marks.push({ kind: "ring", square, ink: "meeting", grown: step === end ? blend : 1 });
      if (isWrong) marks.push({ kind: "badge", square, sign: "blocked", ink: "alarm", grown: 1 });
    }
    return {
      marks: [...marks, ...pieces],
      title: step < end ? say.wrong : titled(say.wrong, touch),
    };
  }

  /** On the steps where one of the two searches ends. */
  function verdict(step: number): Phrase {
    if (!isWrong || !square) return moves === undefined ? say.neither : same(moves) + luck();
    const kingIsThere = momentOf(solved.search, end, true).at(square).presences[0];
    const flaw = say.flaw(name(square), end, scene.sides[kingIsThere ? 1 : 0]);
    return step === base.answer ? flaw + say.truth(moves) : flaw;
  }

  function frame(step: number, blend: number): Frame {
    const frame = base.frame(step, blend);
    const title = step < base.answer ? say.right : titled(say.right, moves);
    frame.panes = [mistaken(step, blend), { ...(frame.panes[0] as Pane), title }];
    if (step === end || step === base.answer) frame.sentence = verdict(step);
    return frame;
  }

  return { ...byLayer(context), frame, end };
}

/** Takes a path search's squares in the wrong order. Both searches take one square a step. */
export function takeWrongly(context: Context, mistake: "alternate" | "stack"): Timeline {
  const { base, solved, logs } = context;
  const { mistakes, turn, queue } = context.words.teaching;
  const say = mistakes[mistake];
  const traced = logs.add(solved.search.mistaken(mistake));
  const right = logs.queueOf(solved);
  const answer = answerStep(traced, right);
  const claimed = traced.outcome.moves;
  const truth = base.outcome.moves;
  const luck = whyItWasLucky(context);
  const wrongMarks = turnsThen(context, traced, answer, tracedEnding(context, traced));
  const rightMarks = turnsThen(context, right, answer, sceneEnding(context));
  // A stack's count of moves is no distance.
  const took = mistake === "stack" ? mistakes.stack.took : undefined;

  function panes(step: number, blend: number): Pane[] {
    const title = (label: string, { turns }: Traced, moves: number | undefined) =>
      step > turns || step >= answer ? mistakes.moves(label, moves) : label;
    return [
      { marks: wrongMarks(step, blend), title: title(say.wrong, traced, claimed) },
      { marks: rightMarks(step, blend), title: title(say.right, right, truth) },
    ];
  }

  function sentence(step: number): Phrase {
    if (step < answer && step > traced.turns) return mistakes.waiting(claimed);
    if (step < answer)
      return step ? say.left + turnSentence(context, traced, step, took) : say.start;
    if (claimed === undefined || truth === undefined) return mistakes.noPath;
    return claimed === truth ? mistakes.same(truth) + luck() : say.differs(claimed, truth);
  }

  const stack: Frontier = { pane: 0, traced, sides: 1, holder: "stack", title: queue.stack };
  return {
    ...turnStory(context, {
      answer,
      moves: claimed ?? 0,
      key: keyWith(base, turn.key),
      panes,
      sentence,
    }),
    ...roundsOf(context, right),
    traced,
    end: answerStep(traced),
    frontiers: mistake === "stack" ? [stack] : undefined,
  };
}
