// The teaching tools in the sidebar, folded away until they are wanted.

import { html, nothing } from "../../lit/index.js";

import type { Page } from "../page.js";
import { folded, notice } from "../widgets.js";
import { isSmall, worksheetLink } from "../worksheet/link.js";
import { teachControls } from "./controls.js";
import { hasBar } from "./folding.js";

export function teachSection(page: Page): unknown {
  const words = page.words.teach;
  const { board } = page.settings;
  const printable = board && isSmall(board);
  if (hasBar(page) && !printable) return nothing;
  const link = printable && worksheetLink({ ...page.state, lang: page.words.language });
  return folded(
    "teach",
    words.teach,
    html`${hasBar(page) ? nothing : html`${teachControls(page, "teach")}${notice(page, "teach")}`}
      ${printable ? html`<a class="button" target="_blank" href=${link}>${words.worksheet}</a>` : nothing}`,
  );
}
