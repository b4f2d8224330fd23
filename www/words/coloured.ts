import type { Pair } from "../board/squares.js";
import { html, type TemplateResult } from "../lit/index.js";
import { type Phrase, spans, type Tone } from "./phrase.js";

export const coloured = (phrase: Phrase, tones: Pair<Tone>): (string | TemplateResult)[] =>
  spans(phrase, tones).map(({ text, tone }) => (tone ? html`<b class=${tone}>${text}</b>` : text));
