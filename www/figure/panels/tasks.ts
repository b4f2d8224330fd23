// What stands under the sentence: a question to the student, or the findings on their table.

import type { Pair } from "../../board/squares.js";
import { html, live, nothing, type TemplateResult } from "../../lit/index.js";
import type { Button, Findings, Prompt } from "../../story/frame.js";
import { coloured } from "../../words/markup.js";
import type { Tone } from "../../words/phrase.js";
import { unlessChanged } from "../clicks.js";

function button({ label, idle = false, press }: Button): TemplateResult {
  const click = unlessChanged(label, () => idle || press());
  return html`<button type="button" aria-disabled=${idle} @click=${click}>${label}</button>`;
}

function numberField({
  label,
  value,
  locked,
  type,
  submit,
}: NonNullable<Prompt["field"]>): TemplateResult {
  return html`<label>${label}<input
    inputmode="numeric" autocomplete="off" ?readonly=${locked} .value=${live(value)}
    @input=${({ target }: Event) => type((target as HTMLInputElement).value)}
    @keydown=${({ key }: KeyboardEvent) => key === "Enter" && !locked && submit()}
  ></label>`;
}

export const prompt = (
  { question, feedback, field, buttons }: Prompt,
  tones: Pair<Tone>,
  title: string,
): TemplateResult =>
  html`<div class="task" role="group" aria-label=${title}>
    <p class="question">${coloured(question, tones)}</p>
    <p class="feedback ${feedback.verdict}">${coloured(feedback.text, tones)}</p>
    <div class="answers">${field && numberField(field)}${buttons.map(button)}</div>
  </div>`;

export const findings = ({
  otherCauses,
  firstWrongSquare,
  final,
  replay,
}: Findings): TemplateResult =>
  html`<div class="findings">
    ${otherCauses ? html`<p class="others ${final ? "" : "unseen"}" .textContent=${otherCauses}></p>` : nothing}
    <p .textContent=${firstWrongSquare}></p>
    ${replay && html`<button @click=${replay.press}>${replay.label}</button>`}
  </div>`;
