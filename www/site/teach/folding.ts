// With panels on, the sidebar folds into a bar, which leaves its room to them.

import type { Page } from "../page.js";

export const hasBar = ({ settings }: Page): boolean =>
  !!settings.panels || settings.view === "tree";

export const isFolded = (page: Page): boolean => hasBar(page) && !page.session.unfolded;

/** A tool that can no longer be seen must not go on painting. */
export function putToolAway(page: Page): void {
  if (isFolded(page) && page.session.tool !== "none") page.setSession({ tool: undefined });
}
