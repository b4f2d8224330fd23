import { html, type TemplateResult } from "../lit/index.js";
import { option } from "../scenes/piece/picker.js";
import { AXES } from "../words/axes.js";
import type { PageWords } from "./words.js";

export const axesField = (
  words: PageWords,
  current: string | undefined,
  choose: (axes: string) => unknown,
): TemplateResult =>
  html`<label class="field"><span>${words.axes}</span><select @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>${AXES.map((axes) => option(axes, words.axesNames[axes], axes === (current ?? "chess")))}</select></label>`;
