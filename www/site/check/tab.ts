// Check my code: a table of distances, or a contest's input and output.

import { html, type TemplateResult } from "../../lit/index.js";
import { openChecker } from "../document/checking.js";
import { JudgePanel } from "../judge/panel.js";
import type { Checker, Page } from "../page.js";
import { segments } from "../widgets.js";
import { TablePanel } from "./panel.js";

export class CheckTab implements Checker {
  readonly #panels: Record<"table" | "judge", Checker>;

  constructor(readonly page: Page) {
    this.#panels = { table: new TablePanel(page), judge: new JudgePanel(page) };
  }

  get #open(): "table" | "judge" {
    return this.page.document.checker;
  }

  take(source: string | File): void {
    this.#panels[this.#open].take(source);
  }

  render(): TemplateResult {
    const { page } = this;
    const choose = (name: "table" | "judge") =>
      page.go((document) => openChecker(document, name), "intro");
    return html`${segments(page.words.check.modes, this.#open, choose)}${this.#panels[this.#open].render()}`;
  }
}
