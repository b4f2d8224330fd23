// What an author may choose for a shared figure. It is folded away, since most need none of it.

import { HIDEABLE, type Hideable } from "../../attributes.js";
import { html, live, nothing, type TemplateResult } from "../../lit/index.js";
import { markWords, numbersMenu } from "../view-controls.js";
import { group, segments } from "../widgets.js";
import type { Sharing } from "./sharing.js";

export const tick = (
  label: string,
  checked: boolean,
  change: (checked: boolean) => unknown,
): TemplateResult =>
  html`<label><input type="checkbox" .checked=${live(checked)} @change=${({ target }: Event) => change((target as HTMLInputElement).checked)}> ${label}</label>`;

export function options(sharing: Sharing): TemplateResult {
  const { words, attributes, way, page } = sharing;
  const hidden = HIDEABLE.filter((part) =>
    new RegExp(`${part}|all`, "i").test(attributes.hide ?? ""),
  );
  const show = (part: Hideable, shown: boolean) => {
    const parts = HIDEABLE.filter((each) => (each === part ? !shown : hidden.includes(each)));
    sharing.stage({
      hide: parts.length === HIDEABLE.length ? "all" : parts.join(" ") || undefined,
    });
  };
  const isImage = way === "image";
  const parts = HIDEABLE.filter((part) => !isImage || part !== "controls").map((part) =>
    tick(
      words.parts[isImage && part === "slider" ? "counter" : part],
      !hidden.includes(part),
      (shown) => show(part, shown),
    ),
  );
  const field = (name: "caption" | "marks" | "strip", placeholder: string) =>
    html`<label class="field"><span>${words.fields[name]}</span><input autocomplete="off" spellcheck=${name === "caption"} placeholder=${placeholder} .value=${live(attributes[name] ?? "")} @input=${({ target }: Event) => sharing.stage({ [name]: (target as HTMLInputElement).value || undefined })}></label>`;
  const say = markWords[page.language];
  const theme = segments(words.themes, attributes.theme ?? "auto", (chosen) =>
    sharing.stage({ theme: chosen === "auto" ? undefined : chosen }),
  );
  const toggle = ({ target }: Event) => {
    const details = target as HTMLDetailsElement;
    if (details.open && !sharing.unfolded) details.scrollIntoView({ block: "nearest" });
    sharing.unfolded = details.open;
  };
  const canStrip =
    attributes.strip || !(attributes.predict || attributes.panels || attributes.view === "tree");
  return html`<details .open=${sharing.unfolded} @toggle=${toggle}><summary>${words.customise}</summary><div class="stack">
      ${group(words.show, html`<div class="ticks">${parts}</div>`)}
      ${field("caption", "")}
      ${field("marks", say.example)}
      <div class="row">
        ${canStrip ? field("strip", "0 1 2 3") : nothing}
        <label class="field"><span>${say.numbers}</span>${numbersMenu(page.language, attributes, (numbers) => sharing.stage({ numbers }), !!page.scene.endless)}</label>
      </div>
      ${isImage ? nothing : tick(words.lock, attributes.tool === "none", (locked) => sharing.stage({ tool: locked ? "none" : undefined }))}
      ${group(words.theme, theme)}
    </div></details>`;
}
