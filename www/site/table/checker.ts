// A student's grid and their table. The figure says what is wrong with it.

import type { ChangeDetail } from "../../element.js";
import { loadEngine } from "../../engine/load.js";
import type { Fault, Role } from "../../generated/engine.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import { type PieceKit, pieceName, piecePicker, takeMoves } from "../../scenes/piece/picker.js";
import { declaresMoves } from "../../scenes/piece/typed-moves.js";
import { writeAttributes } from "../../settings/element.js";
import { linksTable, readFragment, writeFragment } from "../../settings/link.js";
import { readSetting, readSettings, withSample } from "../../settings/read.js";
import { messageOf } from "../../settings/refusal.js";
import {
  type Attributes,
  FIGURE,
  POSITION,
  PROBLEM,
  pick,
  writeChanges,
  writeSettings,
} from "../../settings/schema.js";
import { translatable } from "../../words/markup.js";
import type { Checker, Desk } from "../checker/desk.js";
import { chooseFile, readText } from "../files.js";
import { symbolFields } from "../grid/symbols.js";
import { TextBox } from "../text-box.js";
import { folded, group, notice, numberField } from "../widgets.js";
import { printers } from "./printers.js";
import {
  looksLikeTable,
  marksStart,
  type Problem,
  problemOf,
  settingsIn,
  type TableTexts,
  TEST_GRID,
  waiting,
} from "./problem.js";

type Box = "grid" | "printed";
/** A problem, with the texts that it came of. */
type Read = Problem & { texts?: TableTexts };

const TEST = { settings: writeFragment({ ...TEST_GRID, piece: "0,1" }) };
const SHOWN = [...FIGURE, ...POSITION, "autoplay", "loop"] as const;
/** In characters: more than the widest numbers on the largest board. */
const LONGEST_TEXT = 2_400_000;

export class TableChecker implements Checker {
  readonly #figure = document.createElement("knight-wave");
  readonly #boxes = { grid: this.#box("grid"), printed: this.#box("printed") };
  #engine: "loading" | "ready" | undefined;
  #read: Read = {};
  /** What the figure last showed. */
  #shown: { state: Attributes; grid: string } | undefined;
  /** A link or a paste is for its verdict, which a phone has under the form. */
  #reveals = false;

  constructor(readonly desk: Desk) {
    const figure = this.#figure;
    figure.addEventListener("change", (event) => {
      const { edited } = (event as CustomEvent<ChangeDetail>).detail;
      if (edited) this.#set(edited);
    });
    figure.addEventListener("error", ({ error }) => this.#refused(error));
  }

  /** The board is tried without its table, to learn which of them is at fault. */
  #refused(error: Error): void {
    const { attributes } = this.#read;
    if (attributes?.table)
      this.#show({ ...this.#read, attributes: waiting(attributes), tableFault: error });
    else this.#read.gridFault = error;
    this.desk.refresh();
  }

  examples() {
    return { test: { title: this.desk.words.check.testGrid, texts: TEST } };
  }

  titleOf({ printed, grid = "" }: TableTexts): string {
    return (
      (printed || grid)
        .slice(0, 200)
        .trim()
        .replace(/\s*\n\s*/g, " / ") || "…"
    );
  }

  linked(fragment: string) {
    if (!linksTable(fragment)) return undefined;
    const { table = "", ...others } = readFragment(fragment);
    const settings = pick(others, SHOWN);
    // It throws for a value that is refused.
    readSettings(withSample(settings));
    this.#reveals = true;
    return { settings: writeFragment(settings), printed: table.replaceAll(";", "\n") };
  }

  take(text: string): void {
    if (this.#figure.isConnected && declaresMoves(text)) takeMoves(this.#kit(), text);
    else this.#write(looksLikeTable(text) ? "printed" : "grid", text, true);
    this.#reveals = true;
  }

  opened(): void {
    this.#read = {};
    this.#shown = undefined;
  }

  get #texts(): TableTexts {
    return this.desk.drafts.texts;
  }

