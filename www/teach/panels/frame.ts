import { html, type TemplateResult } from "../../lit/index.js";
import type { PanelView } from "../../story/panel.js";
import type { Story } from "../../story/story.js";
import { coloured } from "../../words/coloured.js";

export interface Panel<View extends PanelView = PanelView> {
  view(step: number): View;
  render(step: number): TemplateResult;
}

export const titled = (
  { kind, title, reading }: PanelView,
  { tones }: Story,
  content: unknown,
): TemplateResult =>
  html`<div class="panel ${kind}" role="group" aria-label=${title}>
    <p class="heading"><span class="title">${title}</span><span class="reading">${coloured(reading, tones)}</span></p>
    ${content}
  </div>`;
