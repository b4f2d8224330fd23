// One page of cases, each a button that shows it in its scene.

import { html, type TemplateResult } from "lit-html";
import { grouped } from "../../words/phrase.js";
import type { Page } from "../page.js";
import { icon, numberField } from "../widgets.js";
import type { Answers } from "./answers.js";
import type { Comparison } from "./compare.js";
import { FORMATS } from "./formats.js";
import { judgeWords } from "./words.js";

const PAGE_SIZE = 50;
const LONGEST_SIDE = 4096;

export class CaseList {
  onlyDiffering = false;
  #first = 0;
  #chosen: number | undefined;

  constructor(
    readonly page: Page,
    readonly answers: Answers,
  ) {}

  watch(index: number): void {
    const { page, answers } = this;
    const say = judgeWords[page.language];
    const { line, answer, numbers } = answers.at(index);
    const attributes = FORMATS[answers.format].attributes(numbers);
    const sides = attributes.board?.split("x").map(Number) ?? [];
    this.#chosen = index;
    if (answer === undefined) page.tell("judge", say.invalid(index + 1, line), true);
    else if (sides.some((side) => side > LONGEST_SIDE))
      page.tell("judge", say.tooLarge(index + 1, sides.map(grouped).join("×")), true);
    else {
      const caption = {
        en: judgeWords.en.caption(index + 1, line),
        zh: judgeWords.zh.caption(index + 1, line),
      };
      page.open({ ...attributes, autoplay: "" }, caption);
      page.figure.scrollIntoView({ block: "nearest" });
    }
  }

  render(comparison: Comparison | undefined): TemplateResult {
    const { page, answers } = this;
    const say = judgeWords[page.language];
    const listed =
      this.onlyDiffering && comparison?.differing.length ? comparison.differing : undefined;
    const total = listed?.length ?? answers.count;
    if (this.#first >= total) this.#first = 0;
    const shown = Array.from(
      { length: Math.min(PAGE_SIZE, total - this.#first) },
      (_, row) => listed?.[this.#first + row] ?? this.#first + row,
    );

    const row = (index: number) => {
      const { answer, numbers } = answers.at(index);
      const theirs = comparison?.theirs[index];
      const differs = comparison && answer !== undefined && theirs !== answer;
      return html`<li><button class=${differs ? "differs" : ""} aria-current=${index === this.#chosen} @click=${() => this.watch(index)}>
        <span class="number">${index + 1}</span>
        <span class="numbers">${answer === undefined ? "" : FORMATS[answers.format].summary(numbers)}</span>
        ${differs ? html`<span class="error">✗ ${say.yourAnswer(theirs?.slice(0, 24))}</span>` : ""}
        <b class=${answer === undefined ? "error" : ""}>${answer ?? "error"}</b>
      </button></li>`;
    };
    return html`<ol class="cases" aria-label=${say.cases}>${shown.map(row)}</ol>
      ${total > PAGE_SIZE ? this.#pager(total) : ""}`;
  }

  #pager(total: number): TemplateResult {
    const { page, answers } = this;
    const say = judgeWords[page.language];
    const showFrom = (first: number) => {
      if (first <= -PAGE_SIZE || first >= total) return;
      this.#first = Math.max(first, 0);
      document.querySelector(".cases")?.scrollTo(0, 0);
      page.refresh();
    };
    const goTo = numberField(page, {
      label: say.goTo,
      value: this.#chosen === undefined ? "" : String(this.#chosen + 1),
      place: "judge",
      min: 1,
      max: answers.count,
      commit: (value) => {
        const index = Math.min(Math.max(Number(value), 1), answers.count) - 1;
        [this.onlyDiffering, this.#first] = [false, index];
        this.watch(index);
      },
    });
    const last = Math.min(this.#first + PAGE_SIZE, total);
    return html`<div class="row pager">
      ${goTo}
      <span class="hint">${grouped(this.#first + 1)}–${grouped(last)} / ${grouped(total)}</span>
      <button class="tight" aria-label=${say.previous} aria-disabled=${this.#first === 0} @click=${() => showFrom(this.#first - PAGE_SIZE)}>${icon("m14.5 6-6 6 6 6")}</button>
      <button class="tight" aria-label=${say.next} aria-disabled=${last === total} @click=${() => showFrom(last)}>${icon("m9.5 6 6 6-6 6")}</button>
    </div>`;
  }
}
