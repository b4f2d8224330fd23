// Boards as text: typed, pasted, opened, dropped and copied out.

import { html, type TemplateResult } from "lit-html";
import { acceptDrops, chooseFile, readBytes } from "./files.js";
import type { Page } from "./page.js";
import { folded, notice } from "./widgets.js";

/** A text area this full would make the page sluggish. The clipboard still gets it all. */
const LONGEST_SHOWN = 300_000;

const textArea = () => document.querySelector<HTMLTextAreaElement>("#text textarea");

async function open(page: Page, source: string | File): Promise<void> {
  if (page.store.state.judging) return page.judge?.take(source);
  const read = () =>
    page.store.bring(async () =>
      page.figure.readBoard(typeof source === "string" ? source : await readBytes(source)),
    );
  // A pasted or dropped board is refused under the introduction, where it cannot be missed.
  await page.attempt(document.querySelector("#text[open]") ? "text" : "intro", read);
}

export function textControls(page: Page): TemplateResult {
  const { words } = page;
  const copy = () =>
    page.attempt("text", () => {
      const [text, area] = [page.figure.writeBoard(), textArea()];
      if (area && text.length <= LONGEST_SHOWN) area.value = text;
      return page.copy("text", text);
    });
  return folded(
    "text",
    words.text,
    html`<textarea rows="4" spellcheck="false" aria-label=${words.text} placeholder=${"...#..\n..###K\nN....."}></textarea>
      <div class="row">
        <button @click=${() => open(page, textArea()?.value ?? "")}>${words.load}</button>
        <button @click=${() => chooseFile((file) => open(page, file))}>${words.openFile}</button>
        <button @click=${copy}>${words.copy}</button>
      </div>
      ${notice(page, "text")}
      <p class="hint">${words.legend}</p>`,
  );
}

export function acceptBoards(page: Page): void {
  acceptDrops(document.body, (file) => open(page, file));
  document.addEventListener("paste", ({ clipboardData, target }) => {
    if ((target as Element).closest("input, textarea, dialog")) return;
    const source = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (source) open(page, source);
  });
}
