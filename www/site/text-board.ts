// Boards as text: typed, pasted, opened, dropped and copied out.

import { html, type TemplateResult } from "../lit/index.js";
import { importPart } from "../parts.js";
import { takeMoves } from "../scenes/piece/picker.js";
import { declaresMoves } from "../scenes/piece/typed-moves.js";
import { takes } from "../settings/scenes.js";
import { acceptDrops } from "./files.js";
import type { Page } from "./page.js";
import { kitOf } from "./widgets.js";

/** A link to a figure, pasted where the address bar was meant. */
const LINK = /^\s*(?:https?|file):[^\s#]*(#(?:v=\d+&|scene=|board=)\S*)\s*$/;

const loadDialog = () => importPart(() => import("./grid/dialog.js"));

/** Without a source, the dialog opens on the grid that it last had. */
export function previewGrid(page: Page, source?: string | File): Promise<boolean> {
  return page.attempt("intro", async () => {
    await (await loadDialog()).openPreview(page, source);
  });
}

function take(page: Page, source: string | File): void {
  const [, fragment] = (typeof source === "string" && LINK.exec(source)) || [];
  if (fragment) location.hash = fragment;
  else if (typeof source === "string" && declaresMoves(source) && takes(page.scene, "piece"))
    takeMoves(kitOf(page), source);
  else previewGrid(page, source);
}

export function editGraph(page: Page): Promise<boolean> {
  return page.attempt("board", async () => (await loadDialog()).openEditor(page));
}

export function copyButton(page: Page): TemplateResult {
  const copy = () => page.attempt("text", () => page.copy("text", page.figure.writeBoard()));
  return html`<button @click=${copy}>${page.words.copyGrid}</button>`;
}

export function acceptBoards(page: Page): void {
  acceptDrops(document.body, (file) => take(page, file));
  document.addEventListener("paste", ({ clipboardData, target }) => {
    if ((target as Element).closest("input, textarea, dialog")) return;
    const source = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (source) take(page, source);
  });
}
