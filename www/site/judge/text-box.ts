// A text area that also takes files, and holds a long text aside, where it costs no layout.

import { acceptDrops } from "../files.js";

export const LONGEST_SHOWN = 60_000;

export interface Edits {
  /** `replaces` says that the text was there to be undone to, not only typed on. */
  write(text: string, replaces: boolean): void;
  open(file: File): void;
}

export class TextBox {
  readonly area = Object.assign(document.createElement("textarea"), { rows: 4, spellcheck: false });
  #shown = "";

  constructor(edits: Edits) {
    const { area } = this;
    // The page undoes it, since a text area's own undo knows nothing of files and samples.
    area.className = "page-undo";
    let replaces = false;
    area.addEventListener("beforeinput", ({ inputType }) => {
      const selected = area.selectionEnd > area.selectionStart;
      replaces = this.held || selected || /^insertFrom/.test(inputType);
    });
    area.addEventListener("input", () => {
      this.#shown = area.value;
      edits.write(area.value, replaces);
    });
    area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = area;
      edits.write(value.slice(0, selectionStart) + text + value.slice(selectionEnd), true);
    });
    acceptDrops(area, edits.open);
  }

  get held(): boolean {
    return this.#shown.length > LONGEST_SHOWN;
  }

  show(text: string): HTMLTextAreaElement {
    if (text === this.#shown) return this.area;
    this.#shown = text;
    this.area.value = this.held ? "" : text;
    return this.area;
  }
}
