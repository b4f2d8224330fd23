// A labelled box for one of a draft's texts.

import { html, type TemplateResult } from "../../lit/index.js";
import type { Desk } from "../checker/desk.js";
import { readText } from "../files.js";
import { TextBox } from "../text-box.js";

export function boxOf(desk: Desk, name: string): (label: string, hint: string) => TemplateResult {
  const box = new TextBox({
    // To paste another input is an ordinary edit, and no new piece of work.
    write: (text) => desk.write({ [name]: text }, box.held),
    open: (file) =>
      desk.attempt("run", async () =>
        desk.write({ [name]: await readText(file, desk.words) }, true),
      ),
  });
  box.area.name = name;
  return (label, hint) => {
    const text = desk.text(name);
    box.show(text).placeholder = box.held ? desk.words.held(text.length) : hint;
    return html`<label class="field"><span>${label}</span>${box.area}</label>`;
  };
}
