// The way back from a visit that covers the user's own board.

import { html, nothing } from "lit-html";
import type { Page } from "./page.js";
import { goHome, keepVisit } from "./store/actions.js";
import { ownDocument, shownDocument, visitIsChanged, visitOf } from "./store/state.js";

export function visitControls(page: Page): unknown {
  const { words, store } = page;
  const { state } = store;
  if (state.judging || !visitOf(state) || !(ownDocument(state).own || state.home)) return nothing;
  const button = (label: string, action: typeof goHome) =>
    html`<button class="inline" @click=${() => page.go(action, "intro")}>${label}</button>`;
  const edited = shownDocument(state).own && visitIsChanged(state);
  return html`${button(words.backToOwn, goHome)} ${edited ? button(words.keepVisit, keepVisit) : nothing}`;
}
