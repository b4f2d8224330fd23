// A labelled box for one of a draft's texts.

import { html, type TemplateResult } from "../../lit/index.js";
import type { Desk } from "../checker/desk.js";
import type { Texts } from "../checker/drafts.js";
import { readText } from "../files.js";
import { TextBox } from "../text-box.js";

/** Where all of it is replaced, the draft's other texts become those that `anew` gives. */
export function boxOf(
  desk: Desk,
  name: string,
  anew = (): Texts => ({}),
): (label: string, hint: string) => TemplateResult {
  const box = new TextBox({
    // To paste another input is an ordinary edit, and no new piece of work.
    write: (text, replaces) => desk.write({ ...(replaces && anew()), [name]: text }, box.held),
    open: (file) =>
      desk.attempt("run", async () =>
        desk.write({ ...anew(), [name]: await readText(file, desk.words) }, true),
      ),
  });
  box.area.name = name;
  return (label, hint) => {
    const text = desk.text(name);
    // A grid must not wrap, but one long line may.
    box.area.classList.toggle("wraps", !/\n./.test(text));
    box.show(text).placeholder = box.held ? desk.words.held(text.length) : hint;
    return html`<label class="field"><span>${label}</span>${box.area}</label>`;
  };
}
