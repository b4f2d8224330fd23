// The preview of a pasted, dropped or opened grid. It is loaded when first asked for.

import { PROBLEM, writeAttributes } from "../../attributes.js";
import { loadEngine } from "../../engine/load.js";
import type { Choice, Preview, Role } from "../../generated/engine.js";
import { html, live, nothing, render, type TemplateResult } from "../../lit/index.js";
import { option } from "../../scenes/piece/picker.js";
import { pieceWords } from "../../scenes/piece/words.js";
import { sheetOf } from "../../sheets.js";
import { readerOf } from "../../story/page.js";
import type { Axes } from "../../words/axes.js";
import { grouped } from "../../words/phrase.js";
import { translatable } from "../../words/translatable.js";
import { axesField } from "../axes-field.js";
import { chooseFile, readText } from "../files.js";
import { createModal, modalTop } from "../modal.js";
import type { Page } from "../page.js";
import { acceptGrid } from "../store/actions.js";
import { isChecking, pick } from "../store/state.js";
import { withTools } from "../tools-kept.js";
import { group } from "../widgets.js";
import { type Asked, follow, type Given } from "./answers.js";
import styles from "./grid.css";
import { questionField } from "./question.js";
import { previewOf, type Reading, readingOf, type Settings } from "./reading.js";
import { type GridWords, gridWords } from "./words.js";

/** A text area any fuller makes typing sluggish. */
const LONGEST_EDITABLE = 60_000;
const MOST_ASKED = 8;
const PLACEHOLDER = "S..#....\n.#.#.##.\n.#...#.T";

document.adoptedStyleSheets.push(sheetOf(styles));

/** What the user said of symbols that have no guess. A problem's next sample uses them again. */
const answers = new Map<string, Role>();

const chosen = ({ target }: Event): string => (target as HTMLSelectElement).value;

class GridDialog {
  readonly #words: GridWords;
  readonly #dialog = createModal("grid", () => {});
  readonly #figure = document.createElement("knight-wave");
  #legend: Record<string, Role> = {};
  #settings: Settings = {};
  #given: Given = {};
  #preview: Preview | undefined;
  #reading: Reading | undefined;
  #error: string | undefined;
  /** Whether the page keeps the text for the next time, and follows its edits. */
  #boxed: boolean;
  /** Whether it has opened on that kept text, which a paste then replaces. */
  readonly #resumed: boolean;

