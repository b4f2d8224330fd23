// Runs a program in Pyodide under the recorder, and reviews it in the wasm, as the page does.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import * as engine from "../../www/generated/review/engine.js";
import { projectPath } from "./data.js";
import { importSource } from "./source.js";

engine.initSync({ module: readFileSync(projectPath("www/generated/review/knightwave.wasm")) });
const recorder = await importSource("site/run/record.ts", "words/en/findings.ts");
const pyodide = await loadPyodide();
recorder.prepare(pyodide);

export const { Run } = engine;
export const { findings: words, LIMITS } = recorder;

export const record = (program, input = "", limits = {}) =>
  structuredClone(recorder.record(pyodide, program, input, { ...LIMITS, ...limits }));

/** The findings that the page shows first, with their sentences. */
export function findingsOf(run) {
  const index = run.searches().findIndex((search) => search.findings > 0);
  const review = index < 0 ? undefined : run.review(index);
  return (review ?? run).findings().map((finding) => ({
    ...finding,
    sentence: words.sentence(finding, (node) => review.name(node)),
  }));
}

/** Each `NAME.py` that the folder's `labels.json` lists, with its label and its `NAME.in`. */
export function programsIn(folder) {
  const read = (name) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : "";
  return Object.entries(JSON.parse(read("labels.json"))).map(([name, label]) => ({
    folder,
    name,
    label,
    program: read(`${name}.py`),
    input: read(`${name}.in`),
  }));
}

/** Whether the first finding is as labelled. A fault with no kind may get any finding, or none. */
export function isAsLabelled({ right, kinds }, [first]) {
  return right ? !first : kinds.length === 0 || kinds.includes(first?.kind);
}
