// What all stories share in which a step takes one square: their clock, their marks and their words.

import { hasShortNames } from "../board/names.js";
import { type Route, sameSquare } from "../board/squares.js";
import type { Turn } from "../generated/engine.js";
import { fixtures, type Mark, type MarkOf, marksOf, type Pane } from "../picture/marks.js";
import { alongRoute, type KeyEntry, newFrame, type Progress } from "../story/frame.js";
import { hobbleMarks } from "../story/horse.js";
import { paceOf } from "../story/pace.js";
import type { Story } from "../story/story.js";
import { fadedAfter, walkers } from "../story/walk.js";
import type { Phrase } from "../words/phrase.js";
import { outcomeOf } from "./by-layer.js";
import type { Context } from "./context.js";
import { type Traced, withVerdict } from "./traced.js";

/** However many squares there are, playing them takes about this long at most. */
const LONGEST_PLAY_SECONDS = 60;

/** The step after the last turn of the slowest search. */
export function answerStep(...traces: Traced[]): number {
  const turns = Math.max(...traces.map((traced) => traced.turns));
  return turns && turns + 1;
}

/** A pane's marks at a step, or at a move of its walk. */
export type MarksAt = (step: number, blend: number) => Mark[];

export interface Turns {
  answer: number;
  /** How many steps after the answer walk its route. */
  moves: number;
  key: KeyEntry[];
  panes(step: number, blend: number): Pane[];
  sentence(step: number): Phrase;
}

export function turnStory(context: Context, { answer, moves, key, panes, sentence }: Turns): Story {
  const { setup, base } = context;
  const { tones } = base.frame(0, 1);
  const turns = Math.max(0, answer - 1);
  const ending = paceOf(answer, answer + moves, moves > 0, context.layout);
  // The answer takes no square, so it shares the slider's end with the last turn.
  const progress = (step: number): Progress =>
    step > answer
      ? alongRoute(step - answer, moves)
      : { unit: "square", at: Math.min(step, turns), of: turns };
  return {
    outcome: outcomeOf(context),
    steps: answer + moves,
    answer,
    searches: base.searches,
    inspect: base.inspect,
    seconds: (step) =>
      step < answer ? Math.min(1, LONGEST_PLAY_SECONDS / turns) : ending.seconds(step),
    glide: (step) => (step < answer ? undefined : ending.glide?.(step)),
    frame: (step, blend) =>
      newFrame(setup, {
        tones,
        key,
        panes: panes(step, blend),
        sentence: sentence(step),
        progress: progress(step),
      }),
  };
}

/** A story's colours, with other notes than its own. */
export function keyWith(story: Story, notes: string[]): KeyEntry[] {
  const swatches = story.frame(0, 1).key.filter(({ swatch }) => swatch);
  return [...swatches, ...notes.map((label) => ({ label }))];
}

/** The square just taken from a queue, and what became of each of its moves. */
function turnMarks(context: Context, { side, square, moves }: Turn, grown: number): Mark[] {
  const inks = { new: side, seen: "muted", blocked: "alarm" } as const;
  const badges = moves.map(
    ([to, sign]): Mark => ({ kind: "badge", square: to, sign, ink: inks[sign], grown }),
  );
  const taken: Mark[] = [{ kind: "outline", square, bold: true }, ...badges];
  // The way back takes the place of the moves' lines, and would be lost among them.
  if (context.setup.display.parents) return taken;

  const hobbles = context.solved.search.hobbles(side, ...square);
  const legs = new Map(hobbles.map(([leg]) => [`${leg}`, leg]));
  const lines = moves.flatMap(([to, verdict]): Mark[] => {
    const [leg] = hobbles.find(([, landing]) => sameSquare(landing, to)) ?? [];
    if (!leg)
      return [
        { kind: "move", from: square, to, ink: inks[verdict], faint: verdict !== "new", grown },
      ];
    const isBackward = side === 1 && context.scene.backward;
    return isBackward ? hobbleMarks(to, leg, square, grown) : hobbleMarks(square, leg, to, grown);
  });
  const lit = [square, ...moves.map(([to]) => to), ...legs.values()];
  return [{ kind: "spotlight", squares: lit }, ...lines, ...taken];
}

/** A trace's turns, and then its `ending`, whose walk begins after the step of the `answer`. */
export function turnsThen(
  context: Context,
  traced: Traced,
  answer: number,
  ending: MarksAt,
): MarksAt {
  const ended = ending(0, 1);
  const pieces = fixtures(ended);
  const depth = marksOf("squares", ended)[0]?.depth ?? 0;
  return (step, blend) => {
    if (step > traced.turns || step >= answer) {
      const isArriving = step === traced.turns + 1 || step > answer;
      return ending(Math.max(0, step - answer), isArriving ? blend : 1);
    }
    const turn = traced.turn(step);
    return [
      { kind: "squares", moment: traced.moment(step, context.exact), depth },
      ...(turn ? turnMarks(context, turn, blend) : []),
      ...pieces,
    ];
  };
}

/** The ending of one of the scene's own panes. */
export const sceneEnding =
  ({ base }: Context, pane = 0): MarksAt =>
  (move, blend) =>
    base.frame(base.answer + move, blend).panes[pane]?.marks ?? [];

/** The scene's pieces, before any has moved. */
export const piecesOf = ({ base }: Context): Mark[] =>
  fixtures(base.frame(0, 1).panes[0]?.marks ?? []);

/** Where a trace has ended: its route, which is walked one move a step. `label` numbers its beads. */
export function tracedEnding(
  context: Context,
  traced: Traced,
  label?: MarkOf<"route">["label"],
): MarksAt {
  const pieces = piecesOf(context);
  const route = routeOf(context, traced);
  const moment = traced.moment(traced.turns + 1, false);
  const square = traced.outcome.meeting;
  const last = route.length - 1;
  return (move, blend) => {
    const marks: Mark[] = [
      {
        kind: "squares",
        moment,
        depth: context.solved.summary.rounds,
        faded: fadedAfter(move, last),
      },
    ];
    if (square) {
      marks.push({ kind: "route", route, side: 0, ...(label && { label }) });
      marks.push({ kind: "answer", square, value: label?.(last) ?? last, grown: move ? 1 : blend });
    }
    return [...marks, ...walkers(pieces, [route], move, blend)];
  };
}

export const routeOf = ({ solved }: Context, { trace }: Traced): Route =>
  solved.routeOf(trace.route(0));

export function turnSentence(
  context: Context,
  traced: Traced,
  step: number,
  took = context.scene.took,
): Phrase {
  const { words, scene, name, layout } = context;
  const turn = traced.turn(step);
  if (!turn) return scene.opening;
  const fresh = withVerdict(turn, "new");
  const seen = withVerdict(turn, "seen");
  const blocked = withVerdict(turn, "blocked");
  // Coordinates in brackets would not fit, and the board shows the same.
  const names = hasShortNames(layout) ? fresh.map(name) : [];
  const taken = took(name(turn.square), turn.side, turn.distance, fresh.length);
  return taken + words.teaching.turn.rest(names, seen.length, blocked.length);
}

/** How the steps of a story map onto the rounds of the textbook queue that runs in it. */
export const roundsOf = ({ solved }: Context, queue: Traced) => ({
  right: queue,
  roundAt: (step: number) => queue.roundOf(step),
  stepOf: (round: number) =>
    round < solved.summary.rounds ? queue.endOf(round) : answerStep(queue),
});
