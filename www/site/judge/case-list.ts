// One page of cases, each a button that shows it in its scene.

import { squareName } from "../../board/names.js";
import { MAX_SIDE } from "../../generated/limits.js";
import { html, type TemplateResult } from "../../lit/index.js";
import type { Attributes } from "../../settings/schema.js";
import { grouped } from "../../words/phrase.js";
import { watchCase } from "../document/checking.js";
import { showsJudge, type Visit } from "../document/document.js";
import type { Page } from "../page.js";
import { iconButton, numberField } from "../widgets.js";
import type { Answers } from "./answers.js";
import type { Comparison } from "./compare.js";
import { FORMATS } from "./formats.js";

const PAGE_SIZE = 50;

export class CaseList {
  onlyDiffering = false;
  /** The first row in view. It opens on the page of the case that was being watched. */
  #first: number;
  #refused: number | undefined;

  constructor(
    readonly page: Page,
    readonly answers: Answers,
  ) {
    this.#first = Math.floor((this.#chosen ?? 0) / PAGE_SIZE) * PAGE_SIZE;
  }

  /** Why a case cannot be drawn, if it cannot. */
  refusal(index: number): string | undefined {
    const say = this.page.words.judge;
    const { line, answer, numbers } = this.answers.at(index);
    if (answer === undefined) return say.invalid(index + 1, line);
    const sides =
      FORMATS[this.answers.format].attributes(numbers).board?.split("x").map(Number) ?? [];
    return sides.some((side) => side > MAX_SIDE)
      ? say.tooLarge(index + 1, sides.map(grouped).join("×"))
      : undefined;
  }

  /** The case that the figure shows, or the one that it cannot. */
  get #chosen(): number | undefined {
    return this.#refused ?? this.#watched?.index;
  }

  get #watched(): (Visit & { kind: "case" }) | undefined {
    const { visit } = this.page.document.histories.case.now;
    return visit?.kind === "case" ? visit : undefined;
  }

  /** Undefined for a case that cannot be drawn. */
  #visitTo(index: number): { visit: Visit; attributes: Attributes } | undefined {
    if (index >= this.answers.count || this.refusal(index)) return undefined;
    const { line, numbers } = this.answers.at(index);
    const format = FORMATS[this.answers.format];
    const [width = 0, height = 0] = numbers;
    const corner = format.countsFromOne ? squareName([0, 0], { width, height }) : undefined;
    const attributes = format.attributes(numbers);
    const name = JSON.stringify([line, attributes]);
    return { visit: { kind: "case", name, index, line, corner }, attributes };
  }

  #watch(index: number): Promise<void> {
    const { visit, attributes } = this.#visitTo(index) ?? {};
    return this.page.show((document) => watchCase(document, visit, attributes), "replay");
  }

  /** Makes the board beside the answers one of theirs: the case being watched, the first, or none. */
  async preview(): Promise<void> {
    const { index = 0, name } = this.#watched ?? {};
    if (name && name === this.#visitTo(index)?.visit.name) return;
    if (showsJudge(this.page.document) && this.#visitTo(0)) await this.#watch(0);
    else await this.page.show((document) => watchCase(document));
  }

  #choose(index: number): void {
    const refusal = this.refusal(index);
    this.#refused = refusal ? index : undefined;
    if (refusal) this.page.tell("judge", refusal, true);
    else {
      this.page.attempt("judge", () => this.#watch(index));
      this.page.showFigure();
    }
  }

  render(comparison: Comparison | undefined): TemplateResult {
    const { page, answers } = this;
    const say = page.words.judge;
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
        aria-current=${index === this.#chosen} @click=${() => this.#choose(index)}>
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
    const { page, answers } = this;
    const say = page.words.judge;
    const showFrom = (first: number) => {
      if (first <= -PAGE_SIZE || first >= total) return;
      this.#first = Math.max(first, 0);
      document.querySelector(".cases")?.scrollTo(0, 0);
      page.refresh();
    };
    const goTo = numberField(page, {
      label: say.goTo,
      value: this.#chosen === undefined ? undefined : this.#chosen + 1,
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
