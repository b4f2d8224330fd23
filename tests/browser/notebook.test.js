// The manual's recipe for Jupyter, run as it is printed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { installed } from "../../build/installed.js";
import { settle, useBrowser } from "../support/browser.js";
import { projectPath } from "../support/data.js";

const site = useBrowser();
const skip = !installed(["python3"]) && "Python 3 is not installed";

const STAND_IN = `
import sys, types
sys.modules["IPython"] = types.ModuleType("IPython")
sys.modules["IPython.display"] = types.SimpleNamespace(HTML=str, display=print)
`;

/** Opens the outputs of the manual's cells, and of one more, with no network. */
async function notebook(lastCell) {
  const manual = readFileSync(projectPath("docs/slides.md"), "utf8");
  const cells = Array.from(manual.matchAll(/^```python\n(.*?)^```/gms), ([, cell]) => cell);
  const outputs = execFileSync("python3", ["-X", "utf8", "-"], {
    input: [STAND_IN, ...cells, lastCell].join("\n"),
    cwd: projectPath("dist"),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  assert.equal(outputs.split("</script>").length, 2, "one copy of the script");
  const page = await site.newPage({ offline: true });
  await page.setContent(`<!doctype html>${outputs}`);
  await settle(page);
  return page;
}

test("each list is a figure, and its symbols and caption stay text", { skip }, async () => {
  const caption = `"A" & <b>B</b>`;
  const page = await notebook(`figure(
    ["<i>", "..&"], legend="<=start i=wall >=target &=open .=open", piece="0,1", caption='${caption}')`);
  const figures = page.locator("knight-wave");
  const moves = await figures.evaluateAll((all) =>
    Promise.all(all.map((each) => each.ready.then(() => each.outcome.moves))),
  );
  assert.deepEqual(moves, [6, 4]);
  assert.equal(await figures.last().locator(".caption").innerText(), caption);
  assert.equal(await figures.last().locator("pre").textContent(), '["<i>", "..&"]');
});
