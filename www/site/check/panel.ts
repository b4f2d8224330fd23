// A student's grid and their table. The figure says what is wrong with it.

import { squareName } from "../../board/names.js";
import type { Fault } from "../../generated/engine.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import { pieceName, piecePicker, takeMoves } from "../../scenes/piece/picker.js";
import { declaresMoves } from "../../scenes/piece/typed-moves.js";
import { readSettings } from "../../settings/read.js";
import { messageOf } from "../../settings/refusal.js";
import { layoutOf, pick, writeSettings } from "../../settings/schema.js";
import type { PageWords } from "../../words/en/site.js";
import { translatable } from "../../words/markup.js";
import { historyButtons, sizeFields } from "../board-controls.js";
import { checkOn, SCENE, TEST_GRID, withPrinted } from "../document/checking.js";
import { boardOf } from "../document/document.js";
import { chooseFile, readText } from "../files.js";
import { TextBox } from "../judge/text-box.js";
import type { Checker, Page } from "../page.js";
import { previewGrid } from "../text-board.js";
import { folded, group, kitOf, notice } from "../widgets.js";
import { looksLikeTable, TableReader } from "./reading.js";

const PRINTERS = {
  list: "for row in dist: print(*row)",
  // The lesson's programs keep their distances in a dict.
  dict: "for r in range(rows): print(*(dist.get((r, c), -1) for c in range(cols)))",
  cpp: "for (int r = 0; r < rows; r++, cout << '\\n') for (int c = 0; c < cols; c++) cout << dist[r][c] << ' ';",
};

/** In characters: more than the widest numbers on the largest board, and little enough to keep. */
const LONGEST_TABLE = 2_400_000;

export class TablePanel implements Checker {
  readonly #reader: TableReader;
  #pasted = false;
  readonly #box = new TextBox({
    write: (text, replaces) => this.#write(text, !replaces),
    open: (file) => this.#open(file, false),
  });

  constructor(readonly page: Page) {
    this.#reader = new TableReader(page, () => requestAnimationFrame(() => this.#reveal()));
  }

  /** What came of a paste may be out of sight: the message in a long panel, or the figure on a phone. */
  #reveal(): void {
    const outcome = this.#reader.error ? document.getElementById("table-fault") : this.page.figure;
    if (this.#pasted) outcome?.scrollIntoView({ block: "nearest" });
    this.#pasted = false;
  }

  take(source: string | File): void {
    if (typeof source !== "string") this.#open(source, true);
    else if (declaresMoves(source)) takeMoves(kitOf(this.page), source);
    else if (looksLikeTable(source)) this.#write(source, false);
    else previewGrid(this.page, source);
  }

  #write(printed: string, typing: boolean): void {
    const { page } = this;

    page.attempt("table", () => {
      if (printed.length > LONGEST_TABLE) throw new Error(page.words.check.tooLong);
      page.update((document) => withPrinted(document, printed, typing));
    });
    this.#pasted = !typing;
  }

  #open(file: File, mayBeGrid: boolean): void {
    this.page.attempt("table", async () => {
      const text = await readText(file, this.page.words);

      if (mayBeGrid && !looksLikeTable(text)) previewGrid(this.page, file);
      else this.#write(text, false);
    });
  }

  #grid(say: PageWords["check"]): TemplateResult {
    const { page } = this;
    const { state, settings } = page;
    const layout = layoutOf(settings) ?? { width: 0, height: 0 };
    const starts = settings.from ?? [];
    const isTestGrid = state.board === TEST_GRID.board && state.walls === TEST_GRID.walls;
    // The student's own moves stay, written in the test grid's axes.
    const moves = writeSettings({
      ...pick(settings, ["piece", "moves"]),
      ...readSettings(pick(TEST_GRID, ["board", "axes"])),
    });
    const useTestGrid = () =>
      page.go((document) => checkOn(document, { ...moves, ...TEST_GRID }), "grid");
    const path = boardOf(page.document, SCENE);
    const usePath = () => page.go((document) => checkOn(document, path.made), "grid");
    const copy = () => page.attempt("grid", () => page.copy("grid", page.figure.writeBoard()));
    const clearWalls = () => page.edit({ walls: undefined, table: undefined });
    const facts = say.facts(
      layout,
      starts.slice(0, 3).map((start) => squareName(start, layout)),
      starts.length,
      page.words.axesNames[layout.axes ?? "chess"],
    );
    return group(
      say.grid,
      html`<p class="hint">${translatable(facts + (isTestGrid ? say.testHint : ""))}</p>
        <div class="row">
          <button @click=${() => previewGrid(page)}>${page.words.paste}</button>
          <button @click=${isTestGrid ? copy : useTestGrid}>${translatable(isTestGrid ? page.words.copyGrid : say.testGrid)}</button>
        </div>
        ${path.own ? html`<button @click=${usePath}>${page.words.bringBoard(page.words.scenes[SCENE].tab)}</button>` : nothing}
        <div class="row sizes">
          ${sizeFields(page, { table: undefined })}
          <button ?disabled=${!state.walls} @click=${clearWalls}>${page.words.noWalls}</button>
          ${historyButtons(page)}
        </div>
        ${notice(page, "grid")}${notice(page, "size")}${notice(page, "board")}`,
    );
  }

  #table(say: PageWords["check"]): TemplateResult {
    const { page } = this;
    const { printed = "" } = page.document.histories.table.now;
    const area = this.#box.show(printed);
    area.placeholder = this.#box.held ? page.words.held(printed.length) : say.placeholder;
    area.setAttribute("aria-label", say.tableLabel);
    const { error } = this.#reader;
    const fault = error?.cause ? messageOf(error, page.words.settings) : (error?.message ?? "");
    const isOtherSize = (error?.cause as Fault | undefined)?.code === "tableSize";
    const printer = (name: keyof typeof PRINTERS) => {
      const line = PRINTERS[name];
      const label = say.printers[name];
      return html`<div class="row printer">
        <code translate="no" title=${line}>${line}</code>
        <button class="tight" aria-label=${say.copyLine(label)}
          @click=${() => page.copy("table", line)}>${say.copyShort(label)}</button>
      </div>`;
    };
    return group(
      say.table,
      html`<p class="hint">${say.printHint}</p>
        ${(["list", "dict", "cpp"] as const).map(printer)}
        ${area}
        <p id="table-fault" class="notice error" role="status" translate="no"
          .textContent=${fault + (isOtherSize ? say.rerun : "")}></p>
        ${notice(page, "table")}
        <button @click=${() => chooseFile((file) => this.#open(file, false))}>${say.openTable}</button>`,
    );
  }

  render(): TemplateResult {
    const { page } = this;
    const say = page.words.check;
    const kit = kitOf(page);
    this.#reader.follow();
    return html`${this.#grid(say)}
      ${folded("moves", say.moves, piecePicker(kit), pieceName(kit))}
      ${this.#table(say)}`;
  }
}
