// One step for each square taken from the queue, then the plain story's answer and walk.

import { type Route, sameSquare } from "../engine/squares.js";
import type { Turn } from "../generated/engine.js";
import { fixtures, type Mark, type MarkOf, marksOf, type Pane } from "../picture/marks.js";
import { hobbleMarks } from "../story/horse.js";
import type { KeyEntry } from "../story/story.js";
import { walkers } from "../story/walk.js";
import { isLettered } from "../words/names.js";
import type { Phrase } from "../words/phrase.js";
import type { Classroom, Walkthrough } from "./classroom.js";
import { type Traced, withVerdict } from "./traced.js";

/** However many squares there are, playing them takes about this long at most. */
const LONGEST_PLAY_SECONDS = 60;

export const turnSeconds = (turns: number): number => Math.min(1, LONGEST_PLAY_SECONDS / turns);

/** The step after the last turn of the slowest search. */
export function answerStep(traces: Traced[]): number {
  const turns = Math.max(...traces.map((traced) => traced.turns));
  return turns && turns + 1;
}

/** The square just taken from a queue, and what became of each of its moves. */
function turnMarks(
  { solved, own, lineage }: Classroom,
  { side, square, moves }: Turn,
  grown: number,
): Mark[] {
  const inks = { new: side, seen: "muted", blocked: "alarm" } as const;
  const hobbles = solved.search.hobbles(side, ...square);
  const lines: Mark[] = [
    {
      kind: "spotlight",
      squares: [
        square,
        ...moves.map(([to]) => to),
        ...new Map(hobbles.map(([leg]) => [`${leg}`, leg])).values(),
      ],
    },
    ...moves.flatMap(([to, verdict]): Mark[] => {
      const [leg] = hobbles.find(([, landing]) => sameSquare(landing, to)) ?? [];
      if (!leg)
        return [
          { kind: "move", from: square, to, ink: inks[verdict], faint: verdict !== "new", grown },
        ];
      return side && own.backward
        ? hobbleMarks(to, leg, square, grown)
        : hobbleMarks(square, leg, to, grown);
    }),
  ];
  return [
    // The way back takes their place, and would be lost among them.
    ...(lineage ? [] : lines),
    { kind: "outline", square, bold: true },
    ...moves.map(
      ([to, sign]): Mark => ({ kind: "badge", square: to, sign, ink: inks[sign], grown }),
    ),
  ];
}

/** Shows a trace's turns, then `ending` at its step `from`, which moves on after `answer`. */
export function turnPane(
  room: Classroom,
  traced: Traced,
  answer: number,
  ending: Pane,
  from: number,
): Pane {
  const opening = ending.marks(0, 1);
  const depth = marksOf("squares", opening)[0]?.depth ?? 0;
  return {
    marks(step, blend) {
      if (step > traced.turns || step >= answer) {
        const arriving = step === traced.turns + 1 || step > answer;
        return ending.marks(from + Math.max(0, step - answer), arriving ? blend : 1);
      }
      const turn = traced.turn(step);
      return [
        { kind: "squares", moment: traced.moment(step, room.setup.exact), depth },
        ...(turn ? turnMarks(room, turn, blend) : []),
        ...fixtures(opening),
      ];
    },
  };
}

/** Where a trace has ended: its route, which is walked one move a step. `label` numbers its beads. */
export function tracedEnding(
  { base, solved }: Classroom,
  traced: Traced,
  route: Route,
  label?: MarkOf<"route">["label"],
): Pane {
  const pieces = fixtures(base.panes[0]?.marks(0, 1) ?? []);
  return {
    marks(move, blend) {
      const marks: Mark[] = [
        {
          kind: "squares",
          moment: traced.moment(traced.turns + 1, false),
          depth: solved.summary.rounds,
        },
      ];
      const square = traced.outcome.meeting;
      if (square) {
        marks.push(
          { kind: "route", route, side: 0, ...(label && { label }) },
          { kind: "ring", square, ink: "meeting", grown: move ? 1 : blend },
        );
      }
      return [...marks, ...walkers(pieces, [route], move, blend)];
    },
  };
}

export function turnKey({ base, say }: Classroom): KeyEntry[] {
  return [...base.key.filter(({ swatch }) => swatch), ...say.turn.key.map((label) => ({ label }))];
}

export function turnSentence(
  room: Classroom,
  traced: Traced,
  step: number,
  took = room.own.took,
): Phrase {
  const { say, own, name, size } = room;
  const turn = traced.turn(step);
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
  const { base, say, own, solved } = room;
  const traces = base.searches.map((each) => room.logs.queueOf(each));
  const traced = traces.at(-1) as Traced;
  const rival = traces.length > 1 ? traces[0] : undefined;
  const answer = answerStep(traces);
  const turns = Math.max(0, answer - 1);
  const { rounds } = solved.summary;
  const later = (step: number) => base.answer + step - answer;
  // In a race the place is the one-way search's, which has a layer for every step.
  const clock = rival ?? traced;

  const panes = base.panes.map((ending, place): Pane => {
    const shown = traces[place] ?? traced;
    const pane = turnPane(room, shown, answer, ending, base.answer);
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
    if (rival) return say.turn.race(step, step > traced.turns, step > rival.turns);
    const round = traced.roundOf(step);
    const complete = step > 0 && step === traced.endOf(round);
    return turnSentence(room, traced, step) + (complete ? own.roundDone(round) : "");
  }

  return {
    traced,
    right: traced,
    end: answerStep([traced]),
    roundAt: (step) => traced.roundOf(step),
    stepOf: (round) => (round < rounds ? traced.endOf(round) : answerStep([traced])),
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
