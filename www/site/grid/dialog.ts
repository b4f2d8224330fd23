// The preview of a pasted, dropped or opened grid or graph. The text and its corrections are the document's.

import { sameSquare } from "../../board/squares.js";
import type { ChangeDetail } from "../../element.js";
import { loadEngine } from "../../engine/load.js";
import type { Choice, Preview, Role } from "../../generated/engine.js";
import { html, live, nothing, render, type TemplateResult } from "../../lit/index.js";
import { choicesOf, menu } from "../../scenes/menu.js";
import { writeAttributes } from "../../settings/element.js";
import { readSettings } from "../../settings/read.js";
import { messageOf } from "../../settings/refusal.js";
import { type Attributes, PROBLEM, pick } from "../../settings/schema.js";
import { sheetOf } from "../../sheets.js";
import { translatable } from "../../words/markup.js";
import { aside, isLong } from "../aside/aside.js";
import { JOBS, outcomeOf, type Previews } from "../aside/jobs.js";
import { axesField } from "../axes-field.js";
import { historyButtons } from "../board-controls.js";
import { MADE, type PastedGrid, withHistory } from "../document/document.js";
import { amended, type Direction, type History, recorded, stepped } from "../document/history.js";
import { openGrid, withTools } from "../document/opening.js";
import { chooseFile, readText } from "../files.js";
import { createModal, modalTop } from "../modal.js";
import type { Page } from "../page.js";
import { group, tick, working } from "../widgets.js";
import { type Asked, follow } from "./answers.js";
import { type GraphReading, graphReadingOf, isTextOf, type Kind, kindsOf } from "./graph.js";
import styles from "./grid.css";
import { kindField, questionField } from "./question.js";
import { type Reading, readingOf } from "./reading.js";
import { symbolFields, unknownIn } from "./symbols.js";

/** A text area any fuller makes typing sluggish. */
const LONGEST_EDITABLE = 60_000;
const PREVIEWED = [...PROBLEM, "positions"] as const;
const PLACEHOLDER = "S..#....\n.#.#.##.\n.#...#.T";

document.adoptedStyleSheets.push(sheetOf(styles));

/** Another grid starts with no corrections, and Undo brings back the one before. */
function withText(history: History<PastedGrid>, text: string): History<PastedGrid> {
  if (text === history.now.text) return history;
  return history.now.text ? recorded(history, { text }) : amended(history, { text });
}

/** What the dialog shows of one reading. */
interface View {
  fault: string;
  fields: unknown;
  size: string;
  hasPreview: boolean;
  isDrawn: boolean;
  isReady: boolean;
}

const UNDECIDED: View = {
  fault: "",
  fields: nothing,
  size: "",
  hasPreview: false,
  isDrawn: false,
  isReady: false,
};

class GridDialog {
  readonly #dialog = createModal("grid", () => this.#work?.abort());
  readonly #figure = document.createElement("knight-wave");
  /** Set while a long text is being read. */
  #work: AbortController | undefined;
  #previews: Previews | undefined;
  #preview: Preview | undefined;
  #asked: Asked[] = [];
  #choice: Choice | undefined;
  #reading: Reading | undefined;
  #error: string | undefined;
  #graph: GraphReading = {};
  #kinds: Kind[] = ["grid"];
  /** Whether the next input replaces the whole text. */
  #replacing = false;

  constructor(
    readonly page: Page,
    /** Whether it opens on the earlier text, which a paste then replaces. */
    readonly resumed: boolean,
    /** Why a file was not opened. It stands until the next change. */
    public refusal: string | undefined,
    /** The graph whose text it opens on. */
    readonly edited?: Attributes,
  ) {
    this.#figure.setAttribute("step", "0");
    this.#figure.addEventListener("change", (event) => {
      const { edited } = (event as CustomEvent<ChangeDetail>).detail;
      const { givenStart } = this.#reading ?? {};
      const [start] = readSettings(this.#figure.state, ["from"]).from ?? [];
      if (edited && givenStart && this.#kind === "grid" && !sameSquare(start, givenStart))
        this.#correct({ start });
    });
    this.#read();
    this.#dialog.showModal();
    if (resumed) this.#dialog.querySelector("textarea")?.select();
  }

