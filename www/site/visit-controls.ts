// The way back from an example that covers the user's own board.

import { html, nothing } from "lit-html";
import type { Page } from "./page.js";
import { keepVisit, leaveVisit } from "./store/actions.js";
import { ownDocument, shownDocument, visitOf } from "./store/state.js";

export function visitControls(page: Page): unknown {
  const { words, store } = page;
  const { state } = store;
  if (state.judging || !visitOf(state) || !ownDocument(state).own) return nothing;
  const button = (label: string, action: typeof leaveVisit) =>
    html`<button class="inline" @click=${() => page.go(action, "intro")}>${label}</button>`;
  const keepable = visitOf(state)?.kind === "example" && shownDocument(state).own;
  return html`${button(words.backToOwn, leaveVisit)} ${keepable ? button(words.keepVisit, keepVisit) : nothing}`;
}
