import type { Pair } from "../../board/squares.js";
import { html, type TemplateResult } from "../../lit/index.js";
import type { Panel } from "../../story/panel.js";
import { coloured } from "../../words/markup.js";
import type { Tone } from "../../words/phrase.js";

export const titled = (
  { kind, title, reading }: Panel,
  tones: Pair<Tone>,
  content: unknown,
): TemplateResult =>
  html`<div class="panel ${kind}" role="group" aria-label=${title}>
    <p class="heading"><span class="title">${title}</span><span
      class="reading">${coloured(reading, tones)}</span></p>
    ${content}
  </div>`;
