// What is drawn on the board: its numbers, its axes, and marks of the user's own.

import { html, live, nothing, type TemplateResult } from "../lit/index.js";
import { menu } from "../scenes/menu.js";
import { allows } from "../settings/clashes.js";
import { hasEffect } from "../settings/resolve.js";
import { takes } from "../settings/scenes.js";
import { NUMBERS, type Numbers } from "../settings/schema.js";
import { axesField } from "./axes-field.js";
import { chooseTool } from "./board-controls.js";
import { applyMarksText, keepMarksText, marksText } from "./marks-field.js";
import type { Page } from "./page.js";
import { folded, group, kitOf, notice } from "./widgets.js";

export function numbersMenu(
  page: Page,
  choose: (numbers: Numbers | undefined) => unknown,
): TemplateResult {
  const { settings, scene } = page;
  const say = page.words.view;
  const offered = NUMBERS.filter(
    (numbers) =>
      hasEffect(scene, { name: "numbers", value: numbers }) && allows(settings, { numbers }),
  );
  return menu(
    say.numbers,
    offered.map((numbers) => [numbers, say.kinds[numbers]]),
    settings.numbers ?? "auto",
    (numbers) => choose(numbers === "auto" ? undefined : numbers),
  );
}

function markControls(page: Page): TemplateResult {
  const say = page.words.view;
  const { marks = "" } = page.state;
  const isMarking = page.tool === "mark";

  function toggle(): void {
    chooseTool(page, isMarking ? "move" : "mark");
    if (!isMarking) page.showFigure();
  }

  function clear(): void {
    keepMarksText(page, undefined);
    page.edit({ marks: undefined }, "marks");
  }

  return group(
    say.marks,
    html`<div class="row">
        <button class="tight" aria-pressed=${isMarking} @click=${toggle}>${say.mark}</button>
        <input
          aria-label=${say.marks} spellcheck="false" autocomplete="off" placeholder=${say.example}
          value=${marks} .value=${live(marksText(page))}
          @input=${({ target }: Event) => keepMarksText(page, (target as HTMLInputElement).value)}
          @change=${() => page.attempt("marks", () => applyMarksText(page))}
        >
        ${marks ? html`<button class="tight" @click=${clear}>${say.clear}</button>` : nothing}
      </div>
      ${notice(page, "marks")}
      <p class="hint">${say.how}</p>`,
  );
}

export function viewSection(page: Page): TemplateResult {
  const { words, settings } = page;
  const numbers = numbersMenu(page, (numbers) => page.edit({ numbers }, "view"));
  const axes = axesField(words, settings.axes, (axes) => page.edit({ axes }, "view"));
  return folded(
    "view",
    words.whatToShow,
    html`${page.scenePage.viewControls?.(kitOf(page))}
      <div class="row">
        <label class="field"><span>${words.view.numbers}</span>${numbers}</label>
        ${page.scene === page.document.tab && takes(page.scene, "axes") ? axes : nothing}
      </div>
      ${notice(page, "view")} ${markControls(page)}`,
  );
}