  #drawnGrid(): string {
    try {
      return this.#figure.writeBoard();
    } catch {
      // A start on a target has no letter.
      return "";
    }
  }

  #box(name: Box): TextBox {
    return new TextBox({
      write: (text, replaces) => this.#write(name, text, replaces),
      open: (file) => this.#open(file, (text) => this.#write(name, text, true)),
    });
  }

  #open(file: File, take: (text: string) => void): void {
    this.desk.attempt("table", async () => take(await readText(file, this.desk.words)));
  }

  /** A link's step, marks and caption were for the texts that it came with. */
  #settingsWith(changes: Attributes = {}): string {
    return writeFragment(pick({ ...settingsIn(this.#texts), ...changes }, [...PROBLEM, "legend"]));
  }

  #set(changes: Attributes): void {
    this.desk.write({ settings: this.#settingsWith(changes) });
  }

  #write(name: Box, text: string, replaces: boolean): void {
    const { desk } = this;
    if (text.length > LONGEST_TEXT) desk.tell("table", desk.words.check.tooLong, true);
    else if (name === "grid") this.#writeGrid(text, replaces);
    else desk.write({ printed: text, settings: this.#settingsWith() }, replaces && this.#hasTable);
  }

  get #hasTable(): boolean {
    return /\S/.test(this.#texts.printed ?? "");
  }

  /** The piece stays. So does a start that was chosen, while the grid is edited and marks none. */
  #writeGrid(grid: string, replaces: boolean): void {
    const old = settingsIn(this.#texts);
    const wasDrawn = this.#texts.grid === undefined;
    const { piece, moves, axes = "chess" } = (wasDrawn && this.#shown?.state) || old;
    const settings = writeFragment({
      // Moves are written in their axes.
      axes: replaces && !moves ? "row-col" : axes,
      piece,
      moves,
      ...(!replaces && { legend: old.legend }),
      ...(!replaces && !wasDrawn && !marksStart(grid) && { from: old.from }),
    });
    this.desk.write({ grid, settings }, replaces);
  }

  /** Reads the texts if they have changed, and gives the figure what they say. */
  #problem(): Problem {
    const { desk } = this;
    const texts = this.#texts;
    if (!this.#engine) {
      this.#engine = "loading";
      const ready = () => {
        this.#engine = "ready";
        desk.refresh();
      };
      loadEngine().then(ready, (error: Error) => desk.tell("table", error.message, true));
    }
    if (this.#engine === "ready" && this.#read.texts !== texts)
      this.#show({ ...problemOf(texts), texts });
    return this.#read;
  }

  #show(read: Read): void {
    this.#read = read;
    if (!read.attributes) return;
    writeAttributes(this.#figure, read.attributes, SHOWN);
    customElements
      .whenDefined("knight-wave")
      .then(() => this.#figure.ready)
      .then(
        () => this.#drawn(),
        // Its `error` event says why.
        () => {},
      );
  }

  #drawn(): void {
    const figure = this.#figure;
    this.#shown = { state: figure.state, grid: this.#drawnGrid() };
    if (this.#reveals && figure.state.table)
      requestAnimationFrame(() => figure.scrollIntoView({ block: "nearest" }));
    this.#reveals = false;
    this.desk.refresh();
  }

  /** The figure's `change` event brings an edit into the draft. */
  async #edit(changes: Parameters<PieceKit["edit"]>[0]): Promise<boolean> {
    await this.desk.attempt("piece", async () => {
      await this.#figure.ready;
      const now = readSettings(this.#figure.state);
      await this.#figure.edit(
        writeChanges(now, typeof changes === "function" ? changes(now) : changes),
      );
    });
    return !this.desk.notice?.failed;
  }

  #kit(): PieceKit {
    const { desk } = this;
    return {
      words: desk.words,
      settings: readSettings(this.#shown?.state ?? {}),
      edit: (changes) => this.#edit(changes),
      tell: (area, text, failed) => desk.tell(area, text, failed),
      notice: (area) => notice(desk, area),
      numberField: (field) => numberField(desk, field),
    };
  }

  #fault(error: Error | undefined): TemplateResult {
    const { words } = this.desk;
    const message = error?.cause ? messageOf(error, words.settings) : (error?.message ?? "");
    const isOtherSize = (error?.cause as Fault | undefined)?.code === "tableSize";
    return html`<p class="notice error" role="status" translate="no"
      .textContent=${message + (isOtherSize ? words.check.rerun : "")}></p>`;
  }

  #symbols({ choice }: Problem): unknown {
    if (!choice) return nothing;
    const legend = readSetting("legend", settingsIn(this.#texts)) ?? {};
    const assign = (symbols: string[], role: Role) => {
      const roles = Object.fromEntries(symbols.map((symbol) => [symbol, role]));
      this.#set(writeSettings({ legend: { ...legend, ...roles } }));
    };
    return symbolFields(choice, legend, this.desk.words.grid, assign);
  }

  #start(attributes: Attributes): TemplateResult {
    const { words } = this.desk;
    const { from = this.#shown?.state.from ?? "" } = attributes;
    const axes = words.axesNames[readSetting("axes", attributes) ?? "chess"];
    const move = ({ target }: Event) =>
      this.#set({ from: (target as HTMLInputElement).value.trim() || undefined });
    return html`<label class="row start">
      <span>${words.check.start(axes)}</span><input autocomplete="off" .value=${from} @change=${move}>
    </label>`;
  }

  #piece(): TemplateResult {
    const kit = this.#kit();
    return folded("piece", kit.words.piece.piece, piecePicker(kit), pieceName(kit));
  }

  #area(name: Box, text: string, label: string, hint: string): HTMLTextAreaElement {
    const box = this.#boxes[name];
    const area = box.show(text);
    area.placeholder = box.held ? this.desk.words.held(text.length) : hint;
    area.setAttribute("aria-label", label);
    return area;
  }

  form(): TemplateResult {
    const { desk } = this;
    const say = desk.words.check;
    const problem = this.#problem();
    const { grid = this.#shown?.grid ?? "", printed = "" } = this.#texts;
    const copyLink = () =>
      desk.copy("table", new URL(`#${writeFragment(this.#figure.state)}`, location.href).href);
    const open = () => chooseFile((file) => this.#open(file, (text) => this.take(text)));
    const gridBox = this.#area("grid", grid, say.gridLabel, say.gridHint);
    const tableBox = this.#area("printed", printed, say.tableLabel, say.tableHint);
    return html`<div class="row boxes">${group(say.grid, gridBox)}${group(say.table, tableBox)}</div>
      ${this.#fault(problem.gridFault ?? problem.tableFault)}
      ${this.#symbols(problem)}
      ${problem.attributes ? this.#start(problem.attributes) : nothing}
      ${this.#shown && problem.attributes && !problem.gridFault ? this.#piece() : nothing}
      <p class="hint">${translatable(say.printHint)}</p>
      ${printers(desk)}
      <div class="row">
        <button @click=${open}>${desk.words.grid.openFile}</button>
        <button ?disabled=${!problem.attributes?.table} @click=${copyLink}>${say.copyLink}</button>
      </div>
      ${notice(desk, "table")}`;
  }

  result(): TemplateResult {
    const { attributes, gridFault } = this.#problem();
    if (!attributes || gridFault) return html``;
    const say = this.desk.words.check;
    const further = html`<p class="hint">${say.limit} <a href="#mode=python">${say.runIt}</a></p>`;
    return html`${this.#figure}${attributes.table ? further : nothing}`;
  }
}
