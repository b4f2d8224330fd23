// Every tool on awkward boards, at every step.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { figure } from "../support/figure.js";

const browser = useBrowser();

const BOARDS = {
  "one square": ["1", "a1", "a1"],
  "one row": ["4x1", "a1", "d1"],
  "the first shut in": ["3", "b2", "a1"],
  "the second shut in": ["3", "a1", "b2"],
  "out of step": ["4x3", "a2", "a3", "b1-b3"],
  "walled apart": ["6x3", "a1", "f3", "c1-d3"],
};
const TOOLS = [
  ...["layer", "square"].flatMap((by) => [{ by }, { by, predict: "meeting" }]),
  { predict: "layer" },
  { predict: "square" },
];
const SEARCHES = [
  ...[{ scene: "rescue" }, { scene: "rescue", view: "exact", lang: "zh" }],
  ...["one-way", "two-way", "compare"].map((search) => ({ scene: "path", search })),
];
const TELLINGS = [
  ...SEARCHES.flatMap((search) => TOOLS.map((tool) => ({ ...search, ...tool }))),
  ...["touch", "alternate", "stack"].map((mistake) => ({ mistake })),
];

for (const [name, [board, first, second, walls = ""]] of Object.entries(BOARDS)) {
  test(`${name}: every step has words, a lit line and working buttons`, async () => {
    const page = await browser.post("<knight-wave></knight-wave>", { reducedMotion: "reduce" });
    const problem = { board, walls, king: first, knight: second, from: first, to: second };
    const { faults, clicks } = await figure(page).evaluate(
      async (element, cases) => {
        const root = element.shadowRoot;
        const found = [];
        let clicks = 0;
        for (const values of cases) {
          for (const attribute of element.getAttributeNames()) element.removeAttribute(attribute);
          for (const entry of Object.entries(values)) element.setAttribute(...entry);
          await element.ready;
          for (let step = 0; step <= element.steps; step++) {
            element.step = step;
            const sound =
              root.querySelector(".code [aria-current]") &&
              root.querySelector(".sentence").textContent;
            const button = [...root.querySelectorAll(".answers button")].at(-1);
            button?.click();
            if (button) clicks++;
            if (!sound || /undefined|NaN|Infinity|\{[01m] /.test(root.innerHTML))
              found.push({ ...values, step });
          }
        }
        return { faults: found, clicks };
      },
      TELLINGS.map((telling) => ({ ...problem, ...telling, panels: "queue code chart" })),
    );
    assert.deepEqual(faults, []);
    assert.ok(clicks > 0);
  });
}
