import { html, nothing, type TemplateResult } from "../lit/index.js";
import { SCENES } from "../settings/scenes.js";
import { answerControls } from "./answer-controls.js";
import { historyButtons, toolControls } from "./board-controls.js";
import { graphControls } from "./graph-controls.js";
import type { Page } from "./page.js";
import { resetButton, sizeSection } from "./size-section.js";
import { teachSection } from "./teach/section.js";
import { previewGrid } from "./text-board.js";
import { viewSection } from "./view-controls.js";
import { kitOf, notice } from "./widgets.js";

const SECTIONS = [viewSection, teachSection, answerControls];

/** One way to learn, and one way to bring a grid. */
const waysIn = (page: Page): TemplateResult =>
  html`<div class="ways">
    <a class="button primary" href=${page.words.lessonFile}>${page.words.learn}</a>
    <button aria-haspopup="dialog" @click=${() => previewGrid(page)}>${page.words.paste}</button>
  </div>`;

export function sidebar(page: Page): TemplateResult {
  const controls = page.scenePage.controls?.(kitOf(page));
  const { endless, hasGraph } = SCENES[page.scene];
  const sections = endless
    ? html`${controls}<div
      class="row">${historyButtons(page)}${resetButton(page)}</div>${notice(page, "board")}`
    : html`${hasGraph ? graphControls(page) : toolControls(page)}
      <div class="sections">${[controls, hasGraph ? nothing : sizeSection(page), ...SECTIONS.map((section) => section(page))]}</div>`;
  return html`${waysIn(page)}${sections}`;
}
