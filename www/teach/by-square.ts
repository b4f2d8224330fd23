// One step for each square taken from the queue, then the scene's own answer and walk.

import type { Pane } from "../picture/marks.js";
import type { Phrase } from "../words/phrase.js";
import { layerFrames } from "./by-layer.js";
import type { Context, Timeline } from "./context.js";
import type { Traced } from "./traced.js";
import {
  answerStep,
  keyWith,
  roundsOf,
  sceneEnding,
  turnSentence,
  turnStory,
  turnsThen,
} from "./turns.js";

export function bySquare(context: Context): Timeline {
  const { base, scene, logs } = context;
  const say = context.words.teaching.turn;
  const traces = base.searches.map((solved) => logs.queueOf(solved));
  const traced = traces.at(-1) as Traced;
  const oneWay = traces.length > 1 ? traces[0] : undefined;
  const answer = answerStep(...traces);
  const layerFrame = layerFrames(context);
  /** From the answer on, the scene's step that a step stands for. */
  const sceneStep = (step: number) => base.answer + step - answer;
  const finalTitles = base.frame(base.answer, 1).panes.map(({ title }) => title);
  const marks = traces.map((each, pane) =>
    turnsThen(context, each, answer, sceneEnding(context, pane)),
  );

  const panes = (step: number, blend: number) =>
    traces.map(({ turns, trace }, pane): Pane => {
      const isRacing = oneWay && step < turns;
      const title = isRacing ? scene.racer?.(pane, trace.counts(step).visited) : finalTitles[pane];
      return { marks: marks[pane]?.(step, blend) ?? [], title };
    });

  function sentence(step: number): Phrase {
    if (step >= answer) return layerFrame(sceneStep(step), 1).sentence;
    if (oneWay) return say.race(step, step > traced.turns, step > oneWay.turns);
    const round = traced.roundOf(step);
    const endsRound = step > 0 && step === traced.endOf(round);
    return turnSentence(context, traced, step) + (endsRound ? scene.roundDone(round) : "");
  }

  // In Compare the layers are the one-way search's, which grows one in every round.
  const layered = oneWay ?? traced;
  const moves = base.steps - base.answer;
  return {
    ...turnStory(context, { answer, moves, key: keyWith(base, say.key), panes, sentence }),
    ...roundsOf(context, traced),
    traced,
    end: answerStep(traced),
    layers: {
      at: (step) =>
        step < answer ? Math.min(layered.roundOf(step), base.answer) : sceneStep(step),
      end: (layer) => (layer < base.answer ? layered.endOf(layer) : answer + layer - base.answer),
    },
  };
}
