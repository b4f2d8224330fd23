// Check my code: a table of distances, or a contest's input and output.

import { html, type TemplateResult } from "../../lit/index.js";
import { JudgePanel } from "../judge/panel.js";
import type { Page, Panel } from "../page.js";
import { openChecking } from "../store/checking.js";
import { segments } from "../widgets.js";
import { TablePanel } from "./panel.js";
import { checkWords } from "./words.js";

export class CheckTab implements Panel {
  readonly #panels: Record<"table" | "judge", Panel>;

  constructor(readonly page: Page) {
    this.#panels = { table: new TablePanel(page), judge: new JudgePanel(page) };
  }

  get #open(): "table" | "judge" {
    return this.page.store.state.tabling ? "table" : "judge";
  }

  take(source: string | File): void {
    this.#panels[this.#open].take(source);
  }

  render(): TemplateResult {
    const { page } = this;
    const choose = (name: string) =>
      page.go((state) => openChecking(state, name === "table"), "intro");
    return html`${segments(checkWords[page.language].modes, this.#open, choose)}${this.#panels[this.#open].render()}`;
  }
}
