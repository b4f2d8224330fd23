// What a graph has in place of a board's tools. Its text is its editor.

import { html, nothing, type TemplateResult } from "../lit/index.js";
import { historyButtons } from "./board-controls.js";
import type { Page } from "./page.js";
import { editGraph } from "./text-board.js";
import { kitOf, notice } from "./widgets.js";

export function graphControls(page: Page): TemplateResult {
  const say = page.words.scenes.graph;
  const edit = () => editGraph(page);
  const tidy = html`<button @click=${() => page.edit({ positions: undefined })}>${say.tidy}</button>`;
  return html`<div class="stack">
    <div class="row">${page.scenePage.boardFields?.(kitOf(page))}</div>
    <div class="row">
      <button aria-haspopup="dialog" @click=${edit}>${say.edit}</button>
      ${historyButtons(page)}
    </div>
    ${page.settings.positions ? tidy : nothing}
    ${notice(page, "board")}
  </div>`;
}
