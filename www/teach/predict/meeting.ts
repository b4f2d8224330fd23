// The student guesses where and when the search ends, and then sees it.

import { sameSquare, UNLIMITED } from "../../board/squares.js";
import { momentOf } from "../../engine/moment.js";
import type { Report } from "../../generated/engine.js";
import type { Feedback, Prompt } from "../../story/frame.js";
import type { Square } from "../../types.js";
import type { Context, Timeline } from "../context.js";
import type { MeetingWork } from "../work.js";
import { announce, derived, type Exercise, judged, neutral, report } from "./exercise.js";

export function predictMeeting(context: Context, timeline: Timeline): Exercise {
  const { scene, setup, board, solved, base, player, name } = context;
  const common = context.words.teaching.predict;
  const say = common.meeting;
  const { moves } = base.outcome;
  const [, targets] = setup.problem.placed;
  /** A one-way search for one target can only end there. */
  const fixed =
    solved.summary.method === "one-way" && targets.length === 1 ? targets[0] : undefined;
  const blank: MeetingWork = { typed: "" };
  const work = () => player.work.meeting ?? blank;

  function judge(square: Square, count: number): Feedback {
    const { meeting } = momentOf(solved.search, base.answer, false).at(square);
    const guess = {
      square,
      name: name(square),
      count,
      meeting,
      report: solved.report(square, UNLIMITED) as Report,
    };
    if (count === moves && meeting) return judged(context, true, scene.meeting.right(guess));
    const consolation = count === moves ? say.rightNumber : "";
    return judged(context, false, scene.meeting.wrong(guess) + consolation);
  }

  const feedbackOn = derived(({ square = fixed, act }: MeetingWork): Feedback => {
    if (!act) return neutral(fixed ? say.howMany : say.how);
    if (act.kind === "none")
      return judged(context, moves === undefined, moves === undefined ? say.none : say.some);
    if (act.kind === "pick") {
      const chosen = sameSquare(act.square, square);
      return neutral((chosen ? say.chosen : common.wall)(name(act.square)));
    }
    const digits = act.typed.normalize("NFKC").trim();
    if (!square) return neutral(say.needSquare);
    return /^\d{1,9}$/.test(digits) ? judge(square, Number(digits)) : neutral(say.needNumber);
  });
  const feedback = () => feedbackOn(work());
  const isOver = () => feedback().verdict !== "neutral";

  function act(changes: Partial<MeetingWork>): void {
    player.work = { meeting: { ...work(), ...changes } };
    const { end } = timeline;
    if (isOver()) player.seek(end);
    announce(context, feedback().text, ...(isOver() ? [timeline.frame(end, 1).sentence] : []));
    report(context, "", feedback());
  }

  function prompt(): Prompt {
    const over = isOver();
    const type = (typed: string) => {
      player.work = { meeting: { ...work(), typed } };
    };
    const check = () => act({ act: { kind: "check", typed: work().typed } });
    const restart = () => {
      player.work = {};
      player.seek(0);
    };
    return {
      question: scene.meeting.ask,
      feedback: feedback(),
      field: {
        label: scene.meeting.number,
        value: work().typed,
        locked: over,
        type,
        submit: check,
      },
      buttons: [
        over ? { label: common.again, press: restart } : { label: common.check, press: check },
        { label: scene.meeting.none, press: () => act({ act: { kind: "none" } }), idle: over },
      ],
    };
  }

  return {
    prompt,
    pick(square) {
      if (isOver() || fixed) return;
      act({ act: { kind: "pick", square }, ...(board.isOpen(...square) && { square }) });
    },
    remark: (square) => (sameSquare(square, work().square) ? say.yours : undefined),
    marks() {
      const { square } = work();
      const { verdict } = feedback();
      const sign = ({ right: "right", wrong: "blocked", neutral: "chosen" } as const)[verdict];
      const ink = verdict === "wrong" ? "alarm" : "meeting";
      return square ? [{ kind: "choice", square, sign, ink }] : [];
    },
  };
}
