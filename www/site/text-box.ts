// A text area that also takes files, and holds a long text aside, where it costs no layout.

import { acceptDrops } from "./files.js";

export const LONGEST_SHOWN = 60_000;

export interface Edits {
  /** `replaces` says that the whole text before it is gone, and not only edited. */
  write(text: string, replaces: boolean): void;
  open(file: File): void;
}

export class TextBox {
  readonly area = Object.assign(document.createElement("textarea"), { rows: 4, spellcheck: false });
  #shown = "";

  constructor(edits: Edits) {
    const { area } = this;
    let replaces = false;
    area.addEventListener("beforeinput", () => {
      replaces = area.selectionEnd - area.selectionStart === area.value.length;
    });
    area.addEventListener("input", () => {
      this.#shown = area.value;
      edits.write(area.value, replaces);
      // Text of several lines may arrive in several events.
      replaces = false;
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
