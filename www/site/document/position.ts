// Where the user has got to in a figure, and their answers to its question.

import { type Attributes, POSITION, pick } from "../../settings/schema.js";
import { type Document, shownSnapshot, withSnapshot } from "./document.js";

const questionIn = ({ predict, view }: Attributes): string => `${predict} ${view === "exact"}`;

/** Notes the step, the camera and the student's answers. */
export function withPosition(document: Document, shown: Attributes): Document {
  const old = shownSnapshot(document);
  const position = pick(shown, POSITION);
  const view = pick({
    ...old.view,
    step: undefined,
    camera: undefined,
    work: undefined,
    ...position,
  });
  if (!shown.predict) return withSnapshot(document, { view });
  const question = questionIn(shown);
  const others = old.answers?.question === question ? undefined : old.answers;
  return withSnapshot(document, { view, answers: shown.work ? { question, position } : others });
}

/** The same document, unless its question has answers to bring back. */
export function withAnswersBack(document: Document): Document {
  const { answers, view } = shownSnapshot(document);
  if (answers?.question !== questionIn(view)) return document;
  return withSnapshot(document, { view: { ...view, ...answers.position } });
}
