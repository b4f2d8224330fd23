// The Share dialog. It is loaded when first asked for.

import { html, nothing, render, type TemplateResult } from "../../lit/index.js";
import { sheetOf } from "../../sheets.js";
import { translatable } from "../../words/markup.js";
import { createModal, modalTop } from "../modal.js";
import type { Page } from "../page.js";
import { PANELS } from "./panels.js";
import styles from "./share.css";
import { Sharing, type Way } from "./sharing.js";

const WAYS = Object.keys(PANELS) as Way[];

document.adoptedStyleSheets.push(sheetOf(styles));

function tabs(sharing: Sharing): TemplateResult {
  const move = (event: KeyboardEvent) => {
    const index = WAYS.indexOf(sharing.way);
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    sharing.chooseWay(WAYS.at(to % WAYS.length) as Way);
    document.getElementById(`share-${sharing.way}`)?.focus();
  };
  const tab = (way: Way) => {
    const chosen = way === sharing.way;
    return html`<button id="share-${way}" role="tab" aria-controls="share-panel"
      aria-selected=${chosen} tabindex=${chosen ? 0 : -1} ?autofocus=${chosen}
      @click=${() => sharing.chooseWay(way)}>${sharing.words.ways[way]}</button>`;
  };
  return html`<div role="tablist" aria-labelledby="share-title" @keydown=${move}>${WAYS.map(tab)}</div>`;
}

function content(sharing: Sharing, dialog: HTMLDialogElement): TemplateResult {
  const { words, way, image, status, live } = sharing;
  return html`${modalTop(dialog, words)}
    ${tabs(sharing)}
    <div id="share-panel" class="body" role="tabpanel" aria-labelledby="share-${way}">
      <div class="choices">
        <p>${translatable(words.about[way] + (live && way !== "image" ? words.previewIsLive : ""))}</p>
        ${PANELS[way](sharing)}
        <p class="notice ${status?.failed ? "error" : ""}" role="status"
          .textContent=${status?.text ?? ""}></p>
      </div>
      <div class="preview" role="group" aria-label=${words.preview}>
        ${sharing.previewing ? html`<div ?hidden=${!live}>${sharing.preview.figure}</div>` : nothing}
        ${!live && image ? html`<img src=${image} alt=${words.alt}>` : nothing}
      </div>
    </div>`;
}

export function openShare(page: Page): void {
  if (document.getElementById("share")) return;
  page.figure.pause();
  const dialog = createModal("share", () => sharing.close());
  const sharing: Sharing = new Sharing(page, () => render(content(sharing, dialog), dialog));
  sharing.draw();
  dialog.showModal();
  sharing.start();
}
