// The formula's working, with the numbers filled in.

import { html, type TemplateResult } from "lit-html";
import type { Working } from "../../generated/extended.js";
import { grouped } from "../../words/phrase.js";
import type { InfiniteWords } from "./words.js";

export function formula(
  { differences: [x, y], bounds: [half, third] }: Working,
  moves: number,
  say: InfiniteWords,
): TemplateResult {
  const bound = Math.max(half, third);
  const answer = html`<b class="meeting">${say.moves(moves)}</b>`;
  const working =
    moves > bound + 1
      ? html`<dt>${say.exception}</dt><dd>${answer}</dd>`
      : html`<dt>${say.bound}</dt>
        <dd>m = max(⌈x / 2⌉, ⌈(x + y) / 3⌉)</dd>
        <dd>= max(${grouped(half)}, ${grouped(third)}) <span>= ${grouped(bound)}</span></dd>
        <dt>${say.parity(moves > bound)}</dt>
        <dd>${answer}</dd>`;
  return html`<div class="formula" role="group" aria-label=${say.title}>
    <p>${say.title}</p>
    <dl>
      <dt>${say.differences}</dt>
      <dd><span>x = ${grouped(x)},</span> <span>y = ${grouped(y)}</span></dd>
      ${working}
    </dl>
  </div>`;
}
