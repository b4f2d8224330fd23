// The formula's working, with the numbers filled in.

import type { Working } from "../../generated/engine.js";
import { html, type TemplateResult } from "../../lit/index.js";
import type { WorkingView } from "../../story/panel.js";
import { coloured } from "../../words/coloured.js";
import { grouped } from "../../words/phrase.js";
import type { InfiniteWords } from "./words.js";

export function workingOf(
  { differences: [x, y], bounds: [half, third] }: Working,
  moves: number,
  say: InfiniteWords,
): WorkingView {
  const bound = Math.max(half, third);
  const answer = [[`{m ${say.moves(moves)}}`]];
  const filled = [`= max(${grouped(half)}, ${grouped(third)})`, `= ${grouped(bound)}`];
  const working =
    moves > bound + 1
      ? [{ term: say.exception, lines: answer }]
      : [
          { term: say.bound, lines: [["m = max(⌈x / 2⌉, ⌈(x + y) / 3⌉)"], filled] },
          { term: say.parity(moves > bound), lines: answer },
        ];
  const differences = {
    term: say.differences,
    lines: [[`x = ${grouped(x)},`, `y = ${grouped(y)}`]],
  };
  return { kind: "working", title: say.title, reading: "", rows: [differences, ...working] };
}

export function formula({ title, rows }: WorkingView): TemplateResult {
  const part = (phrase: string, place: number) => {
    const words = coloured(phrase, ["king", "knight"]);
    return place ? html` <span>${words}</span>` : words;
  };
  return html`<div class="formula" role="group" aria-label=${title}>
    <p>${title}</p>
    <dl>
      ${rows.map(({ term, lines }) => html`<dt>${term}</dt> ${lines.map((parts) => html`<dd>${parts.map(part)}</dd> `)}`)}
    </dl>
  </div>`;
}
