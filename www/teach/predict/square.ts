// The student picks the square that leaves the queue next.

import { otherSide, type SideIndex, sameSquare } from "../../engine/squares.js";
import type { Story } from "../../story/story.js";
import type { Square } from "../../types.js";
import type { Phrase } from "../../words/phrase.js";
import type { Classroom, Walkthrough } from "../classroom.js";
import { contrastReplies, type Replies } from "../contrast/replies.js";
import type { Traced } from "../traced.js";
import { action, announce, exerciseStory, type Feedback, judged, neutral } from "./exercise.js";
import { report } from "./report.js";

export function predictSquare(room: Classroom, walkthrough: Walkthrough): Story {
  const { say, own, setup, size, desk, name } = room;
  const traced = walkthrough.traced as Traced;
  const words = say.predict.square;
  const { contrast } = walkthrough;
  const replies: Replies = contrast
    ? contrastReplies(room, traced, contrast)
    : { how: words.how, why: (square) => words.oldest(name(square)), whyNot };

  function whyNot(square: Square, step: number): Phrase {
    const [place, side = 0] = [name(square), traced.turn(step + 1)?.side];
    const ahead = (lane: SideIndex) =>
      traced.queues(step)[lane].indices.indexOf(square[1] * size.width + square[0]);
    if (ahead(side) > 0) return words.behind(place, ahead(side));
    if (ahead(otherSide(side)) >= 0) {
      const why = traced.trace.precedence(step) ?? "inOrder";
      const reason =
        why === "unfinished" ? words.unfinished(own.sides[side]) : own.goesNext(side, why);
      return words.otherQueue(place) + reason;
    }
    const reached = traced.moment(step, false).at(square).presences.some(Boolean);
    return reached ? words.taken(place) : words.unreached(place);
  }

  /** The reply to the latest answer, and the step that shows it: a right one moves on. */
  function reply(): { step: number; feedback: Feedback; wrong?: Square } | undefined {
    const { step, square } = desk.work.square ?? { step: -1 };
    const next = traced.turn(step + 1);
    if (!next) return undefined;
    if (square && !sameSquare(square, next.square))
      return {
        step,
        feedback: judged(
          room,
          false,
          setup.board?.isOpen(...square)
            ? replies.whyNot(square, step)
            : say.predict.wall(name(square)),
        ),
        wrong: square,
      };
    const reason = replies.why(next.square, step);
    return { step: step + 1, feedback: square ? judged(room, true, reason) : neutral(reason) };
  }

  function answer(step: number, square?: Square): void {
    if (step >= traced.turns) return;
    // The second tap of a double tap would turn a right answer into a wrong one.
    const again = square && reply()?.step === step && sameSquare(square, desk.work.square?.square);
    if (again && !reply()?.wrong && !sameSquare(square, traced.turn(step + 1)?.square)) return;
    desk.work = { square: { step, square } };
    const { feedback, wrong } = reply() ?? { feedback: neutral("") };
    if (wrong) desk.pause();
    else desk.seek(step + 1);
    announce(room, feedback.text, ...(wrong ? [] : [walkthrough.story.sentence(step + 1)]));
    report(room, `${step}`, feedback);
  }

  function restart(): void {
    desk.work = {};
    desk.seek(0);
  }

  return exerciseStory(room, walkthrough, {
    question: (step) => (step < traced.turns ? words.ask : say.predict.over),
    feedback(step) {
      const last = reply();
      return last?.step === step ? last.feedback : neutral(step < traced.turns ? replies.how : "");
    },
    controls: (step) =>
      step < traced.turns
        ? action(words.show, () => answer(step))
        : action(say.predict.again, restart),
    pick: (square, step) => answer(step, square),
    marks(step) {
      const last = reply();
      const square = last?.step === step && last.wrong;
      return square ? [{ kind: "choice", square, sign: "blocked", ink: "alarm" }] : [];
    },
  });
}
