import { html, type TemplateResult } from "../lit/index.js";
import { answerControls } from "./answer-controls.js";
import { historyButtons, toolControls } from "./board-controls.js";
import { type Page, pageOf } from "./page.js";
import { teachSection } from "./teach/section.js";
import { askForGrid } from "./text-board.js";
import { viewSection } from "./view-controls.js";
import { boardSection } from "./wall-controls.js";
import { kitOf, notice } from "./widgets.js";

/** One way to learn, and one way to bring a grid. */
const waysIn = (page: Page): TemplateResult =>
  html`<div class="ways">
    <a class="button primary" href=${page.words.lessonFile}>${page.words.learn}</a>
    <button aria-haspopup="dialog" @click=${() => askForGrid(page)}>${page.words.paste}</button>
  </div>`;

export function sidebar(page: Page): TemplateResult | undefined {
  if (page.store.state.judging) return page.judge?.render();
  const controls = pageOf(page.scene).controls?.(kitOf(page));
  const sections = page.scene.endless
    ? html`${controls}<div class="row">${historyButtons(page)}</div>${notice(page, "board")}`
    : html`${toolControls(page)}
      <div class="sections">${controls}${boardSection(page)}${viewSection(page)}${teachSection(page)}${answerControls(page)}</div>`;
  return html`${waysIn(page)}${sections}`;
}
