// One step for each square taken from the queue, then the plain story's answer and walk.

import type { Turn } from "../generated/extended.js";
import { type Mark, marksOf, type Pane } from "../picture/marks.js";
import type { KeyEntry } from "../story/story.js";
import { isLettered } from "../words/names.js";
import type { Phrase } from "../words/phrase.js";
import type { Classroom, Walkthrough } from "./classroom.js";
import { type Recording, withVerdict } from "./recording.js";

/** However many squares there are, playing them takes about this long at most. */
const LONGEST_PLAY_SECONDS = 60;

export const turnSeconds = (turns: number): number => Math.min(1, LONGEST_PLAY_SECONDS / turns);

/** The step after the last turn of the slowest search. */
export function answerStep(recordings: Recording[]): number {
  const turns = Math.max(...recordings.map((recording) => recording.turns));
  return turns && turns + 1;
}

/** The square just taken from a queue, and what became of each of its moves. */
function turnMarks({ side, square, moves }: Turn, grown: number): Mark[] {
  const inks = { new: side, seen: "muted", blocked: "alarm" } as const;
  return [
    { kind: "spotlight", squares: [square, ...moves.map(([to]) => to)] },
    ...moves.map(([to, verdict]): Mark => {
      return {
        kind: "move",
        from: square,
        to,
        ink: inks[verdict],
        faint: verdict !== "new",
        grown,
      };
    }),
    { kind: "outline", square, bold: true },
    ...moves.map(
      ([to, sign]): Mark => ({ kind: "badge", square: to, sign, ink: inks[sign], grown }),
    ),
  ];
}

/** Shows a recording's turns, then `ending` at its step `from`, which moves on after `answer`. */
export function turnPane(
  recording: Recording,
  exact: boolean,
  answer: number,
  ending: Pane,
  from: number,
): Pane {
  const opening = ending.marks(0, 1);
  const depth = marksOf("squares", opening)[0]?.depth ?? 0;
  return {
    marks(step, blend) {
      if (step > recording.turns || step >= answer) {
        const arriving = step === recording.turns + 1 || step > answer;
        return ending.marks(from + Math.max(0, step - answer), arriving ? blend : 1);
      }
      const turn = recording.turn(step);
      return [
        { kind: "squares", moment: recording.moment(step, exact), depth },
        ...(turn ? turnMarks(turn, blend) : []),
        ...marksOf("piece", opening),
      ];
    },
  };
}

export function turnKey({ base, say }: Classroom): KeyEntry[] {
  return [...base.key.filter(({ swatch }) => swatch), ...say.turn.key.map((label) => ({ label }))];
}

export function turnSentence(
  room: Classroom,
  recording: Recording,
  step: number,
  took = room.own.took,
): Phrase {
  const { say, own, name, size } = room;
  const turn = recording.turn(step);
  if (!turn) return own.opening;
  const fresh = withVerdict(turn, "new");
  // Coordinates in brackets would not fit, and the board shows the same.
  const names = isLettered(size) ? fresh.map(name) : [];
  return (
    took(name(turn.square), turn.side, turn.distance, fresh.length) +
    say.turn.rest(names, withVerdict(turn, "seen").length, withVerdict(turn, "blocked").length)
  );
}

export function bySquare(room: Classroom): Walkthrough {
  const { base, setup, say, own, solved } = room;
  const recordings = base.searches.map((each) => room.record(each));
  const recording = recordings.at(-1) as Recording;
  const rival = recordings.length > 1 ? recordings[0] : undefined;
  const answer = answerStep(recordings);
  const turns = Math.max(0, answer - 1);
  const { rounds } = solved.summary;
  const later = (step: number) => base.answer + step - answer;
  // In a race the place is the one-way search's, which has a layer for every step.
  const clock = rival ?? recording;

  const panes = base.panes.map((ending, place): Pane => {
    const shown = recordings[place] ?? recording;
    const pane = turnPane(shown, setup.exact, answer, ending, base.answer);
    const [{ title }, { racer }] = [ending, base];
    if (!title || !racer) return pane;
    return {
      ...pane,
      title: (step) =>
        step < shown.turns ? racer(place, shown.trace.counts(step).visited) : title(base.answer),
    };
  });

  function sentence(step: number): Phrase {
    if (step >= answer) return base.sentence(later(step));
    if (rival) return say.turn.race(step, step > recording.turns, step > rival.turns);
    const round = recording.roundOf(step);
    const complete = step > 0 && step === recording.endOf(round);
    return turnSentence(room, recording, step) + (complete ? own.roundDone(round) : "");
  }

  return {
    recording,
    right: recording,
    end: answerStep([recording]),
    roundAt: (step) => recording.roundOf(step),
    stepOf: (round) => (round < rounds ? recording.endOf(round) : answerStep([recording])),
    story: {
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
