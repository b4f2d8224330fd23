import { html, type TemplateResult } from "../../lit/index.js";
import type { WorkingPanel } from "../../story/panel.js";
import { coloured } from "../../words/markup.js";

/** A line breaks only between its parts. */
function part(phrase: string, index: number): unknown {
  const words = coloured(phrase, ["king", "knight"]);
  return index ? html` <span>${words}</span>` : words;
}

export function working({ title, rows }: WorkingPanel): TemplateResult {
  const terms = rows.map(
    ({ term, lines }) =>
      html`<dt>${term}</dt> ${lines.map((parts) => html`<dd>${parts.map(part)}</dd> `)}`,
  );
  return html`<div class="formula" role="group" aria-label=${title}>
    <p>${title}</p>
    <dl>${terms}</dl>
  </div>`;
}