  get #history(): History<PastedGrid> {
    return this.page.document.histories.grid;
  }

  /** Undefined until the user has said which of two it is. */
  get #kind(): Kind | undefined {
    const [only, other] = this.#kinds;
    // A grid that has no open square is offered, but is no reading that one could use.
    const usable = this.#reading?.attributes ? undefined : other;
    return other ? (this.#history.now.kind ?? usable) : only;
  }

  #keep(history: History<PastedGrid>): void {
    this.refusal = undefined;
    this.page.update((document) => withHistory(document, "grid", history));
  }

  #read(): void {
    const { text, legend = {}, directed = false } = this.#history.now;
    this.#work?.abort();
    this.#work = undefined;
    if (isLong(text)) this.#readAside(text, legend, directed);
    else for (const previews of JOBS.previews(text, legend, directed)) this.#take(previews);
  }

  async #readAside(...values: Parameters<typeof JOBS.previews>): Promise<void> {
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#interpret();
    try {
      for await (const previews of aside(["previews", ...values], signal)) {
        const isWaiting = !this.#previews;
        this.#take(previews);
        // The button's `autofocus` came too late.
        if (isWaiting) this.#dialog.querySelector<HTMLElement>(".primary")?.focus();
      }
    } catch (error) {
      const failure = { message: (error as Error).message, cause: undefined };
      if (!signal.aborted) this.#take({ grid: failure, graph: failure });
    }
  }

  /** After a role is refused the earlier preview stays, so that its menus can undo that. */
  #take(previews: Previews): void {
    this.#work = undefined;
    this.#previews = previews;
    try {
      this.#preview = outcomeOf(previews.grid);
      this.#error = undefined;
    } catch (error) {
      this.#error = messageOf(error as Error, this.page.words.settings);
    }
    this.#interpret();
  }

  #interpret(): void {
    const pasted = this.#history.now;
    const followed = this.#preview && follow(this.#preview, pasted.answers);
    this.#asked = followed?.asked ?? [];
    this.#choice = followed?.choice;
    this.#reading = this.#choice && readingOf(this.#choice, pasted);

    const { graph } = this.#previews ?? {};
    this.#graph = graph ? graphReadingOf(pasted, this.edited, () => outcomeOf(graph)) : {};
    const isEdit = this.edited && pasted.kind === "graph";
    this.#kinds = isEdit ? ["graph"] : kindsOf(this.#graph, !!this.#choice);
    const { attributes } = (this.#kind === "graph" ? this.#graph : this.#reading) ?? {};
    if (attributes) writeAttributes(this.#figure, attributes, PREVIEWED);
    this.#draw();
  }

  #correct(corrections: Partial<PastedGrid>): void {
    this.#keep(amended(this.#history, { ...this.#history.now, ...corrections }));
    if (corrections.legend || "directed" in corrections) this.#read();
    else this.#interpret();
  }

  #assign(symbols: string[], role: Role): void {
    const { answers, legend } = this.#history.now;
    // An answer that gave symbols other roles must outlast the question, which a legend settles.
    const unanswered =
      this.#preview && follow(this.#preview, { ...answers, symbol: undefined }).choice;
    const answered = (this.#choice?.symbols ?? []).filter(
      (each, index) => each.role !== unanswered?.symbols[index]?.role,
    );
    const roles = [
      ...answered.map((each) => [each.symbol, each.role]),
      ...symbols.map((symbol) => [symbol, role]),
    ];
    this.#correct({ legend: { ...legend, ...Object.fromEntries(roles) } });
  }

  #show(history: History<PastedGrid>): void {
    this.#keep(history);
    this.#previews = this.#preview = this.#error = undefined;
    this.#read();
  }

  #type({ target, inputType }: InputEvent): void {
    const history = this.#history;
    const text = (target as HTMLTextAreaElement).value;
    const changed = { ...history.now, text };
    // A paste over the whole text, or the first key over it, begins another grid.
    const isAnother = !history.now.text || inputType?.startsWith("insertFrom") || text.length < 2;
    if (!this.#replacing) this.#show(amended(history, changed));
    else this.#show(isAnother ? withText(history, text) : recorded(history, changed));
  }

  /** A long text never enters the text area, where laying it out would take many seconds. */
  #paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_EDITABLE) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    this.#show(withText(this.#history, text));
  }

  async #accept(): Promise<void> {
    const { page } = this;
    const figure = this.#figure;
    const kept = this.#kind === "graph" ? this.#graph.attributes : {};
    // The figure says itself what it has refused.
    const shown = await figure.ready.then(
      () => ({ ...kept, ...pick(figure.state, PREVIEWED) }),
      () => undefined,
    );
    if (!shown || !this.#dialog.open) return;
    this.#dialog.close();
    this.#keep(amended(this.#history, { ...this.#history.now, draftOf: undefined }));
    await page.go(
      (document) => openGrid(document, withTools(page.state, shown)),
      "intro",
      "replay",
    );
    page.showFigure();
  }

  #notes({ givenStart }: Reading): unknown {
    const say = this.page.words.grid;
    // A question's own answers need not be told again.
    const labels = this.#asked.flatMap(({ answers }) => answers.map(({ label }) => label.message));
    const notes = (this.#choice?.drawing.notes ?? [])
      .filter(({ values, message }) => values.code !== "noStart" && !labels.includes(message))
      .map(say.note);
    if (givenStart) notes.unshift(say.noStart);
    return this.#listed(notes);
  }

  #listed(notes: string[]): unknown {
    const items = notes.map((note) => html`<li>${translatable(note)}</li>`);
    return notes.length ? group(this.page.words.grid.notes, html`<ul>${items}</ul>`) : nothing;
  }

  #graphView(): View {
    const say = this.page.words.grid;
    const { preview, attributes, error, gone } = this.#graph;
    const { directed = false } = this.#history.now;
    const direction =
      preview?.listsEdges &&
      tick(say.directed, directed, (directed) => this.#correct({ directed }));
    return {
      fault: error
        ? messageOf(error, this.page.words.settings)
        : gone?.length
          ? say.gone(gone)
          : "",
      fields: html`${direction || nothing}${this.#listed(preview?.notes.map(say.note) ?? [])}`,
      size: preview ? say.graphSize(preview.nodes.length, preview.links.length / 4) : "",
      hasPreview: !!(preview || this.edited),
      isDrawn: !!attributes,
      isReady: !!attributes,
    };
  }

  #gridView(): View {
    const { words } = this.page;
    const say = words.grid;
    const reading = this.#reading;
    const choice = this.#choice;
    const isDrawn = !!reading?.attributes && !this.#error;
    const isKnown = !unknownIn(choice).length;
    const { error } = this.#graph;
    // A graph with a bad line may pass for a grid of strange symbols.
    const mayBeGraph =
      error && !(isDrawn && isKnown) && this.#history.now.text && this.#kinds.length < 2;
    const asGraph = mayBeGraph
      ? html`<p class="hint">${translatable(say.ifGraph(messageOf(error, words.settings)))}</p>`
      : nothing;
    return {
      fault: this.#error ?? (reading && !isDrawn && isKnown ? say.closed : ""),
      fields: html`${reading && choice ? this.#fields(reading, choice) : nothing}${asGraph}`,
      size: reading ? say.size(reading.layout.height, reading.layout.width) : "",
      hasPreview: !!reading,
      isDrawn,
      isReady: isDrawn && isKnown,
    };
  }

  #kindField(views: Record<Kind, View>): unknown {
    if (this.#kinds.length < 2) return nothing;
    const readings = this.#kinds.map((kind) => ({
      kind,
      remark: (kind === "graph" && views.graph.fault) || views[kind].size,
      attributes: (kind === "graph" ? this.#graph : this.#reading)?.attributes,
    }));
    return kindField(readings, this.#kind, this.page.words.grid, (kind) => this.#correct({ kind }));
  }

  #fields(reading: Reading, choice: Choice): TemplateResult {
    const { words } = this.page;
    const pasted = this.#history.now;
    const { piece } = reading.attributes ?? {};
    const pieces: Record<string, string> = { ...words.piece.pieces };
    if (piece) pieces[piece] ??= piece;
    const pieceMenu = menu(undefined, choicesOf(pieces), piece, (piece) =>
      this.#correct({ piece }),
    );
    const questions = this.#asked.map((asked) =>
      questionField(asked, pasted, words.grid, (answer) =>
        this.#correct({ answers: { ...pasted.answers, ...answer } }),
      ),
    );
    return html`${questions}
      ${symbolFields(choice, pasted.legend ?? {}, words.grid, (symbols, role) => this.#assign(symbols, role))}
      <div class="row">
        ${piece ? html`<label class="field"><span>${words.piece.piece}</span>${pieceMenu}</label>` : nothing}
        ${axesField(words, reading.layout.axes, (axes) => this.#correct({ axes }))}
      </div>
      ${this.#notes(reading)}`;
  }

  #textArea(): unknown {
    const { text } = this.#history.now;
    if (text.length > LONGEST_EDITABLE) return nothing;
    const isGrid = this.#kind === "grid";
    const asks = this.#kinds.length > 1 || (isGrid && this.#asked.length > 0);
    const rows = asks ? 6 : isGrid && this.#reading ? 9 : 12;
    const noteSelection = ({ target }: Event) => {
      const { selectionStart, selectionEnd, value } = target as HTMLTextAreaElement;
      this.#replacing = selectionEnd - selectionStart === value.length;
    };
    return html`<textarea
      rows=${rows} spellcheck="false" aria-label=${this.page.words.grid.text} placeholder=${PLACEHOLDER}
      ?autofocus=${!this.#kind || !(this.#reading || this.#graph.preview) || this.resumed || !!this.edited} .value=${live(text)}
      @paste=${(event: ClipboardEvent) => this.#paste(event)}
      @beforeinput=${noteSelection}
      @input=${(event: InputEvent) => this.#type(event)}
    ></textarea>`;
  }

  #earlierGrids(): unknown {
    const history = this.#history;
    if (!history.past.length && !history.future.length) return nothing;
    const go = (direction: Direction) => this.#show(stepped(history, direction) ?? history);
    return historyButtons(this.page, (direction) => !!stepped(history, direction), go);
  }

  #draw(): void {
    const { page } = this;
    const say = page.words.grid;
    const kind = this.#kind;
    const views = { grid: this.#gridView(), graph: this.#graphView() };
    const { fields, size, hasPreview, isDrawn, ...view } = kind ? views[kind] : UNDECIDED;
    const isReady = view.isReady && !this.#work;
    const progress = this.#work && working(page.words.longText, () => this.#dialog.close());
    const fault = this.refusal ?? (this.#history.now.text ? view.fault : "");
    const preview = html`<div class="preview" role="group"
      aria-label=${say.preview}>${isDrawn ? this.#figure : nothing}</div>`;
    render(
      html`${modalTop(this.#dialog, say, this.#earlierGrids())}
        <div class="body ${kind ? "" : "undecided"}">
          <div class="choices">
            ${progress ?? (hasPreview || !kind ? nothing : html`<p>${say.kinds}</p>`)}
            ${this.#textArea()}
            <p class="notice error" role="status" .textContent=${fault}></p>
            ${this.#kindField(views)} ${fields}
          </div>
          ${hasPreview ? preview : nothing}
        </div>
        <div class="bottom">
          <button @click=${() => chooseFile((file) => openPreview(page, file))}>${say.openFile}</button>
          <p class="hint">${size}</p>
          <button class="primary" ?autofocus=${isReady && !this.resumed && !this.edited} ?disabled=${!isReady}
            @click=${() => this.#accept()}>${kind === "graph" ? say.acceptGraph : say.accept}</button>
        </div>`,
      this.#dialog,
    );
  }
}

