// The examples under the figure, as pictures that the build has drawn.

import { html, nothing, type TemplateResult } from "../../lit/index.js";
import { sceneOf } from "../../settings/read.js";
import { ATTRIBUTES, pick } from "../../settings/schema.js";
import { type Document, snapshotOf } from "../document/document.js";
import { openVisit, withTools } from "../document/opening.js";
import {
  EXAMPLE_NAMES,
  EXAMPLES,
  type ExampleName,
  PICTURE_SIZE,
  pictureFile,
} from "../examples.js";
import type { Page } from "../page.js";
import { putToolAway } from "../teach/folding.js";

/** When the dark picture is used, by the page's theme. */
const DARK_WHEN: Record<string, string> = { light: "not all", dark: "screen" };
const DARK_SCHEME = "screen and (prefers-color-scheme: dark)";

export async function openExample(page: Page, name: ExampleName): Promise<void> {
  // The panels that came with one example are not the teacher's, and do not follow to the next.
  const {
    state,
    snapshot: { visit },
  } = page;
  const brought = visit?.kind === "example" ? EXAMPLES[visit.name].attributes : {};
  const own = ATTRIBUTES.filter((each) => state[each] !== brought[each]);
  const attributes = withTools(pick(state, own), EXAMPLES[name].attributes);
  const visiting = (document: Document) =>
    openVisit(document, sceneOf(attributes), { kind: "example", name }, snapshotOf(attributes));
  await page.go(visiting, "intro", "replay");
  putToolAway(page);
}

function open(page: Page, name: ExampleName): void {
  page.listener.leaving();
  openExample(page, name);
  // The keys follow the reader up, so that Space does not open it again.
  document.getElementById("intro")?.focus({ preventScroll: true });
  scrollTo({ top: 0 });
}

function card(page: Page, example: ExampleName): TemplateResult {
  const dark = DARK_WHEN[document.documentElement.dataset.theme ?? ""] ?? DARK_SCHEME;
  const { width, height } = PICTURE_SIZE;
  return html`<li class=${EXAMPLES[example].large ? "large" : nothing}><button @click=${() => open(page, example)}>
    <picture>
      <source media=${dark} srcset=${pictureFile(example, "dark")}>
      <img loading="lazy" alt="" width=${width} height=${height} src=${pictureFile(example, "light")}>
    </picture>
    ${page.words.examples[example].title}
  </button></li>`;
}

/** It waits for the figure, whose files must not queue behind its pictures. */
export function gallery(page: Page): unknown {
  if (!page.settings.scene) return nothing;
  return html`<h2>${page.words.gallery}</h2><ul>${EXAMPLE_NAMES.map((example) => card(page, example))}</ul>
    <p><a href="essay.html" hreflang="en">${page.words.essay}</a></p>`;
}
