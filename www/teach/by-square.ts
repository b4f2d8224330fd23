// One step for each square taken from the queue, then the plain scene's answer and walk.

import type { KeyEntry, Pane } from "../scenes/scene.js";
import { isLettered } from "../words/names.js";
import type { Phrase } from "../words/phrase.js";
import { drawTurn } from "./marks.js";
import { type Recording, withVerdict } from "./recording.js";
import { type Classroom, roundsOf, type Story } from "./story.js";

/** However many squares there are, playing them takes about this long at most. */
const LONGEST_PLAY_SECONDS = 60;

export const turnSeconds = (turns: number): number => Math.min(1, LONGEST_PLAY_SECONDS / turns);

/** The step after the last turn of the slowest search. */
export function answerStep(recordings: Recording[]): number {
  const turns = Math.max(...recordings.map((recording) => recording.turns));
  return turns && turns + 1;
}

/** Shows a recording's turns, then `ending` at its step `from`, which moves on after `answer`. */
export function turnPane(
  recording: Recording,
  exact: boolean,
  answer: number,
  ending: Pane,
  from: number,
): Pane {
  const paint = recording.painter(exact);
  const over = (step: number) => step > recording.turns || step >= answer;
  const later = (step: number) => from + Math.max(0, step - answer);
  return {
    depth: ending.depth,
    paint: (step, ...rest) =>
      over(step) ? ending.paint(later(step), ...rest) : paint(step, ...rest),
    overlay(frame) {
      const { step } = frame;
      const turn = recording.turn(step);
      const arriving = step === recording.turns + 1 || step > answer;
      if (turn) drawTurn(frame, turn);
      else if (over(step))
        ending.overlay({ ...frame, step: later(step), blend: arriving ? frame.blend : 1 });
    },
    tokens: (step) => ending.tokens(step > answer ? later(step) : 0),
  };
}

export function turnKey({ base, say }: Classroom): KeyEntry[] {
  return [...base.key.filter(({ swatch }) => swatch), ...say.turn.key.map((label) => ({ label }))];
}

export function turnSentence(room: Classroom, recording: Recording, step: number): Phrase {
  const { say, search, name, sides, board } = room;
  const turn = recording.turn(step);
  if (!turn) return say.turn.start[search === "flood" ? "one-way" : search];
  const { square, side, distance } = turn;
  const fresh = withVerdict(turn, "new");
  const rescue = search === "rescue";
  // Coordinates in brackets would not fit, and the board shows the same.
  const names = isLettered(board) ? fresh.map(name) : [];
  return (
    say.turn.take(name(square), side, distance, sides[side], rescue) +
    (rescue
      ? say.turn.freshOnTicks(fresh.length, distance % 2 === 0)
      : say.turn.fresh(fresh.length)) +
    say.turn.rest(names, withVerdict(turn, "seen").length, withVerdict(turn, "blocked").length)
  );
}

export function bySquare(room: Classroom): Story {
  const { base, setup, say, words, run, search } = room;
  const recordings = base.runs.map((each) => room.record(each));
  const recording = recordings.at(-1) as Recording;
  const rival = recordings.length > 1 ? recordings[0] : undefined;
  const answer = answerStep(recordings);
  const turns = Math.max(0, answer - 1);
  const rounds = roundsOf(run);
  const later = (step: number) => base.answer + step - answer;
  // In a comparison the place is the one-way search's, which has a layer for every step.
  const clock = rival ?? recording;

  const panes = base.panes.map((ending, place): Pane => {
    const own = recordings[place] ?? recording;
    const pane = turnPane(own, setup.exact, answer, ending, base.answer);
    const { title } = ending;
    const running = place ? words.path.twoWay : words.path.oneWay;
    if (!title) return pane;
    return {
      ...pane,
      title: (step) => (step < own.turns ? running(own.visited(step)) : title(base.answer)),
    };
  });

  function sentence(step: number): Phrase {
    if (step >= answer) return base.sentence(later(step));
    if (rival) return say.turn.race(step, step > recording.turns, step > rival.turns);
    const round = recording.roundOf(step);
    const complete = step > 0 && step === recording.endOf(round);
    const ending = search === "rescue" ? say.turn.tickDone(round) : say.turn.layerDone;
    return turnSentence(room, recording, step) + (complete ? ending : "");
  }

  return {
    recording,
    end: answerStep([recording]),
    roundAt: (step) =>
      step > recording.turns ? rounds : Math.min(recording.roundOf(step), rounds),
    stepOf: (round) => (round < rounds ? recording.endOf(round) : answerStep([recording])),
    scene: {
      ...base,
      steps: answer + base.steps - base.answer,
      answer,
      panes,
      key: turnKey(room),
      seconds: (step) => (step < answer ? turnSeconds(turns) : base.seconds(later(step))),
      sentence,
      counter: (step) =>
        step > answer ? base.counter(later(step)) : say.turn.counter(Math.min(step, turns), turns),
      toLayer: (step) => (step < answer ? Math.min(clock.roundOf(step), base.answer) : later(step)),
      fromLayer: (step) => (step < base.answer ? clock.endOf(step) : answer + step - base.answer),
    },
  };
}