/** Without a source, or with a file that holds no text, it opens on the grid that it last had. */
export async function openPreview(page: Page, source?: string | File): Promise<void> {
  let text: string | undefined;
  let refusal: string | undefined;
  try {
    text = source instanceof File ? await readText(source, page.words) : source;
  } catch (error) {
    refusal = page.messageOf(error);
  }
  await loadEngine();
  if (text !== undefined)
    page.update((document) =>
      withHistory(document, "grid", withText(document.histories.grid, text)),
    );
  // A drop takes the place of the dialog that it lands on.
  for (const open of document.querySelectorAll("dialog")) open.close();
  page.figure.pause();
  new GridDialog(page, text === undefined && !!page.document.histories.grid.now.text, refusal);
}

/** Opens the graph on screen as text: an unfinished edit of it, or as it was pasted, or else its terms. */
export function openEditor(page: Page): void {
  const edited = pick(page.state, MADE);
  page.update((document) => {
    const pasted = document.histories.grid;
    const { now, past, future } = pasted;
    if (now.draftOf === edited.edges) return document;
    const own = [now, ...future, ...past].find((each) => isTextOf(edited.edges, each));
    const text = own ?? { text: page.figure.writeBoard() };
    const draft: PastedGrid = { ...text, kind: "graph", draftOf: edited.edges };
    return withHistory(document, "grid", (now.text ? recorded : amended)(pasted, draft));
  });
  page.figure.pause();
  new GridDialog(page, false, undefined, edited);
}
