// The page's few kinds of control.

import { html, live, nothing, type TemplateResult } from "../lit/index.js";
import type { Kit, NumberField } from "../scenes/page.js";
import { tidy } from "../settings/syntax.js";
import { grouped } from "../words/phrase.js";
import type { Page } from "./page.js";

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** A button that shows an icon. An `idle` one does nothing, but keeps the focus. */
export const iconButton = (
  label: string,
  path: string,
  press: () => unknown,
  idle = false,
): TemplateResult =>
  html`<button class="tight" aria-label=${label} title=${label} aria-disabled=${idle}
    @click=${press}>${icon(path)}</button>`;

export const tick = (
  label: string,
  checked: boolean,
  change: (checked: boolean) => unknown,
): TemplateResult =>
  html`<label><input type="checkbox" .checked=${live(checked)}
    @change=${({ target }: Event) => change((target as HTMLInputElement).checked)}> ${label}</label>`;

export const group = (title: string, content: unknown): TemplateResult =>
  html`<fieldset><legend>${title}</legend>${content}</fieldset>`;

/** For work that cannot tell how far it has got. */
export const working = (say: Page["words"]["longText"], cancel: () => unknown): TemplateResult =>
  html`<div class="row working"><span role="status">${say.reading}</span>
    <progress aria-label=${say.reading}></progress>
    <button class="tight" @click=${cancel}>${say.cancel}</button></div>`;

/** A section that is opened near the bottom of the screen comes into view. */
export function reveal({ currentTarget }: Event): void {
  const section = (currentTarget as Element).parentElement as HTMLDetailsElement;
  requestAnimationFrame(() => section.open && section.scrollIntoView({ block: "nearest" }));
}

export const folded = (id: string, title: string, content: unknown, value = ""): TemplateResult =>
  html`<details id=${id}><summary @click=${reveal}>${title} <span class="value"
    .textContent=${value}></span></summary><div class="stack">${content}</div></details>`;

export function segments<Choice extends string>(
  labels: Record<Choice, string>,
  current: string,
  choose: (choice: Choice) => unknown,
): TemplateResult {
  const button = (choice: Choice) =>
    html`<button aria-pressed=${choice === current}
      @click=${() => choose(choice)}>${labels[choice]}</button>`;
  return html`<div class="segments">${(Object.keys(labels) as Choice[]).map(button)}</div>`;
}

/** A field for a whole number. One that may be negative is a text field, for the sake of phone keyboards. */
export function numberField(
  page: Pick<Page, "words" | "tell">,
  { label, value: number, area, min, max, commit, empty }: NumberField,
): TemplateResult {
  const value = String(number ?? "");
  const change = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const text = tidy(input.value).replace(/^\+|,(?=\d{3}(,|$))/g, "");
    const typed = /^-?\d+(e\+?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
    if (typed >= min && typed <= max) commit(typed);
    else if (!text && empty && !input.validity.badInput) empty.commit();
    else page.tell(area, page.words.outOfRange(label, grouped(min), grouped(max)), true);
  };
  // The figure's value must not overwrite what is being typed.
  const typing =
    document.activeElement?.parentElement?.dataset.label === label && document.activeElement;
  const shown =
    typing && (typing as HTMLInputElement).defaultValue === value
      ? (typing as HTMLInputElement).value
      : value;
  return html`<label class="field" data-label=${label}><span>${label}</span><input
    type=${min < 0 ? "text" : "number"} min=${min < 0 ? nothing : min}
    max=${min < 0 ? nothing : max} placeholder=${empty?.placeholder ?? ""} autocomplete="off"
    value=${value} .value=${live(shown)} @change=${change}></label>`;
}

/** The message for one area. The region is always there, so that screen readers notice it fill. */
export function notice({ notice }: Pick<Page, "notice">, area: string): TemplateResult {
  const shown = notice?.area === area ? notice : undefined;
  const byHand =
    shown?.uncopied &&
    html`<textarea rows="4" readonly aria-label=${shown.text} .value=${shown.uncopied}></textarea>`;
  return html`<p class="notice ${shown?.failed ? "error" : ""}" role="status"
    .textContent=${shown?.text ?? ""}></p>${byHand}`;
}

/** What a scene builds its own controls from. */
export const kitOf = (page: Page): Kit => ({
  words: page.words,
  settings: page.settings,
  edit: (changes, area) => page.edit(changes, area),
  tell: (area, text, failed) => page.tell(area, text, failed),
  editWithoutMistake: (changes, area) =>
    page.attempt(area, () => page.store.editWithoutMistake(changes)),
  borrowed: page.scene !== page.document.tab,
  past: page.document.histories[page.document.tab].past.map(({ made }) => made),
  notice: (area) => notice(page, area),
  numberField: (field) => numberField(page, field),
  group,
  folded,
  segments,
});
