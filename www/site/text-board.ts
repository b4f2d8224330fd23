// Boards as text: typed, pasted, opened, dropped and copied out.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { importPart } from "../parts.js";
import { takeMoves } from "../scenes/piece/picker.js";
import { declaresMoves } from "../scenes/piece/typed-moves.js";
import { acceptDrops, chooseFile, readBytes } from "./files.js";
import type { Page } from "./page.js";
import { LARGEST_SAVED } from "./store/saving.js";
import { folded, kitOf, notice } from "./widgets.js";

/** A link to a figure, pasted where the address bar was meant. */
const LINK = /^\s*(?:https?|file):[^\s#]*(#(?:v=\d+&|scene=|board=)\S*)\s*$/;

export function previewGrid(page: Page, source: string | File): Promise<boolean> {
  return page.attempt("intro", async () => {
    const [{ openPreview }, text] = await Promise.all([
      importPart(() => import("./grid/dialog.js")),
      typeof source === "string" ? source : readBytes(source),
    ]);
    await openPreview(page, text);
  });
}

function take(page: Page, source: string | File): void {
  const [, fragment] = (typeof source === "string" && LINK.exec(source)) || [];
  if (fragment) location.hash = fragment;
  else if (page.store.state.judging) page.judge?.take(source);
  else if (
    typeof source === "string" &&
    declaresMoves(source) &&
    page.scene.options.includes("piece")
  )
    takeMoves(kitOf(page), source);
  else previewGrid(page, source);
}

export function textControls(page: Page): TemplateResult {
  const { words, store } = page;
  const { text = "", unused } = store.state.boardText ?? {};
  const write = (text: string, unused = false) => store.update({ boardText: { text, unused } });
  const type = ({ target, inputType }: InputEvent) => {
    const { value } = target as HTMLTextAreaElement;
    write(value, true);
    if (inputType === "insertFromPaste" && !text.trim()) previewGrid(page, value);
  };
  const copy = () =>
    page.attempt("text", () => {
      const board = page.figure.writeBoard();
      // A text area any fuller would make the page sluggish. The clipboard still gets it all.
      if (board.length <= LARGEST_SAVED && !(unused && text)) write(board);
      return page.copy("text", board);
    });
  return folded(
    "text",
    words.text,
    html`<textarea rows="4" spellcheck="false" aria-label=${words.text} placeholder=${"S..#..\n.#.#.T\n.#...."} .value=${live(text)} @input=${type}></textarea>
      <div class="row">
        <button @click=${() => previewGrid(page, text)}>${words.load}</button>
        <button @click=${() => chooseFile((file) => previewGrid(page, file))}>${words.openFile}</button>
        <button @click=${copy}>${words.copy}</button>
      </div>
      ${notice(page, "text")}
      <p class="hint">${words.legend}</p>`,
  );
}

export function acceptBoards(page: Page): void {
  acceptDrops(document.body, (file) => take(page, file));
  document.addEventListener("paste", ({ clipboardData, target }) => {
    if ((target as Element).closest("input, textarea, dialog")) return;
    const source = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (source) take(page, source);
  });
}
