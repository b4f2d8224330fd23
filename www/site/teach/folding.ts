// With panels on, the sidebar folds into a bar, which leaves its room to them.

import type { Page } from "../page.js";

export function hasBar({ state, store, scene }: Page): boolean {
  return !store.state.judging && !scene.endless && !!(state.panels || state.view === "tree");
}

export const isFolded = (page: Page): boolean => hasBar(page) && !page.store.state.unfolded;

/** A tool that can no longer be seen must not go on painting. */
export function putToolAway(page: Page): void {
  if (isFolded(page) && page.store.state.tool !== "none") page.store.update({ tool: undefined });
}
