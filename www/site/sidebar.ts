import { html, type TemplateResult } from "lit-html";
import { boardControls, historyButtons, wallControls } from "./board-controls.js";
import { gallery } from "./examples.js";
import type { History } from "./history.js";
import { type Page, pageOf } from "./page.js";
import { teachControls } from "./teach-controls.js";
import { textControls } from "./text-board.js";
import { folded, kitOf, notice } from "./widgets.js";

export function sidebar(page: Page, history: History): TemplateResult {
  if (page.panel) return page.panel.render();
  const controls = pageOf(page.scene).controls(kitOf(page));
  if (page.scene.endless) {
    return html`${controls}<div class="row">${historyButtons(page, history)}</div>${gallery(page)}${notice(page, "board")}`;
  }
  return html`${controls}
    ${boardControls(page, history)}
    ${teachControls(page)}
    ${folded("examples", page.words.examples, gallery(page))}
    ${wallControls(page)}
    ${textControls(page)}`;
}
