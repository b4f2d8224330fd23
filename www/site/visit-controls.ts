// The way back from a visit that covers the user's own board, and from a post's figure.

import { html, nothing } from "../lit/index.js";
import { boardOf, type Document, tabsWithBoards } from "./document/document.js";
import { goHome, keepVisit } from "./document/opening.js";
import type { Page } from "./page.js";

export function visitControls(page: Page): unknown {
  const { words, document } = page;
  const { visit } = page.snapshot;
  const hasBoard = boardOf(document, document.tab).own || tabsWithBoards(document).length > 0;
  if (!visit || !hasBoard) return nothing;
  const button = (label: string, action: (document: Document) => Document) =>
    html`<button class="inline" @click=${() => page.go(action, "intro")}>${label}</button>`;
  return html`${button(words.backToOwn, goHome)} ${page.snapshot.own ? button(words.keepVisit, keepVisit) : nothing}`;
}

/** A link may bring a post's figure, which hides what the page otherwise shows. */
export function unstageButton(page: Page): unknown {
  const isLocked = page.session.tool === "none";
  if (!page.settings.hide && !page.settings.strip && !isLocked) return nothing;
  const unstage = () => {
    if (isLocked) page.setSession({ tool: undefined });
    return page.edit({ hide: undefined, strip: undefined }, "intro");
  };
  return html`<button class="inline" @click=${unstage}>${page.words.unstage}</button>`;
}
