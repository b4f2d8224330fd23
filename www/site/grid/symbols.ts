// A menu for what each of a grid's symbols means.

import type { Choice, Role } from "../../generated/engine.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import { choicesOf, option } from "../../scenes/menu.js";
import type { PageWords } from "../../words/en/site.js";
import { translatable } from "../../words/markup.js";
import { grouped } from "../../words/phrase.js";
import { group } from "../widgets.js";

const MOST_ASKED = 8;

type Assign = (symbols: string[], role: Role) => void;

export const unknownIn = (choice: Choice | undefined): string[] =>
  (choice?.symbols ?? []).flatMap(({ symbol, role }) => (role ? [] : [symbol]));

function question(unknown: string[], say: PageWords["grid"], assign: Assign): unknown {
  if (!unknown.length) return nothing;
  const named = unknown
    .slice(0, MOST_ASKED)
    .map((symbol) => `“${symbol === " " ? say.space : symbol}”`);
  if (unknown.length > MOST_ASKED) named.push("…");
  const forAll = choicesOf(say.rest).map(
    ([role, label]) => html`<button @click=${() => assign(unknown, role)}>${label}</button>`,
  );
  return html`<div class="warning unknown-symbols">
    <p>${translatable(say.question(named))}</p>${unknown.length > 1 ? forAll : nothing}
  </div>`;
}

export function symbolFields(
  choice: Choice,
  legend: Record<string, Role>,
  say: PageWords["grid"],
  assign: Assign,
): TemplateResult {
  const unknown = unknownIn(choice);
  const menus = choice.symbols.map(({ symbol, role: guess, count }) => {
    const role = Object.hasOwn(legend, symbol) ? legend[symbol] : guess;
    const shown = symbol === " " ? html`<span role="img" aria-label=${say.space}>␣</span>` : symbol;
    const options = choicesOf(say.roles).map(([value, label]) =>
      option(value, label, value === role),
    );
    const change = ({ target }: Event) =>
      assign([symbol], (target as HTMLSelectElement).value as Role);
    return html`<label class=${role ? "" : "unknown"} title="× ${grouped(count)}"><code
      translate="no">${shown}</code><select
      ?autofocus=${symbol === unknown[0]} @change=${change}
    >${role ? nothing : option("", say.unknown, true)}${options}</select></label>`;
  });
  return group(
    say.symbols,
    html`${question(unknown, say, assign)} <div class="symbols">${menus}</div>`,
  );
}
