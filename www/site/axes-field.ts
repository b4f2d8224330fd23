import type { Axes } from "../board/axes.js";
import { html, type TemplateResult } from "../lit/index.js";
import { choicesOf, menu } from "../scenes/menu.js";
import type { PageWords } from "../words/en/site.js";

export function axesField(
  words: PageWords,
  current: Axes | undefined,
  choose: (axes: Axes) => unknown,
): TemplateResult {
  const choices = menu(undefined, choicesOf(words.axesNames), current ?? "chess", choose);
  return html`<label class="field"><span>${words.axes}</span>${choices}</label>`;
}
