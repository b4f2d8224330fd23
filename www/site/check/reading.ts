// A student's text becomes the figure's `table`, or a message that says why it cannot.

import { loadEngine } from "../../engine/load.js";
import { engine } from "../../engine/slot.js";
import type { PlainTable } from "../../generated/engine.js";
import { withTable } from "../document/checking.js";
import { type Document, shownSnapshot, showsTable } from "../document/document.js";
import type { Page } from "../page.js";

/** Whether a text that was pasted on the page is a table: it has numbers that a grid has no use for. */
export function looksLikeTable(text: string): boolean {
  // The first lines may give a grid's size and its start.
  const lines = text.slice(0, 20_000).trim().split("\n");
  const cells =
    lines
      .slice(lines.length >> 1)
      .join(" ")
      .match(/-?\w+|[#.]/g) ?? [];
  const telling = cells.filter(
    (cell) => /^(-1|[2-9]|[1-9]\d*[02-9]|inf|none|null)$/i.test(cell) && !/^[01]{3,}$/.test(cell),
  );
  return telling.length > cells.length / 4;
}

export class TableReader {
  error: Error | undefined;
  /** The text and the problem that were last read, and the `table` that came of them. */
  #read: [printed: string, problem: string, table: string | undefined] | undefined;
  #busy = false;

  constructor(
    readonly page: Page,
    readonly done: () => void,
  ) {}

  get #table(): string | undefined {
    return this.page.snapshot.view.table;
  }

  /** Call it whenever the text or the board may have changed. */
  async follow(): Promise<void> {
    const { page } = this;
    const { current } = page.store;
    const { printed = "", made } = page.snapshot;
    const problem = JSON.stringify(made);
    const isRead = [printed, problem, this.#table].every(
      (part, index) => part === this.#read?.[index],
    );
    if (this.#busy || !current || isRead) return;
    this.#busy = true;
    this.error = await this.#show(printed, problem);
    this.#read = showsTable(page.document) ? [printed, problem, this.#table] : undefined;
    this.#busy = false;
    page.refresh();
    page.listener.changed();
    this.done();
  }

  async #show(printed: string, problem: string): Promise<Error | undefined> {
    const { store } = this.page;
    const layout = store.settings.board ?? { width: 0, height: 0 };
    // The user may move on while the reader loads.
    const applies = (document: Document) =>
      showsTable(document) && JSON.stringify(shownSnapshot(document).made) === problem;
    const put = (table?: string) =>
      store.go((document) =>
        applies(document) && table !== this.#table ? withTable(document, table) : undefined,
      );
    let read: PlainTable | undefined;
    try {
      if (/\S/.test(printed)) {
        await loadEngine();
        read = engine().readTable(printed, layout.width, layout.height);
      }
      await put(read?.table);
      return undefined;
    } catch (error) {
      await put().catch(() => {});
      return read?.misfit ?? (error as Error);
    }
  }
}
