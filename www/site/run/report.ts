// What came of one run: the search that is on show, its figure, and its findings.

import type { KnightWave } from "../../element.js";
import { MAX_SMALL_AREA } from "../../generated/limits.js";
import type { Corrections, Finding, Overview, Run } from "../../generated/review/engine.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import type { CheckerWords } from "../../words/en/checker.js";
import type { Agreement } from "../../words/en/run.js";
import { translatable } from "../../words/markup.js";
import type { Desk } from "../checker/desk.js";
import { tick } from "../widgets.js";
import { assumptions } from "./assumptions.js";
import { figureOf } from "./figure.js";
import { Played } from "./story/played.js";
import type { Audience } from "./story/story.js";

const MOST_LISTED_SEARCHES = 200;

/** The program, where it is on the page. */
export interface Listing {
  /** The step on screen has changed. */
  stepped(): void;
  reveal(line: number): void;
  /** As it was when it ran. */
  textOf(line: number): string;
}

/** Code in a sentence of ours. A user's text may have backticks too, and keeps them. */
const withCode = (text: string) =>
  text.split(/`(break)`/).map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

export class Report implements Audience {
  alongside = false;
  readonly #searches: Overview[];
  #index: number;
  #corrections: Corrections = {};
  #shown: { played: Played; figure: KnightWave } | undefined;
  #agreement: Agreement | undefined;
  #redraw = () => {};
  #chosen: Finding | undefined;
  /** The findings of a run without a search. */
  readonly beforeAnySearch: Finding[];

  /** It takes over the `run`. */
  constructor(
    readonly run: Run,
    readonly desk: Desk,
    readonly listing?: Listing,
  ) {
    this.#searches = run.searches();
    this.beforeAnySearch = run.findings();
    this.#index = Math.max(
      0,
      this.#searches.findIndex(({ findings }) => findings),
    );
    if (this.#searches.length) this.#show(true);
  }

  get words(): CheckerWords {
    return this.desk.words;
  }

  room(): number {
    return this.#shown?.figure.clientWidth ?? 0;
  }

  began(redraw: () => void, agreement: Agreement | undefined): void {
    this.#redraw = redraw;
    this.#agreement = agreement;
    this.desk.refresh();
  }

  get findings(): Finding[] {
    return this.#shown?.played.findings ?? this.beforeAnySearch;
  }

  /** Those that ran in the step on screen. */
  get lines(): number[] {
    const { played, figure } = this.#shown ?? {};
    const step = figure?.step ?? 0;
    return played && step <= played.turns ? played.review.turn(step).lines : [];
  }

  /** The line to bring into view: the first that is at fault, or else the middle of the loop. */
  get chiefLine(): number {
    const played = this.#shown?.played;
    const loop = played?.turns ? played.review.turn(1).lines : [];
    return this.findings.find(({ line }) => line)?.line ?? loop[loop.length >> 1] ?? 0;
  }

  free(): void {
    this.#close();
    this.run.free();
  }

  #close(): void {
    this.#shown?.figure.remove();
    this.#shown?.played.review.free();
    this.#shown = this.#agreement = this.#chosen = undefined;
  }

  #show(autoplay: boolean): void {
    const played = new Played(this.run.review(this.#index, this.#corrections));
    const figure = figureOf(played, this, autoplay);
    this.#close();
    this.#shown = { played, figure };
    figure.addEventListener("step", () => {
      this.listing?.stepped();
      if (!this.#chosen || figure.step === this.#chosen.turn) return;
      this.#chosen = undefined;
      this.desk.refresh();
    });
    this.listing?.reveal(this.chiefLine);
    this.desk.refresh();
  }

  #choose(finding: Finding): void {
    const figure = this.#shown?.figure;
    this.#chosen = finding;
    if (figure) figure.step = finding.turn;
    figure?.scrollIntoView({ block: "nearest" });
    this.listing?.reveal(finding.line ?? this.lines[0] ?? 0);
    this.desk.refresh();
  }

  #finding(finding: Finding): TemplateResult {
    const { words } = this;
    const played = this.#shown?.played;
    const sentence = words.findings.sentence(finding, played?.name ?? String);
    const code = finding.line && this.listing?.textOf(finding.line);
    return html`<li><button data-kind=${finding.kind} data-line=${finding.line ?? nothing}
      aria-current=${finding === this.#chosen} @click=${() => this.#choose(finding)}
      >${played ? html`<b>${words.run.step(finding.turn)}</b> ` : nothing}${translatable(sentence, withCode(sentence))}
      ${code ? html`<code class="line" translate="no" .textContent=${code}></code>` : nothing}</button></li>`;
  }

  #picker(): TemplateResult | typeof nothing {
    const say = this.words.run;
    const { length } = this.#searches;
    if (length < 2) return nothing;
    const faulty = [...this.#searches.entries()].filter(([, { findings }]) => findings);
    const listed = new Map([
      ...this.#searches.slice(0, MOST_LISTED_SEARCHES).entries(),
      ...faulty.slice(0, MOST_LISTED_SEARCHES),
    ]);
    const choose = ({ target }: Event) => {
      this.#index = Number((target as HTMLSelectElement).value);
      // A target belongs to one search.
      const { target: _, ...lasting } = this.#corrections;
      this.#corrections = lasting;
      this.#show(true);
    };
    const option = ([index, search]: [number, Overview]) =>
      html`<option value=${index} .selected=${index === this.#index} .textContent=${say.search(index + 1, length, search)}></option>`;
    return html`<select aria-label=${say.searches} @change=${choose}>${[...listed].map(option)}</select>`;
  }

  #alongside(played: Played): TemplateResult | typeof nothing {
    const { comparable, board } = played.summary;
    if (!comparable || !board || board.width * board.height > MAX_SMALL_AREA) return nothing;
    return tick(this.words.run.alongside, this.alongside, (alongside) => {
      this.alongside = alongside;
      this.#redraw();
    });
  }

  /** Moves that are no usual piece's may be the very mistake, and the right search shares them. */
  get #agrees(): boolean {
    const agreement = this.#agreement;
    const isSame = !!agreement && !agreement.wrong && !agreement.unreached;
    return isSame && !this.findings.length && !!this.#shown?.played.piece;
  }

  /** All that is said besides the findings. */
  #verdict(): string {
    const { words } = this;
    const say = words.run;
    const played = this.#shown?.played;
    if (!played) return this.findings.length ? "" : say.noQueue;
    const remarks = played.review
      .remarks()
      .map((remark) => words.findings.remark(remark, played.name));
    const agreement = this.#agreement && say.agreement(this.#agreement, this.#agrees, played.name);
    const elsewhere = this.#searches.some(
      ({ findings }, index) => findings && index !== this.#index,
    );
    const none = !this.findings.length && (elsewhere ? say.noneHere : say.none);
    return words.joined([none, agreement, ...remarks]);
  }

  render(): TemplateResult {
    const shown = this.#shown;
    const correct = (corrections: Corrections) => {
      this.#corrections = corrections;
      this.#show(false);
    };
    return html`<div class="said" role="status">
        ${this.findings.length ? html`<ol class="findings" aria-label=${this.words.run.findings}>${this.findings.map((finding) => this.#finding(finding))}</ol>` : nothing}
        <p class="verdict ${this.#agrees ? "agrees" : ""}">${translatable(this.#verdict())}</p>
      </div>
      ${shown?.figure}
      ${
        shown &&
        html`<div class="row choices">${this.#picker()}${this.#alongside(shown.played)}</div>
          ${assumptions(shown.played, this.#corrections, this.words, correct)}`
      }`;
  }
}
