// Runs a program in Pyodide under the recorder, which is the Python package beside this file.

import type { Recording } from "../../generated/review/engine.js";
import { LIMITS } from "./limits.js";
import init from "./python/__init__.py";
import callers from "./python/arguments.py";
import evidence from "./python/evidence.py";
import instrument from "./python/instrument.py";
import limits from "./python/limits.py";
import process from "./python/process.py";
import entry from "./python/record.py";
import report from "./python/report.py";
import search from "./python/search.py";
import source from "./python/source.py";
import states from "./python/states.py";
import tracker from "./python/tracker.py";
import watcher from "./python/watcher.py";

export type { Recording };
export { LIMITS };

/** The part of Pyodide that is used here. Its own types need Node's. */
export interface Pyodide {
  runPython(code: string): unknown;
  pyimport(name: string): {
    record(...values: unknown[]): { toJs(options: object): Recording; destroy(): void };
    destroy(): void;
  };
  FS: {
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    writeFile(path: string, text: string): void;
  };
}

const FILES = {
  __init__: init,
  arguments: callers,
  evidence,
  instrument,
  limits,
  process,
  record: entry,
  report,
  search,
  source,
  states,
  tracker,
  watcher,
};

/** Loads the recorder. Calling this ahead of time makes the first run quicker. */
export function prepare(pyodide: Pyodide): void {
  const folder = `${pyodide.runPython("__import__('site').getsitepackages()[0]")}/recorder`;
  if (pyodide.FS.analyzePath(folder).exists) return;
  pyodide.FS.mkdirTree(folder);
  for (const [name, text] of Object.entries(FILES))
    pyodide.FS.writeFile(`${folder}/${name}.py`, text);
  pyodide.runPython("__import__('importlib').invalidate_caches(); __import__('recorder.record')");
}

/** It calls `ended` once the program has, before the slow work on its log. */
export function record(
  pyodide: Pyodide,
  program: string,
  input: string,
  { seconds, events, printed } = LIMITS,
  ended = () => {},
): Recording {
  prepare(pyodide);
  const recorder = pyodide.pyimport("recorder.record");
  const recording = recorder.record(program, input, seconds, events, printed, ended);
  try {
    return recording.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  } finally {
    recording.destroy();
    recorder.destroy();
  }
}
