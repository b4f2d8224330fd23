// The student guesses where and when the search ends, and then sees it.

import { momentOf } from "../../engine/moment.js";
import { sameSquare, UNLIMITED } from "../../engine/squares.js";
import type { Report } from "../../generated/engine.js";
import { html, live } from "../../lit/index.js";
import type { Story } from "../../story/story.js";
import type { Square } from "../../types.js";
import type { Classroom, Walkthrough } from "../classroom.js";
import type { MeetingWork } from "../work.js";
import {
  action,
  announce,
  derived,
  exerciseStory,
  type Feedback,
  judged,
  neutral,
} from "./exercise.js";
import { report } from "./report.js";

export function predictMeeting(room: Classroom, walkthrough: Walkthrough): Story {
  const { say, own, setup, solved, base, desk, name } = room;
  const words = say.predict.meeting;
  const { moves } = base.outcome;
  const [, targets] = setup.placed;
  /** A one-way search for one target can only end there. */
  const fixed =
    solved.summary.method === "one-way" && targets.length === 1 ? targets[0] : undefined;
  const blank: MeetingWork = { typed: "" };
  const work = () => desk.work.meeting ?? blank;

  function judge(square: Square, count: number): Feedback {
    const { meeting } = momentOf(solved.search, base.answer, false).at(square);
    const guess = {
      square,
      place: name(square),
      count,
      meeting,
      report: solved.report(square, UNLIMITED) as Report,
    };
    if (count === moves && meeting) return judged(room, true, own.meeting.right(guess));
    const consolation = count === moves ? words.rightNumber : "";
    return judged(room, false, own.meeting.wrong(guess) + consolation);
  }

  const feedbackOn = derived(({ square = fixed, act }: MeetingWork): Feedback => {
    if (!act) return neutral(fixed ? words.howMany : words.how);
    if (act.kind === "none")
      return judged(room, moves === undefined, moves === undefined ? words.none : words.some);
    if (act.kind === "pick") {
      const chosen = sameSquare(act.square, square);
      return neutral((chosen ? words.chosen : say.predict.wall)(name(act.square)));
    }
    const digits = act.typed.normalize("NFKC").trim();
    if (!square) return neutral(words.needSquare);
    return /^\d{1,9}$/.test(digits) ? judge(square, Number(digits)) : neutral(words.needNumber);
  });
  const feedback = () => feedbackOn(work());
  const isOver = () => feedback().verdict !== "neutral";

  function act(changes: Partial<MeetingWork>): void {
    desk.work = { meeting: { ...work(), ...changes } };
    const { story, end } = walkthrough;
    if (isOver()) desk.seek(end);
    announce(room, feedback().text, ...(isOver() ? [story.sentence(end)] : []));
    report(room, "", feedback());
  }

  function controls(): unknown {
    const over = isOver();
    const type = ({ target }: Event) => {
      desk.work = { meeting: { ...work(), typed: (target as HTMLInputElement).value } };
    };
    const check = () => act({ act: { kind: "check", typed: work().typed } });
    const submit = ({ key }: KeyboardEvent) => key === "Enter" && !over && check();
    const restart = () => {
      desk.work = {};
      desk.seek(0);
    };
    return html`<label>${own.meeting.number}<input inputmode="numeric" autocomplete="off" ?readonly=${over} .value=${live(work().typed)} @input=${type} @keydown=${submit}></label>
        ${over ? action(say.predict.again, restart) : action(say.predict.check, check)}
        ${action(own.meeting.none, () => act({ act: { kind: "none" } }), over)}`;
  }

  return exerciseStory(room, walkthrough, {
    question: () => own.meeting.ask,
    feedback,
    controls,
    pick(square) {
      if (isOver() || fixed) return;
      act({ act: { kind: "pick", square }, ...(setup.board?.isOpen(...square) && { square }) });
    },
    remark: (square) => (sameSquare(square, work().square) ? words.yours : undefined),
    marks() {
      const [{ square }, { verdict }] = [work(), feedback()];
      const sign = ({ right: "right", wrong: "blocked", neutral: "chosen" } as const)[verdict];
      const ink = verdict === "wrong" ? "alarm" : "meeting";
      return square ? [{ kind: "choice", square, sign, ink }] : [];
    },
  });
}
