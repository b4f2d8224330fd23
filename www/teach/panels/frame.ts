import { html, type TemplateResult } from "lit-html";

/** A titled panel. `reading` is a short value at the title's other end. */
export const panel = (
  kind: string,
  title: string,
  reading: unknown,
  content: unknown,
): TemplateResult =>
  html`<div class="panel ${kind}" role="group" aria-label=${title}>
    <p class="heading"><span class="title">${title}</span><span class="reading">${reading}</span></p>
    ${content}
  </div>`;
