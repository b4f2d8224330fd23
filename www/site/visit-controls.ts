// The way back from a visit that covers the user's own board, and from a post's figure.

import { STAGING } from "../attributes.js";
import { html, nothing } from "../lit/index.js";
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

/** A link may bring a post's figure, which hides what the page otherwise shows. */
export function unstageButton(page: Page): unknown {
  const staged = STAGING.some((name) => page.state[name]) || page.store.state.tool === "none";
  const unstage = () => {
    if (page.store.state.tool === "none") page.store.update({ tool: undefined });
    return page.edit(Object.fromEntries(STAGING.map((name) => [name, undefined])), "intro");
  };
  return staged
    ? html`<button class="inline" @click=${unstage}>${page.words.unstage}</button>`
    : nothing;
}