  constructor(
    readonly page: Page,
    public text: string,
  ) {
    this.#words = gridWords[page.language];
    this.#boxed = this.#resumed = page.store.state.boardText?.text === text;
    if (isChecking(page.store.state))
      this.#settings.usual = { piece: page.state.piece, moves: readerOf(page.state).moves() };
    this.#figure.setAttribute("step", "0");
    this.#figure.addEventListener("change", () => {
      const [start] = readerOf(this.#figure.state).squares("from") ?? [];
      const { startless, attributes = {} } = this.#reading ?? {};
      // The figure also reports the changes that the dialog makes.
      const isMoved = String(start) !== String(readerOf(attributes).squares("from")?.[0]);
      if (startless && isMoved) this.#choose({ start });
    });
    this.#read();
    const answered = this.#unknown.flatMap((symbol) =>
      answers.has(symbol) ? [[symbol, answers.get(symbol)]] : [],
    );
    if (answered.length) {
      this.#legend = Object.fromEntries(answered);
      this.#read();
    }
    this.#dialog.showModal();
    if (this.#resumed) this.#dialog.querySelector("textarea")?.select();
  }

  get #asked(): Asked[] {
    return this.#preview ? follow(this.#preview, this.#given).asked : [];
  }

  get #choice(): Choice | undefined {
    return this.#preview && follow(this.#preview, this.#given).choice;
  }

  get #unknown(): string[] {
    return (this.#choice?.symbols ?? []).flatMap(({ symbol, role }) => (role ? [] : [symbol]));
  }

  /** After a role is refused the earlier preview stays, so that its menus can undo that. */
  #read(): void {
    try {
      this.#preview = previewOf(this.text, this.#legend);
      this.#error = undefined;
    } catch (error) {
      this.#error = this.#words.fault(error as Error);
    }
    this.#choose({});
  }

  #choose(changes: Settings): void {
    this.#settings = { ...this.#settings, ...changes };
    this.#reading = this.#choice && readingOf(this.#choice, this.#settings);
    const { attributes } = this.#reading ?? {};
    if (attributes) writeAttributes(this.#figure, attributes, PROBLEM);
    this.#draw();
  }

  #assign(symbols: string[], role: string): void {
    // An answer that gave symbols other roles must outlast the question, which a legend settles.
    const usual =
      this.#preview && follow(this.#preview, { ...this.#given, symbol: undefined }).choice;
    const answered = (this.#choice?.symbols ?? []).filter(
      (each, place) => each.role !== usual?.symbols[place]?.role,
    );
    const roles = Object.fromEntries([
      ...answered.map((each) => [each.symbol, each.role]),
      ...symbols.map((symbol) => [symbol, role]),
    ]);
    this.#legend = { ...this.#legend, ...roles };
    this.#read();
  }

  #pick(answer: Given): void {
    this.#given = { ...this.#given, ...answer };
    this.#choose({});
  }

  #type(text: string): void {
    const { store } = this.page;
    const box = store.state.boardText;
    this.#boxed ||= !(box?.unused && box.text);
    if (this.#boxed) store.update({ boardText: { text, unused: true } });
    [this.text, this.#preview] = [text, undefined];
    this.#read();
  }

  async #accept(): Promise<void> {
    const { page } = this;
    const figure = this.#figure;
    // The figure says itself what it has refused.
    const shown = await figure.ready.then(
      () => figure.state,
      () => undefined,
    );
    if (!shown || !this.#dialog.open) return;
    this.#dialog.close();
    for (const [symbol, role] of Object.entries(this.#legend)) answers.set(symbol, role);
    const attributes = withTools(page.state, pick(shown, PROBLEM));
    const accepted = await page.go((state) => acceptGrid(state, attributes), "intro", "replay");
    if (accepted && this.#boxed) page.store.update({ boardText: { text: this.text } });
    page.showFigure();
  }

  #symbols(): TemplateResult {
    const { symbols = [] } = this.#choice ?? {};
    const [words, unknown] = [this.#words, this.#unknown];
    const shown = (symbol: string) => (symbol === " " ? words.space : symbol);
    const menus = symbols.map(({ symbol, role: guess, count }) => {
      const role = Object.hasOwn(this.#legend, symbol) ? this.#legend[symbol] : guess;
      const options = Object.entries(words.roles).map(([value, label]) =>
        option(value, label, value === role),
      );
      return html`<label class=${role ? "" : "unknown"} title="× ${grouped(count)}"><code translate="no">${symbol === " " ? html`<span role="img" aria-label=${words.space}>␣</span>` : symbol}</code><select ?autofocus=${symbol === unknown[0]} @change=${(event: Event) => this.#assign([symbol], chosen(event))}>${role ? nothing : option("", words.unknown, true)}${options}</select></label>`;
    });
    const named = [
      ...unknown.slice(0, MOST_ASKED).map((symbol) => `“${shown(symbol)}”`),
      ...(unknown.length > MOST_ASKED ? ["…"] : []),
    ];
    const all = Object.entries(words.rest).map(
      ([role, label]) =>
        html`<button @click=${() => this.#assign(unknown, role)}>${label}</button>`,
    );
    return group(
      words.symbols,
      html`${unknown.length ? html`<div class="warning"><p>${translatable(words.question(named))}</p>${unknown.length > 1 ? all : nothing}</div>` : nothing}
        <div class="symbols">${menus}</div>`,
    );
  }

  #fields(reading: Reading): TemplateResult {
    const { page } = this;
    const [words, { piece: label, pieces }] = [this.#words, pieceWords[page.language]];
    const { piece } = reading.attributes ?? {};
    const pieceField = html`<label class="field"><span>${label}</span><select @change=${(event: Event) => this.#choose({ piece: chosen(event) })}>${Object.entries({ ...pieces, ...(piece && !(piece in pieces) && { [piece]: piece }) }).map(([value, name]) => option(value, name, value === piece))}</select></label>`;
    const labels = this.#asked.flatMap(({ answers }) => answers.map(({ label }) => label.message));
    const notes = [
      ...(reading.startless && reading.attributes ? [words.noStart] : []),
      ...(this.#choice?.drawing.notes ?? [])
        .filter(({ values, message }) => values.code !== "noStart" && !labels.includes(message))
        .map(words.note),
    ];
    const questions = this.#asked.map((asked) =>
      questionField(asked, this.#given, this.#settings, words, (answer) => this.#pick(answer)),
    );
    return html`${questions}${this.#symbols()}
      <div class="row">
        ${piece ? pieceField : nothing}
        ${axesField(page.words, reading.layout.axes, (axes) => this.#choose({ axes: axes as Axes }))}
      </div>
      ${notes.length ? group(words.notes, html`<ul>${notes.map((note) => html`<li>${translatable(note)}</li>`)}</ul>`) : nothing}`;
  }

  #draw(): void {
    const [words, reading, dialog, { text }] = [this.#words, this.#reading, this.#dialog, this];
    const drawn = !!reading?.attributes && !this.#error;
    const ready = drawn && !this.#unknown.length;
    const rows = this.#asked.length ? 6 : reading ? 9 : 12;
    const source = html`<textarea rows=${rows} spellcheck="false" aria-label=${words.text} placeholder=${PLACEHOLDER} ?autofocus=${!reading || this.#resumed} .value=${live(text.length > LONGEST_EDITABLE ? "" : text)} @input=${(event: Event) => this.#type(chosen(event))}></textarea>`;
    const size = reading && words.size(reading.layout.height, reading.layout.width);
    const openFile = () =>
      chooseFile((file) =>
        this.page.attempt("intro", async () =>
          openPreview(this.page, await readText(file, this.page.words)),
        ),
      );
    const problem =
      (text.length ? this.#error : undefined) ?? (reading && !drawn ? words.closed : "");
    render(
      html`${modalTop(dialog, words.title, words.close)}
        <div class="body">
          <div class="choices">
            ${reading ? nothing : html`<p>${words.kinds}</p>`}
            ${text.length > LONGEST_EDITABLE ? nothing : source}
            <p class="notice error" role="status" .textContent=${problem}></p>
            ${reading ? this.#fields(reading) : nothing}
          </div>
          ${reading ? html`<div class="preview" role="group" aria-label=${words.preview}>${drawn ? this.#figure : nothing}</div>` : nothing}
        </div>
        <div class="bottom">
          <button @click=${openFile}>${words.openFile}</button>
          <p class="hint">${size}</p>
          <button class="primary" ?autofocus=${ready && !this.#resumed} ?disabled=${!ready} @click=${() => this.#accept()}>${words.accept}</button>
        </div>`,
      dialog,
    );
  }
}

export async function openPreview(page: Page, text: string): Promise<void> {
  await loadEngine();
  // A drop takes the place of the dialog that it lands on.
  for (const open of document.querySelectorAll("dialog")) open.close();
  page.figure.pause();
  new GridDialog(page, text);
}
