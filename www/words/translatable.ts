import { html, keyed } from "../lit/index.js";

/**
 * Page translation replaces text nodes, which a template would go on updating unseen. So words that
 * change either forbid it, or stand in this element, which is made anew whenever its text changes.
 */
export const translatable = (text: string, content: unknown = text): unknown =>
  keyed(text, html`<span translate="yes">${content}</span>`);
