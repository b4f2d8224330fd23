// The header's switches of language and theme.

import { html, type TemplateResult } from "../lit/index.js";
import type { PageWords } from "../words/en/site.js";
import { toggleLanguage, toggleTheme } from "./preferences.js";
import { icon } from "./widgets.js";

const HALF_MOON = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16m3-15v14m2.5-12.5v11";

/** 中文, drawn, since an English reader's machine may have no font for it. */
const CHINESE = html`<svg class="icon wide" viewBox="0 0 42 24" aria-hidden="true">
  <path d="M3 8h15v8H3zm7.5-5v18M31 3v4m-8 0h17M26 7c2 8 7 12 14 14M36 7c-2 8-7 12-13 14" />
</svg>`;

/** The page hears that the reader has `chosen`, which ends what a link asked for. */
export function switches(
  words: PageWords,
  chosen: (name: "lang" | "theme") => void,
): TemplateResult {
  const toggle = (name: "lang" | "theme", choose: () => void) => () => {
    choose();
    chosen(name);
  };
  return html`<button lang=${words.language === "zh" ? "en" : "zh-Hans"} aria-label=${words.otherLanguage}
      @click=${toggle("lang", toggleLanguage)}>${words.language === "zh" ? words.otherLanguage : CHINESE}</button>
    <button aria-label=${words.theme} title=${words.theme}
      @click=${toggle("theme", toggleTheme)}>${icon(HALF_MOON)}</button>`;
}
