// The student picks the square that leaves the queue next.

import { otherSide, type SideIndex, sameSquare } from "../../board/squares.js";
import type { Feedback, Prompt } from "../../story/frame.js";
import type { Square } from "../../types.js";
import type { Phrase } from "../../words/phrase.js";
import type { Context, Timeline } from "../context.js";
import { contrastReplies, type Replies } from "../contrast/replies.js";
import type { Traced } from "../traced.js";
import { announce, type Exercise, judged, neutral, report } from "./exercise.js";

export function predictSquare(context: Context, timeline: Timeline): Exercise {
  const { scene, board, layout, player, name, contrast } = context;
  const traced = timeline.traced as Traced;
  const common = context.words.teaching.predict;
  const say = common.square;

  const replies: Replies = contrast
    ? contrastReplies(context, traced, contrast)
    : { how: say.how, why: (square) => say.oldest(name(square)), whyNot };

  function whyNot(square: Square, step: number): Phrase {
    const named = name(square);
    const side = traced.turn(step + 1)?.side ?? 0;
    const ahead = (lane: SideIndex) =>
      traced.queues(step)[lane].indices.indexOf(square[1] * layout.width + square[0]);
    if (ahead(side) > 0) return say.behind(named, ahead(side));
    if (ahead(otherSide(side)) >= 0) {
      const why = traced.trace.precedence(step) ?? "inOrder";
      const reason =
        why === "unfinished" ? say.unfinished(scene.sides[side]) : scene.goesNext(side, why);
      return say.otherQueue(named) + reason;
    }
    const reached = traced.moment(step, false).at(square).presences.some(Boolean);
    return reached ? say.taken(named) : say.unreached(named);
  }

  /** The reply to the latest answer, and the step that shows it: a right one moves on. */
  function reply(): { step: number; feedback: Feedback; wrong?: Square } | undefined {
    const { step, square } = player.work.square ?? { step: -1 };
    const next = traced.turn(step + 1);
    if (!next) return undefined;
    if (square && !sameSquare(square, next.square))
      return {
        step,
        feedback: judged(
          context,
          false,
          board.isOpen(...square) ? replies.whyNot(square, step) : common.wall(name(square)),
        ),
        wrong: square,
      };
    const reason = replies.why(next.square, step);
    return { step: step + 1, feedback: square ? judged(context, true, reason) : neutral(reason) };
  }

  function answer(step: number, square?: Square): void {
    if (step >= traced.turns) return;
    // The second tap of a double tap would turn a right answer into a wrong one.
    const again =
      square && reply()?.step === step && sameSquare(square, player.work.square?.square);
    if (again && !reply()?.wrong && !sameSquare(square, traced.turn(step + 1)?.square)) return;
    player.work = { square: { step, square } };
    const { feedback, wrong } = reply() ?? { feedback: neutral("") };
    if (wrong) player.pause();
    else player.seek(step + 1);
    announce(context, feedback.text, ...(wrong ? [] : [timeline.frame(step + 1, 1).sentence]));
    report(context, `${step}`, feedback);
  }

  function restart(): void {
    player.work = {};
    player.seek(0);
  }

  function prompt(step: number): Prompt {
    const isAsking = step < traced.turns;
    const last = reply();
    return {
      question: isAsking ? say.ask : common.over,
      feedback: last?.step === step ? last.feedback : neutral(isAsking ? replies.how : ""),
      buttons: [
        isAsking
          ? { label: say.show, press: () => answer(step) }
          : { label: common.again, press: restart },
      ],
    };
  }

  return {
    prompt,
    pick: (square, step) => answer(step, square),
    marks(step) {
      const last = reply();
      const square = last?.step === step && last.wrong;
      return square ? [{ kind: "choice", square, sign: "blocked", ink: "alarm" }] : [];
    },
  };
}
