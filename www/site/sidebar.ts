import { html, type TemplateResult } from "lit-html";
import { answerControls } from "./answer-controls.js";
import { boardControls, historyButtons } from "./board-controls.js";
import { gallery } from "./examples.js";
import { type Page, pageOf } from "./page.js";
import { teachSection } from "./teach/section.js";
import { textControls } from "./text-board.js";
import { wallControls } from "./wall-controls.js";
import { folded, kitOf, notice } from "./widgets.js";

export function sidebar(page: Page): TemplateResult | undefined {
  if (page.store.state.judging) return page.judge?.render();
  const controls = pageOf(page.scene).controls(kitOf(page));
  if (page.scene.endless) {
    return html`${controls}<div class="row">${historyButtons(page)}</div>${gallery(page)}${notice(page, "board")}`;
  }
  return html`${controls}
    ${boardControls(page)}
    ${textControls(page)}
    ${teachSection(page)}
    ${folded("examples", page.words.examples, gallery(page))}
    ${wallControls(page)}
    ${answerControls(page)}`;
}
