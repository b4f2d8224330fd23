// The examples under the figure, as pictures that the build has drawn.

import { ATTRIBUTES } from "../../attributes.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import type { Example } from "../../story/example.js";
import type { Page } from "../page.js";
import { openExample } from "../store/actions.js";
import { pick, visitOf } from "../store/state.js";
import { putToolAway } from "../teach/folding.js";
import { withTools } from "../tools-kept.js";
import { EXAMPLES, PICTURE_SIZE, pictureFile } from "./examples.js";

/** When the dark picture is used, by the page's theme. */
const DARK_WHEN: Record<string, string> = { light: "not all", dark: "screen" };
const DARK_SCHEME = "screen and (prefers-color-scheme: dark)";

const keyOf = ({ name }: Example): string => `example ${name}`;

function open(page: Page, example: Example): void {
  // The panels that came with one example are not the teacher's, and do not follow to the next.
  const last = EXAMPLES.find((each) => keyOf(each) === visitOf(page.store.state)?.key);
  const own = ATTRIBUTES.filter((name) => page.state[name] !== last?.attributes[name]);
  const attributes = withTools(pick(page.state, own), example.attributes);
  const caption = { en: example.en[1], zh: example.zh[1] };
  const words = { caption, view: pick(example.attributes, ["view", "by", "numbers", "mistake"]) };
  page
    .go((state) => openExample(state, keyOf(example), attributes, words), "intro", "replay")
    .then(() => putToolAway(page));
  // The keys follow the reader up, so that Space does not open it again.
  document.getElementById("intro")?.focus({ preventScroll: true });
  scrollTo({ top: 0 });
}

function card(page: Page, example: Example): TemplateResult {
  const dark = DARK_WHEN[document.documentElement.dataset.theme ?? ""] ?? DARK_SCHEME;
  const { width, height } = PICTURE_SIZE;
  return html`<li><button @click=${() => open(page, example)}>
    <picture>
      <source media=${dark} srcset=${pictureFile(example, "dark")}>
      <img loading="lazy" alt="" width=${width} height=${height} src=${pictureFile(example, "light")}>
    </picture>
    ${example[page.language][0]}
  </button></li>`;
}

/** It waits for the figure, whose files must not queue behind its pictures. */
export function gallery(page: Page): unknown {
  if (page.store.state.judging || !page.state.scene) return nothing;
  return html`<h2>${page.words.gallery}</h2><ul>${EXAMPLES.map((example) => card(page, example))}</ul>`;
}
