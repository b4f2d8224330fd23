// Boards as text: typed, pasted, opened, dropped and copied out.

import { html, type TemplateResult } from "../lit/index.js";
import { importPart } from "../parts.js";
import { takeMoves } from "../scenes/piece/picker.js";
import { declaresMoves } from "../scenes/piece/typed-moves.js";
import { acceptDrops, readText } from "./files.js";
import type { Page } from "./page.js";
import { kitOf, notice } from "./widgets.js";

/** A link to a figure, pasted where the address bar was meant. */
const LINK = /^\s*(?:https?|file):[^\s#]*(#(?:v=\d+&|scene=|board=)\S*)\s*$/;

export function previewGrid(page: Page, source: string | File): Promise<boolean> {
  return page.attempt("intro", async () => {
    const [{ openPreview }, text] = await Promise.all([
      importPart(() => import("./grid/dialog.js")),
      typeof source === "string" ? source : readText(source, page.words),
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

/** The dialog opens on what was last typed in it. */
export const askForGrid = (page: Page): Promise<boolean> =>
  previewGrid(page, page.store.state.boardText?.text ?? "");

export function copyButton(page: Page): TemplateResult {
  const copy = () => page.attempt("text", () => page.copy("text", page.figure.writeBoard()));
  return html`<button @click=${copy}>${page.words.copyGrid}</button>${notice(page, "text")}`;
}

export function acceptBoards(page: Page): void {
  acceptDrops(document.body, (file) => take(page, file));
  document.addEventListener("paste", ({ clipboardData, target }) => {
    if ((target as Element).closest("input, textarea, dialog")) return;
    const source = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (source) take(page, source);
  });
}
