// The way back from a visit that covers the user's own board.

import { html, nothing } from "lit-html";
import { sameProblem } from "../attributes.js";
import type { Page } from "./page.js";
import { goHome, keepVisit } from "./store/actions.js";
import { ownDocument, shownDocument, visitOf } from "./store/state.js";

export function visitControls(page: Page): unknown {
  const { words, store } = page;
  const { state } = store;
  const visit = visitOf(state);
  if (state.judging || !visit || !(ownDocument(state).own || state.home)) return nothing;
  const button = (label: string, action: typeof goHome) =>
    html`<button class="inline" @click=${() => page.go(action, "intro")}>${label}</button>`;
  const { own, now } = shownDocument(state);
  const edited = own && visit.original && !sameProblem(visit.original, now);
  return html`${button(words.backToOwn, goHome)} ${edited ? button(words.keepVisit, keepVisit) : nothing}`;
}
