// The bar that stands in for the folded sidebar.

import { html, nothing } from "../../lit/index.js";
import type { Page } from "../page.js";
import { icon } from "../widgets.js";
import { teachControls } from "./controls.js";
import { hasBar, putToolAway } from "./folding.js";

const CHEVRON = "m9.5 6 6 6-6 6";

export function bar(page: Page): unknown {
  if (!hasBar(page)) return nothing;
  const words = page.words.teach;
  const { unfolded } = page.session;
  function toggle(): void {
    page.setSession({ unfolded: !unfolded });
    putToolAway(page);
    if (!unfolded)
      requestAnimationFrame(() =>
        document.getElementById("sidebar")?.scrollIntoView({ block: "nearest" }),
      );
  }
  return html`<div class="bar" role="group" aria-label=${words.teach}>
    ${teachControls(page, "intro")}
    <button class="unfold" aria-expanded=${!!unfolded} aria-controls="sidebar"
      @click=${toggle}>${page.settings.edges ? page.words.scenes.graph.unfold : words.unfold}${icon(CHEVRON)}</button>
  </div>`;
}

/** Runs a redraw. If that moves the focused control between the sidebar and the bar, the focus follows. */
export function keepingFocus(redraw: () => void): void {
  const before = document.activeElement as HTMLElement | null;
  redraw();
  const twin =
    before?.isConnected === false &&
    document.querySelector<HTMLElement>(`[data-key="${before.dataset.key}"]`);
  if (!twin) return;
  twin.closest("details")?.setAttribute("open", "");
  twin.focus();
}
