// Words as HTML.

import type { Pair } from "../board/squares.js";
import { html, keyed, type TemplateResult } from "../lit/index.js";
import { type Phrase, spans, type Tone } from "./phrase.js";

export const coloured = (phrase: Phrase, tones: Pair<Tone>): (string | TemplateResult)[] =>
  spans(phrase, tones).map(({ text, tone }) => (tone ? html`<b class=${tone}>${text}</b>` : text));

/**
 * Page translation replaces text nodes, which a template would go on updating unseen. So words that
 * change either forbid it, or stand in this element, which is made anew whenever its text changes.
 */
export const translatable = (text: string, content: unknown = text): unknown =>
  keyed(text, html`<span translate="yes">${content}</span>`);
