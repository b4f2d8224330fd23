// A text area that also takes files, and holds a long text aside, where it costs no layout.

import { acceptDrops, readBytes } from "../files.js";

export const LONGEST_SHOWN = 60_000;

function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(bytes[1] === 0 ? "utf-16le" : encoding).decode(bytes);
}

export class TextBox {
  readonly area = Object.assign(document.createElement("textarea"), { rows: 4, spellcheck: false });
  /** A file stays bytes, so that the reader sees exactly what the command would. */
  content: string | Uint8Array = "";

  constructor(readonly changed: () => void) {
    const { area } = this;
    area.addEventListener("input", () => {
      this.content = area.value;
      changed();
    });
    area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      this.set(
        area.value.slice(0, area.selectionStart) + text + area.value.slice(area.selectionEnd),
      );
    });
    acceptDrops(area, (file) => this.open(file));
  }

  get held(): boolean {
    return this.content.length > LONGEST_SHOWN;
  }

  get text(): string {
    return typeof this.content === "string" ? this.content : decode(this.content);
  }

  set(content: string | Uint8Array): void {
    this.content = content;
    this.area.value = this.held ? "" : this.text;
    this.changed();
  }

  async open(file: File): Promise<void> {
    this.set(await readBytes(file));
  }
}
