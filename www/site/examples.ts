// The gallery: every scene's examples.

import pages from "scenes:page";
import { html, type TemplateResult } from "lit-html";
import { SCENES } from "../scenes/registry.js";
import type { Example } from "../story/page.js";
import type { Page } from "./page.js";
import { openExample } from "./store/actions.js";
import { withTools } from "./tools-kept.js";

/** An endless scene has room only for its own examples. */
export function gallery(page: Page): TemplateResult {
  const scenes = page.scene.endless ? [page.scene] : SCENES;
  const shown = scenes.flatMap(({ name }) => pages[name]?.examples ?? []);
  const button = (example: Example) => {
    const open = () => {
      const attributes = withTools(page.state, example.attributes);
      const caption = { en: example.en[1], zh: example.zh[1] };
      const key = `example ${example.en[0]}`;
      page.go((state) => openExample(state, key, attributes, caption), "intro", "replay");
      // The caption stands over the figure, and wins where both do not fit.
      for (const part of [page.figure, document.getElementById("intro")])
        part?.scrollIntoView({ block: "nearest" });
    };
    return html`<button @click=${open}>${example[page.language][0]}</button>`;
  };
  return html`<div class="examples">${shown.map(button)}</div>`;
}
