// The student guesses where and when the search ends, and then sees it.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Report } from "../../engine/records.js";
import { firstArrival } from "../../scenes/bounded.js";
import type { Scene } from "../../scenes/scene.js";
import type { Square } from "../../types.js";
import { sameSquare } from "../../words/names.js";
import type { Phrase } from "../../words/phrase.js";
import { lookAt, roundPainter } from "../look.js";
import { alarmColour, markSquare } from "../marks.js";
import type { Classroom, Story } from "../story.js";
import { action, announce, exerciseScene, type Feedback, neutral } from "./exercise.js";

const NO_BUDGET_LIMIT = 2 ** 32 - 1;

export function predictMeeting(room: Classroom, story: Story): Scene {
  const { say, setup, run, base, player, name, sides, search } = room;
  const words = say.predict.meeting;
  const { moves } = base.outcome;
  const rescue = search === "rescue";
  /** A one-way search can only end on its target. */
  const fixed = search === "one-way" ? setup.ends[1] : undefined;
  let square = fixed;
  let typed = "";
  let feedback: Feedback | undefined;
  let judged = false;

  const meetsOn = (place: Square) => lookAt(roundPainter(run, false), base.answer, place).meeting;

  function whyNotRescue(place: string, tick: number, { arrivals }: Report): Phrase {
    for (const [side, arrival] of arrivals.entries()) {
      const [piece = "", first] = [sides[side], firstArrival(arrival)];
      if (first === undefined) return words.unreachable(place, piece);
      if (first > tick) return words.tooFar(place, piece, first);
      if ((arrival[tick % 2 ? "odd" : "even"] ?? Infinity) > tick)
        return side ? words.colour(place, tick % 2 === 1) : words.outOfStep(place, piece, tick);
    }
    return moves === undefined ? words.stuck : words.sooner(place, tick);
  }

  function whyNotPath(guess: Square, count: number, { arrivals }: Report): Phrase {
    const [there, back] = arrivals.map(firstArrival);
    const place = name(guess);
    if (moves === undefined) return words.none;
    if (there === undefined || back === undefined) return words.noRoute(place);
    if (there + back > moves) return words.detour(place, there, back);
    if (!meetsOn(guess)) return words.offSeam(place, there);
    return count < moves ? words.tooFew(count) : words.tooMany(count);
  }

  function conclude(right: boolean, reason: Phrase): void {
    judged = true;
    feedback = {
      verdict: right ? "right" : "wrong",
      text: (right ? say.predict.yes : say.predict.no) + reason,
    };
    player.seek(story.end);
    announce(room, feedback.text, story.scene.sentence(story.end));
  }

  function prompt(text: Phrase): void {
    feedback = neutral(text);
    announce(room, text);
  }

  function judge(guess: Square, count: number): void {
    const place = name(guess);
    if (count === moves && meetsOn(guess)) {
      conclude(true, rescue ? words.met(place, count) : words.joined(count));
      return;
    }
    const report: Report = run.report(guess, NO_BUDGET_LIMIT);
    const reason = rescue ? whyNotRescue(place, count, report) : whyNotPath(guess, count, report);
    conclude(false, reason + (count === moves ? words.rightNumber : ""));
  }

  function check(): void {
    const digits = typed.normalize("NFKC").trim();
    if (!square) prompt(words.needSquare);
    else if (/^\d{1,9}$/.test(digits)) judge(square, Number(digits));
    else prompt(words.needNumber);
  }

  function restart(): void {
    [square, typed, feedback, judged] = [fixed, "", undefined, false];
    player.seek(0);
  }

  return exerciseScene(room, story, {
    question: () => words.ask[rescue ? "rescue" : fixed ? "one-way" : "two-way"],
    feedback: () => feedback ?? neutral(fixed ? words.howMany : words.how),
    controls() {
      const type = ({ target }: Event) => {
        typed = (target as HTMLInputElement).value;
      };
      const submit = ({ key }: KeyboardEvent) => key === "Enter" && !judged && check();
      const never = () =>
        conclude(moves === undefined, moves === undefined ? words.none : words.some);
      return html`<label>${rescue ? words.tick : words.moves}<input inputmode="numeric" autocomplete="off" ?readonly=${judged} .value=${live(typed)} @input=${type} @keydown=${submit}></label>
        ${judged ? action(say.predict.again, restart) : action(say.predict.check, check)}
        ${action(rescue ? words.never : words.noPath, never, judged)}`;
    },
    pick(picked) {
      if (judged || fixed) return;
      if (!setup.grid?.isOpen(...picked)) return prompt(say.predict.wall(name(picked)));
      square = picked;
      prompt(words.chosen(name(picked)));
    },
    remark: (place) => (!fixed && sameSquare(place, square) ? words.yours : undefined),
    draw(frame) {
      if (!square || fixed) return;
      const wrong = judged && feedback?.verdict === "wrong";
      const colour = wrong ? alarmColour(frame) : frame.theme.meeting;
      markSquare(frame, square, wrong ? "blocked" : judged ? "right" : "chosen", colour);
    },
  });
}
