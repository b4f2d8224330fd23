// The frame of the page's dialogs.

import { html, nothing, type TemplateResult } from "../lit/index.js";
import { sheetOf } from "../sheets.js";
import styles from "./modal.css";
import { icon } from "./widgets.js";

const CROSS = "m6 6 12 12M18 6 6 18";

document.adoptedStyleSheets.push(sheetOf(styles));

/** It is in the page until it closes, and is yet to be filled and shown. */
export function createModal(id: string, closed: () => void): HTMLDialogElement {
  const dialog = Object.assign(document.createElement("dialog"), { id });
  dialog.setAttribute("aria-labelledby", `${id}-title`);
  // The dialog's children cover it, so a press on the dialog itself is one on the backdrop.
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    closed();
    dialog.remove();
  });
  return document.body.appendChild(dialog);
}

export function modalTop(
  dialog: HTMLDialogElement,
  say: { title: string; close: string },
  buttons: unknown = nothing,
): TemplateResult {
  return html`<div class="top">
    <h2 id="${dialog.id}-title">${say.title}</h2>
    ${buttons}
    <button aria-label=${say.close} title=${say.close} @click=${() => dialog.close()}>${icon(CROSS)}</button>
  </div>`;
}
