// The user's answers to the questions that a grid raises. It needs no browser.

import type { Answer, Choice, Preview, Question } from "../../generated/engine.js";
import type { GridAnswers } from "../document/document.js";

export interface Asked {
  question: Question;
  answers: Answer[];
  chosen: Answer;
}

function chosenOf({ values: { code } }: Question, answers: Answer[], given: GridAnswers) {
  const { index = 0, label } = given[code] ?? {};
  // These labels count lines, which an edit changes. The others name what they assume.
  if (code === "lines" || code === "size") return answers[index];
  return answers.find((answer) => answer.label.message === label);
}

/** The questions on the way to a board. One that has no answer yet takes its first. */
export function follow(
  preview: Preview,
  given: GridAnswers = {},
): { asked: Asked[]; choice: Choice } {
  if (!("question" in preview)) return { asked: [], choice: preview };
  const chosen =
    chosenOf(preview.question, preview.answers, given) ?? (preview.answers[0] as Answer);
  const { asked, choice } = follow(chosen.preview, given);
  return { asked: [{ ...preview, chosen }, ...asked], choice };
}
