// What an author may choose for a shared figure. It is folded away, since most need none of it.

import { html, nothing, type TemplateResult } from "../../lit/index.js";
import { allows } from "../../settings/clashes.js";
import { readSetting } from "../../settings/read.js";
import { HIDEABLE, type Hideable, writeSettings } from "../../settings/schema.js";
import { marksText } from "../marks-field.js";
import { numbersMenu } from "../view-controls.js";
import { group, segments, tick } from "../widgets.js";
import type { Sharing } from "./sharing.js";

/** It opens on `text`, and is then the user's, since the figure may spell what they type another way. */
function textField(
  label: string,
  text: string,
  placeholder: string,
  type: (text: string) => void,
): TemplateResult {
  return html`<label class="field"><span>${label}</span><input
    autocomplete="off" spellcheck=${!placeholder} placeholder=${placeholder} value=${text}
    @input=${({ target }: Event) => type((target as HTMLInputElement).value)}
  ></label>`;
}

function partsShown(sharing: Sharing): TemplateResult {
  const { words, way } = sharing;
  const hidden = readSetting("hide", sharing.staged) ?? [];
  const show = (part: Hideable, shown: boolean) => {
    const hide = HIDEABLE.filter((each) => (each === part ? !shown : hidden.includes(each)));
    sharing.stage({ hide: writeSettings({ hide }).hide ?? "" });
  };
  // An image has no buttons, and a counter for a slider.
  const parts = HIDEABLE.filter((part) => way !== "image" || part !== "controls").map((part) => {
    const label = words.parts[way === "image" && part === "slider" ? "counter" : part];
    return tick(label, !hidden.includes(part), (shown) => show(part, shown));
  });
  return group(words.show, html`<div class="ticks">${parts}</div>`);
}

export function options(sharing: Sharing): TemplateResult {
  const { words, staged, way, page } = sharing;
  const { fields } = words;
  const { view } = page.words;
  const caption = textField(fields.caption, staged.caption ?? "", "", (text) =>
    sharing.edit({ caption: text }, "caption"),
  );
  const marks = textField(fields.marks, marksText(page), view.example, (text) =>
    sharing.typeMarks(text),
  );
  const strip = textField(fields.strip, staged.strip ?? "", "0 1 2 3", (text) =>
    sharing.stage({ strip: text.trim() }),
  );
  const canStrip = staged.strip || allows(page.settings, { strip: [0] });
  const numbers = numbersMenu(page, (chosen) => sharing.edit({ numbers: chosen }));
  const lock = tick(words.lock, staged.tool === "none", (locked) =>
    sharing.stage({ tool: locked ? "none" : "" }),
  );
  const theme = segments(words.themes, staged.theme ?? "auto", (chosen) =>
    sharing.stage({ theme: chosen === "auto" ? "" : chosen }),
  );

  function toggle({ target }: Event): void {
    const details = target as HTMLDetailsElement;
    if (details.open && !sharing.unfolded) details.scrollIntoView({ block: "nearest" });
    sharing.unfolded = details.open;
  }

  return html`<details .open=${sharing.unfolded} @toggle=${toggle}>
    <summary>${words.customise}</summary>
    <div class="stack">
      ${partsShown(sharing)} ${caption} ${marks}
      <p class="notice error" role="status" .textContent=${sharing.marksFault ?? ""}></p>
      <div class="row">
        ${canStrip ? strip : nothing}
        <label class="field"><span>${view.numbers}</span>${numbers}</label>
      </div>
      ${way === "image" ? nothing : lock} ${group(words.theme, theme)}
    </div>
  </details>`;
}
