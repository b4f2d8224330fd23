// The teaching tools in the sidebar, folded away until they are wanted.

import { html, nothing, type TemplateResult } from "lit-html";
import { layoutOf } from "../../story/page.js";
import { markControls } from "../mark-controls.js";
import { type Page, pageOf } from "../page.js";
import { folded, group, notice, segments } from "../widgets.js";
import { isSmall, worksheetLink } from "../worksheet/link.js";
import { hasBar } from "./bar.js";
import {
  exercise,
  grainControl,
  mistakeControls,
  panelControls,
  predictions,
  unlessOff,
} from "./controls.js";
import { teachWords } from "./words.js";

export const lessonLink = ({ language }: Page): TemplateResult =>
  html`<a href=${teachWords[language].lessonFile}>${teachWords[language].lesson}</a>`;

/** What the bar holds, while there is none. */
function exercises(page: Page): TemplateResult {
  const [words, { predict = "off" }] = [teachWords[page.language], page.state];
  // A refusal appears under the control that caused it, which is sure to be in view.
  const section = (place: string, title: string, content: unknown) =>
    content === nothing ? nothing : group(title, html`${content}${notice(page, place)}`);
  const questions = predictions(page, words.predictions);
  const ask = (chosen: string) => exercise(page, "predict", { predict: unlessOff(chosen) });
  return html`${section("by", words.stepBy, grainControl(page, "by", words.grains))}
    ${section("panels", words.panels, panelControls(page, "panels"))}
    ${section("predict", words.predict, Object.keys(questions).length > 1 ? segments(questions, predict, ask) : nothing)}
    ${section("mistake", words.mistake, pageOf(page.scene).faultless ? nothing : mistakeControls(page, "mistake", words.mistakes.off))}`;
}

export function teachSection(page: Page): TemplateResult {
  const [words, { state, language }] = [teachWords[page.language], page];
  const present = () => page.attempt("present", () => page.figure.present());
  const printable = state.board && isSmall(layoutOf(state));
  return folded(
    "teach",
    words.teach,
    html`${hasBar(page) ? nothing : exercises(page)}
      ${markControls(page)}
      ${document.fullscreenEnabled ? html`<button @click=${present}>${words.present}</button>` : nothing}
      ${notice(page, "present")}
      ${printable ? html`<a class="button" target="_blank" href=${worksheetLink({ ...state, lang: language })}>${words.worksheet}</a>` : nothing}`,
  );
}
