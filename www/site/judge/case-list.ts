// One page of cases, each a button that shows it.

import { html, type TemplateResult } from "../../lit/index.js";
import { grouped } from "../../words/phrase.js";
import type { Desk } from "../checker/desk.js";
import { iconButton, numberField } from "../widgets.js";
import type { Answers } from "./answers.js";
import type { Comparison } from "./compare.js";
import { FORMATS } from "./formats.js";

const PAGE_SIZE = 50;

export class CaseList {
  onlyDiffering = false;
  /** The case that is shown. */
  chosen = 0;
  /** The first row in view. */
  #first = 0;

  constructor(
    readonly desk: Desk,
    readonly answers: Answers,
  ) {}

  #choose(index: number): void {
    this.chosen = index;
    this.desk.notice = undefined;
    this.desk.refresh();
    // On a phone it is under the list.
    requestAnimationFrame(() =>
      document.getElementById("result")?.scrollIntoView({ block: "nearest" }),
    );
  }

  render(comparison: Comparison | undefined): TemplateResult {
    const { desk, answers } = this;
    const say = desk.words.judge;
    const listed =
      this.onlyDiffering && comparison?.differing.length ? comparison.differing : undefined;
    const total = listed?.length ?? answers.count;
    if (this.#first >= total && answers.done) this.#first = 0;
    const shown = Array.from(
      { length: Math.max(0, Math.min(PAGE_SIZE, total - this.#first)) },
      (_, row) => listed?.[this.#first + row] ?? this.#first + row,
    );

    const row = (index: number) => {
      const { answer, numbers } = answers.at(index);
      const theirs = comparison?.theirs[index];
      const differs = comparison && answer !== undefined && theirs !== answer;
      return html`<li><button class=${differs ? "differs" : ""}
        aria-current=${index === this.chosen} @click=${() => this.#choose(index)}>
        <span class="number">${index + 1}</span>
        <span class="numbers">${answer === undefined ? "" : FORMATS[answers.format].summary(numbers)}</span>
        ${differs ? html`<span class="error">✗ ${say.yourAnswer(theirs?.slice(0, 24))}</span>` : ""}
        <b class=${answer === undefined ? "error" : ""}>${answer ?? "error"}</b>
      </button></li>`;
    };
    return html`<ol class="cases" translate="no" aria-label=${say.cases}>${shown.map(row)}</ol>
      ${total > PAGE_SIZE ? this.#pager(total) : ""}`;
  }

  #pager(total: number): TemplateResult {
    const { desk, answers } = this;
    const say = desk.words.judge;
    const showFrom = (first: number) => {
      if (first <= -PAGE_SIZE || first >= total) return;
      this.#first = Math.max(first, 0);
      document.querySelector(".cases")?.scrollTo(0, 0);
      desk.refresh();
    };
    const goTo = numberField(desk, {
      label: say.goTo,
      value: this.chosen + 1,
      area: "judge",
      min: 1,
      max: answers.count,
      commit: (value) => {
        const index = value - 1;
        this.onlyDiffering = false;
        this.#first = index;
        this.#choose(index);
      },
    });
    const last = Math.min(this.#first + PAGE_SIZE, total);
    return html`<div class="row pager">
      ${goTo}
      <span class="hint"
        translate="no">${grouped(this.#first + 1)}–${grouped(last)} / ${grouped(total)}</span>
      ${iconButton(say.previous, "m14.5 6-6 6 6 6", () => showFrom(this.#first - PAGE_SIZE), this.#first === 0)}
      ${iconButton(say.next, "m9.5 6 6 6-6 6", () => showFrom(last), last === total)}
    </div>`;
  }
}
