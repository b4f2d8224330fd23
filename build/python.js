// Pyodide, which Check my code fetches from beside the site.

import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const PYODIDE = join(root, "node_modules/pyodide");
const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/** @param {string} folder it has `worker.js` already */
export function addPython(folder) {
  for (const name of FILES) cpSync(join(PYODIDE, name), join(folder, name));
  // A server that compresses does not say how long a file is, and the progress bar must know.
  const sizes = [...FILES, "worker.js"].map((name) => [name, statSync(join(folder, name)).size]);
  writeFileSync(join(folder, "sizes.json"), JSON.stringify(Object.fromEntries(sizes)));
  const { version } = JSON.parse(readFileSync(join(PYODIDE, "package.json"), "utf8"));
  writeFileSync(
    join(folder, "NOTICE.txt"),
    `${FILES.join(", ")} are Pyodide ${version}, unchanged.
Source: https://github.com/pyodide/pyodide/tree/${version}
Licence: Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/
They contain CPython, under the licence at https://docs.python.org/3/license.html
`,
  );
}
