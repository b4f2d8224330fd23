// The attributes that each output gets: the page's figure, and the choices made for sharing it.

import { type Attributes, pick } from "../../settings/schema.js";
import type { ShareChoices } from "../document/document.js";

/** The figure as it stands, which is what an image shows. */
export function stagedAttributes(state: Attributes, { attributes = {} }: ShareChoices): Attributes {
  const chosen = Object.entries(attributes).map(([name, value]) => [name, value || undefined]);
  // Whoever edits a shared figure should not have to guess what a pair of numbers means.
  const axes = state.axes ?? (state.board && "chess");
  return pick({ ...state, axes, ...Object.fromEntries(chosen) });
}

/** With no answer given, and at a step before the search's own shows. */
function asQuestion({ work, ...state }: Attributes, moves: number): Attributes {
  const givesItAway = state.predict === "meeting" && Number(state.step) >= moves;
  const side = work?.split(" ").find((term) => term.startsWith("ask:"));
  return pick({ ...state, ...(givesItAway && { step: "0" }), work: side });
}

/** The figure as its reader finds it. `moves` is its answer. */
export function sharedAttributes(state: Attributes, choices: ShareChoices, moves = 0): Attributes {
  const staged = stagedAttributes(state, choices);
  const { opening = "step", withAnswers } = choices;
  if (staged.predict) return withAnswers ? staged : asQuestion(staged, moves);
  if (opening === "step" || staged.strip) return staged;
  return pick({
    ...staged,
    step: undefined,
    autoplay: "",
    loop: opening === "loop" ? "" : undefined,
  });
}
