// Lines to copy into a program, which print its table.

import { html, type TemplateResult } from "../../lit/index.js";
import type { Desk } from "../checker/desk.js";

const PRINTERS = {
  list: "for row in dist: print(*row)",
  // The lesson's programs keep their distances in a dict.
  dict: "for r in range(rows): print(*(dist.get((r, c), -1) for c in range(cols)))",
  cpp: "for (int r = 0; r < rows; r++, cout << '\\n') for (int c = 0; c < cols; c++) cout << dist[r][c] << ' ';",
};

export function printers(desk: Desk): TemplateResult[] {
  const say = desk.words.check;
  return (["list", "dict", "cpp"] as const).map((name) => {
    const line = PRINTERS[name];
    const label = say.printers[name];
    return html`<div class="row printer">
      <code translate="no" title=${line}>${line}</code>
      <button class="tight" aria-label=${say.copyLine(label)}
        @click=${() => desk.copy("table", line)}>${say.copyShort(label)}</button>
    </div>`;
  });
}
