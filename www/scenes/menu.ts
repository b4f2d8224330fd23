import { html, live, nothing, type TemplateResult } from "../lit/index.js";

export const option = (value: string, label: string, selected: boolean): TemplateResult =>
  html`<option value=${value} .selected=${live(selected)}>${label}</option>`;

/** A choice of one. Inside a `<label>` it needs no name of its own. */
export function menu<Choice extends string>(
  name: string | undefined,
  choices: (readonly [Choice, label: string])[],
  current: string | undefined,
  choose: (choice: Choice) => unknown,
): TemplateResult {
  const change = ({ target }: Event) => choose((target as HTMLSelectElement).value as Choice);
  const options = choices.map(([value, label]) => option(value, label, value === current));
  return html`<select aria-label=${name ?? nothing} @change=${change}>${options}</select>`;
}

/** Labels by their values, as a menu takes them. */
export const choicesOf = <Choice extends string>(labels: Record<Choice, string>) =>
  Object.entries(labels) as [Choice, string][];
