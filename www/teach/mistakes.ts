// A plausible mistake, run on the left, and the right search on the right.

import { drawRing, drawRoute, routeOf } from "../draw/routes.js";
import { squareAt } from "../engine/records.js";
import { pacing, walkers } from "../scenes/bounded.js";
import { pathShapes } from "../scenes/path.js";
import type { Pane } from "../scenes/scene.js";
import type { Square } from "../types.js";
import type { Phrase } from "../words/phrase.js";
import { answerStep, turnKey, turnPane, turnSeconds, turnSentence } from "./by-square.js";
import { lookAt, roundPainter } from "./look.js";
import { alarmColour, drawBadge } from "./marks.js";
import { switchesColour } from "./piece.js";
import { byLayer, type Classroom, roundsOf, type Story } from "./story.js";

/** A square that both areas first cover on this tick. */
function touchingSquare({ run, board }: Classroom, tick: number): Square | undefined {
  const paint = roundPainter(run, false);
  return ["king", "knight"]
    .flatMap((side) => Array.from(run.layer(side, tick), (index) => squareAt(index, board.width)))
    .find((square) => !lookAt(paint, tick, square).distances.includes(undefined));
}

/** Stops a rescue as soon as the two visited areas overlap. */
export function stopAtTouch(room: Classroom): Story {
  const { base, run, say, sides, name } = room;
  const right = base.panes[0] as Pane;
  const { moves, meeting } = base.outcome;
  const touch: number | undefined = run.summary().touch;
  const end = touch ?? base.answer;
  const wrong = touch !== moves;
  const square = wrong ? touchingSquare(room, end) : meeting;
  const paint = roundPainter(run, false);
  const words = say.mistakes.touch;

  const mistaken: Pane = {
    depth: right.depth,
    paint: (step, ...rest) => paint(Math.min(step, end), ...rest),
    overlay(frame) {
      if (frame.step < end || !square) return;
      drawRing(frame, square, frame.step === end ? frame.blend : 1);
      if (wrong) drawBadge(frame, square, "blocked", alarmColour(frame));
    },
    tokens: () => right.tokens(0),
    title: (step) => (step < end ? words.wrong : say.mistakes.ticks(words.wrong, touch)),
  };
  const title = (step: number) =>
    step < base.answer ? words.right : say.mistakes.ticks(words.right, moves);

  function sentence(step: number): Phrase {
    if (step > base.answer || step < end) return base.sentence(step);
    if (!wrong || !square) return moves === undefined ? words.neither : words.same(moves);
    const absent = lookAt(roundPainter(run, true), end, square).distances[0] === undefined ? 0 : 1;
    const flaw = words.flaw(name(square), end, sides[absent]);
    if (step === base.answer) return flaw + words.truth(moves);
    return step === end ? flaw : base.sentence(step);
  }

  const scene = { ...base, panes: [mistaken, { ...right, title }], runs: [run, run], sentence };
  return { ...byLayer(room), scene, end, mistake: "touch" };
}

/** Takes a path search's squares in the wrong order. Both searches take one square a step. */
export function takeWrongly(room: Classroom, mistake: "alternate" | "stack"): Story {
  const { base, run, setup, say, board, words: common } = room;
  const [recording, right] = [room.record(run, mistake), room.record(run)];
  const answer = answerStep([recording, right]);
  const turns = Math.max(0, answer - 1);
  const route = routeOf(recording.steps.route(), board.width);
  const [claimed, truth] = [recording.outcome.moves, base.outcome.moves];
  const steps = answer + (claimed ?? 0);
  const words = say.mistakes[mistake];
  const paint = recording.painter(false);
  const rightEnding = base.panes[0] as Pane;

  const wrongEnding: Pane = {
    depth: rightEnding.depth,
    paint: (_, ...rest) => paint(recording.turns, ...rest),
    overlay(frame) {
      const { meeting } = recording.outcome;
      if (!meeting) return;
      drawRoute(frame, route, 0);
      drawRing(frame, meeting, frame.step ? 1 : frame.blend);
    },
    tokens: (move) => walkers(setup.ends, pathShapes(setup.piece), [route], move),
  };
  const titled = (pane: Pane, label: string, last: number, moves: number | undefined): Pane => ({
    ...pane,
    title: (step) => (step > last || step >= answer ? say.mistakes.moves(label, moves) : label),
  });

  function sentence(step: number): Phrase {
    if (step < answer && step > recording.turns) return say.mistakes.waiting(claimed);
    if (step < answer) return step ? words.left + turnSentence(room, recording, step) : words.start;
    if (claimed === undefined || truth === undefined) return say.mistakes.noPath;
    if (claimed !== truth) return words.differs(claimed, truth);
    const safe = mistake === "alternate" && switchesColour(setup.piece);
    return safe ? say.mistakes.alternate.safe(truth) : say.mistakes.lucky(truth);
  }

  const rounds = roundsOf(run);
  return {
    recording,
    mistake,
    end: answerStep([recording]),
    roundAt: (step) => right.roundOf(step),
    stepOf: (round) => (round < rounds ? right.endOf(round) : answerStep([right])),
    scene: {
      ...base,
      steps,
      answer,
      panes: [
        titled(
          turnPane(recording, false, answer, wrongEnding, 0),
          words.wrong,
          recording.turns,
          claimed,
        ),
        titled(
          turnPane(right, false, answer, rightEnding, base.answer),
          words.right,
          right.turns,
          truth,
        ),
      ],
      runs: [run, run],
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
