// A student's answers belong to one question on one problem, and come back with it.

import { type Attributes, PLACE, PROBLEM } from "../../attributes.js";
import { pick, type State, shownAttributes, shownDocument, withDocument } from "./state.js";

const questionOf = (shown: Attributes): string =>
  JSON.stringify(pick(shown, [...PROBLEM, "predict", "view"]));

/** Notes where the figure has got to. */
export function placed(state: State, shown: Attributes): State {
  const place = pick(shown, PLACE);
  if (!shown.predict) return withDocument(state, { place });
  const [{ answers: old }, question] = [shownDocument(state), questionOf(shown)];
  const others = old?.question === question ? undefined : old;
  return withDocument(state, { place, answers: shown.work ? { question, place } : others });
}

export function recalled(state: State): State {
  const { answers } = shownDocument(state);
  const asked = answers && answers.question === questionOf(shownAttributes(state));
  return asked ? withDocument(state, { place: answers.place }) : state;
}
