// The student picks the square that leaves the queue next.

import type { SideIndex } from "../../engine/records.js";
import type { Scene } from "../../scenes/scene.js";
import type { Square } from "../../types.js";
import { sameSquare } from "../../words/names.js";
import type { Phrase } from "../../words/phrase.js";
import { lookAt } from "../look.js";
import { alarmColour, markSquare } from "../marks.js";
import { otherSide, type Recording } from "../recording.js";
import type { Classroom, Story } from "../story.js";
import { action, announce, exerciseScene, type Feedback, neutral } from "./exercise.js";

export function predictSquare(room: Classroom, story: Story): Scene {
  const { say, setup, board, player, name, sides, search } = room;
  const recording = story.recording as Recording;
  const words = say.predict.square;
  /** The reply belongs to the step at which it is shown. */
  let last: { step: number; feedback: Feedback; wrong?: Square } | undefined;

  function whyNot(square: Square, step: number, side: SideIndex): Phrase {
    const place = name(square);
    if (!setup.grid?.isOpen(...square)) return say.predict.wall(place);
    const index = square[1] * board.width + square[0];
    const ahead = (lane: SideIndex) =>
      recording.queues(step)[lane].findIndex((value, at) => at % 2 === 0 && value === index) / 2;
    if (ahead(side) > 0) return words.behind(place, ahead(side));
    if (ahead(otherSide(side)) >= 0) {
      const midway =
        recording.turn(step)?.side === side && recording.endOf(recording.roundOf(step)) > step;
      const reason = midway ? "unfinished" : search === "rescue" ? "order" : "shorter";
      return words.otherQueue(place) + words[reason](sides[side]);
    }
    const { distances } = lookAt(recording.painter(false), step, square);
    return distances.some((distance) => distance !== undefined)
      ? words.taken(place)
      : words.unreached(place);
  }

  function advance(step: number, feedback: Feedback): void {
    last = { step: step + 1, feedback };
    player.seek(step + 1);
    announce(room, feedback.text, story.scene.sentence(step + 1));
  }

  return exerciseScene(room, story, {
    question: (step) => (step < recording.turns ? words.ask : say.predict.over),
    feedback: (step) =>
      last?.step === step ? last.feedback : neutral(step < recording.turns ? words.how : ""),
    controls(step) {
      const next = recording.turn(step + 1);
      const restart = () => {
        last = undefined;
        player.seek(0);
      };
      return next
        ? action(words.show, () => advance(step, neutral(words.oldest(name(next.square)))))
        : action(say.predict.again, restart);
    },
    pick(square, step) {
      const next = recording.turn(step + 1);
      if (!next) return;
      if (sameSquare(square, next.square))
        return advance(step, {
          verdict: "right",
          text: say.predict.yes + words.oldest(name(square)),
        });
      const text = say.predict.no + whyNot(square, step, next.side);
      last = { step, feedback: { verdict: "wrong", text }, wrong: square };
      player.pause();
      announce(room, text);
    },
    draw(frame) {
      if (last?.step !== frame.step || !last.wrong) return;
      markSquare(frame, last.wrong, "blocked", alarmColour(frame));
    },
  });
}
