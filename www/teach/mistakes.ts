// A plausible mistake, run on the left, and the right search on the right.

import { momentOf } from "../engine/moment.js";
import { SIDES, squareAt } from "../engine/squares.js";
import type { Luck } from "../generated/engine.js";
import { fixtures, type Mark, type Pane } from "../picture/marks.js";
import { pacing } from "../story/walk.js";
import type { Square } from "../types.js";
import type { Phrase } from "../words/phrase.js";
import {
  answerStep,
  tracedEnding,
  turnKey,
  turnPane,
  turnSeconds,
  turnSentence,
} from "./by-square.js";
import { byLayer, type Classroom, type Walkthrough } from "./classroom.js";

/** A square that both areas first cover on this tick. */
function touchingSquare({ solved: { search }, size }: Classroom, tick: number): Square | undefined {
  const moment = momentOf(search, tick, false);
  return SIDES.flatMap((side) => [...search.layer(side, tick)])
    .map((index) => squareAt(index, size.width))
    .find((square) => moment.at(square).presences.every(Boolean));
}

/** What to say when a mistake gives the right answer. The wasm is asked once, when it is needed. */
function excuse({ solved, say }: Classroom): () => Phrase {
  let luck: Luck | undefined;
  return () => {
    luck ??= solved.search.luck();
    return say.mistakes.luck[luck];
  };
}

/** Stops a rescue as soon as the two visited areas overlap. */
export function stopAtTouch(room: Classroom): Walkthrough {
  const { base, solved, say, own, name } = room;
  const right = base.panes[0] as Pane;
  const { moves, meeting } = base.outcome;
  const { touch, rounds: depth } = solved.summary;
  const end = touch ?? base.answer;
  const wrong = touch !== moves;
  const square = wrong ? touchingSquare(room, end) : meeting;
  const [words, luck] = [say.mistakes.touch, excuse(room)];

  const mistaken: Pane = {
    marks(step, blend) {
      const moment = momentOf(solved.search, Math.min(step, end), false);
      const marks: Mark[] = [{ kind: "squares", moment, depth }];
      if (step >= end && square) {
        marks.push({ kind: "ring", square, ink: "meeting", grown: step === end ? blend : 1 });
        if (wrong) marks.push({ kind: "badge", square, sign: "blocked", ink: "alarm", grown: 1 });
      }
      return [...marks, ...fixtures(right.marks(0, 1))];
    },
    title: (step) => (step < end ? words.wrong : say.mistakes.ticks(words.wrong, touch)),
  };
  const title = (step: number) =>
    step < base.answer ? words.right : say.mistakes.ticks(words.right, moves);

  function sentence(step: number): Phrase {
    if (step > base.answer || step < end) return base.sentence(step);
    if (!wrong || !square) return moves === undefined ? words.neither : words.same(moves) + luck();
    const absent = momentOf(solved.search, end, true).at(square).presences[0] ? 1 : 0;
    const flaw = words.flaw(name(square), end, own.sides[absent]);
    if (step === base.answer) return flaw + words.truth(moves);
    return step === end ? flaw : base.sentence(step);
  }

  const story = { ...base, panes: [mistaken, { ...right, title }], sentence };
  return { ...byLayer(room), story, end, mistake: "touch" };
}

/** Takes a path search's squares in the wrong order. Both searches take one square a step. */
export function takeWrongly(room: Classroom, mistake: "alternate" | "stack"): Walkthrough {
  const { base, solved, say, words: common } = room;
  const traced = room.logs.add(() => solved.search.mistaken(mistake));
  const right = room.logs.queueOf(solved);
  const answer = answerStep([traced, right]);
  const turns = Math.max(0, answer - 1);
  const route = solved.routeOf(traced.trace.route(0));
  const [claimed, truth] = [traced.outcome.moves, base.outcome.moves];
  const steps = answer + (claimed ?? 0);
  const words = say.mistakes[mistake];
  const [{ rounds }, luck] = [solved.summary, excuse(room)];
  // A stack's count of moves is no distance.
  const took = mistake === "stack" ? say.mistakes.stack.took : undefined;
  const rightEnding = base.panes[0] as Pane;

  const wrongEnding = tracedEnding(room, traced, route);
  const titled = (pane: Pane, label: string, last: number, moves: number | undefined): Pane => ({
    ...pane,
    title: (step) => (step > last || step >= answer ? say.mistakes.moves(label, moves) : label),
  });

  function sentence(step: number): Phrase {
    if (step < answer && step > traced.turns) return say.mistakes.waiting(claimed);
    if (step < answer)
      return step ? words.left + turnSentence(room, traced, step, took) : words.start;
    if (claimed === undefined || truth === undefined) return say.mistakes.noPath;
    return claimed === truth ? say.mistakes.same(truth) + luck() : words.differs(claimed, truth);
  }

  return {
    traced,
    right,
    mistake,
    frontiers:
      mistake === "stack"
        ? [{ pane: 0, traced, sides: 1, holder: mistake, title: say.queue.stack }]
        : undefined,
    end: answerStep([traced]),
    roundAt: (step) => right.roundOf(step),
    stepOf: (round) => (round < rounds ? right.endOf(round) : answerStep([right])),
    story: {
      ...base,
      steps,
      answer,
      panes: [
        titled(turnPane(room, traced, answer, wrongEnding, 0), words.wrong, traced.turns, claimed),
        titled(
          turnPane(room, right, answer, rightEnding, base.answer),
          words.right,
          right.turns,
          truth,
        ),
      ],
      key: turnKey(room),
      seconds: (step) => (step < answer ? turnSeconds(turns) : pacing(answer, steps)(step)),
      sentence,
      counter: (step) =>
        step > answer
          ? common.counter.move(step - answer, steps - answer)
          : say.turn.counter(Math.min(step, turns), turns),
    },
  };
}
