// Boards as text: typed, pasted, opened, dropped and copied out.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { acceptDrops, chooseFile, readBytes } from "./files.js";
import type { Page } from "./page.js";
import { folded, notice } from "./widgets.js";

/** A text area this full would make the page sluggish. The clipboard still gets it all. */
const LONGEST_SHOWN = 300_000;

/** A link to a figure, pasted where the address bar was meant. */
const LINK = /^\s*(?:https?|file):[^\s#]*(#(?:v=\d+&|scene=|board=)\S*)\s*$/;

async function open(page: Page, source: string | File): Promise<boolean> {
  const read = async () =>
    page.figure.readBoard(typeof source === "string" ? source : await readBytes(source));
  // A pasted or dropped board is refused under the introduction, unless its own box is open.
  const place = document.querySelector("#text[open]") ? "text" : "intro";
  return page.attempt(place, () => page.store.bring(read));
}

function take(page: Page, source: string | File): void {
  const [, fragment] = (typeof source === "string" && LINK.exec(source)) || [];
  if (fragment) location.hash = fragment;
  else if (page.store.state.judging) page.judge?.take(source);
  else open(page, source);
}

export function textControls(page: Page): TemplateResult {
  const { words, store } = page;
  const { text = "", unused } = store.state.boardText ?? {};
  const write = (text: string, unused = false) => store.update({ boardText: { text, unused } });
  const type = ({ target }: Event) => write((target as HTMLTextAreaElement).value, true);
  const load = async () =>
    (await open(page, text)) && store.state.boardText?.text === text && write(text);
  const copy = () =>
    page.attempt("text", () => {
      const board = page.figure.writeBoard();
      if (board.length <= LONGEST_SHOWN && !(unused && text)) write(board);
      return page.copy("text", board);
    });
  return folded(
    "text",
    words.text,
    html`<textarea rows="4" spellcheck="false" aria-label=${words.text} placeholder=${"...#..\n..###K\nN....."} .value=${live(text)} @input=${type}></textarea>
      <div class="row">
        <button @click=${load}>${words.load}</button>
        <button @click=${() => chooseFile((file) => open(page, file))}>${words.openFile}</button>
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
