// Runs programs. It has no origin and no network, so Python's own files are handed to it.

import { LIMITS, type Pyodide, prepare, type Recording, record } from "./record.js";

export type Files = Record<string, Blob>;

export interface Request {
  program: string;
  input: string;
}

/** To the files, and then to each request. A `spent` Python should not be used again. */
export interface Reply {
  recording?: Recording;
  failure?: string;
  spent?: boolean;
}

const MOST_MEMORY = 2 ** 30;
const PAGE_BYTES = 2 ** 16;
let memory = 0;

/** A refusal reaches the program as a `MemoryError`, long before the browser would end the page. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages) {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    if (wanted > MOST_MEMORY) throw new RangeError("out of memory");
    memory = wanted;
    return grow.call(this, pages);
  };
}

async function start(files: Files): Promise<Pyodide> {
  const imported = (name: string) => import(URL.createObjectURL(files[name] as Blob));
  Object.assign(globalThis, {
    // Pyodide refuses a worker that has this. One without an origin cannot be a module.
    importScripts: undefined,
    fetch: async (address: URL | string) => {
      const file = files[String(address).replace(/.*\//, "")];
      if (!file) throw new TypeError("there is no network here");
      return new Response(file);
    },
  });
  limitMemory();
  const { loadPyodide } = await imported("pyodide.mjs");
  const pyodide: Pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule: (await imported("pyodide.asm.mjs")).default,
    jsglobals: {},
  });
  prepare(pyodide);
  return pyodide;
}

let pyodide: Pyodide | undefined;

async function answer(message: Files | Request, ended: () => void): Promise<Reply> {
  if (!pyodide) {
    pyodide = await start(message as Files);
    return {};
  }
  const { program, input } = message as Request;
  const recording = record(pyodide, program, input, LIMITS, ended);
  // Its memory never shrinks.
  return { recording, spent: memory > MOST_MEMORY / 4 };
}

addEventListener("message", ({ ports: [port] }) => {
  if (!port) return;
  port.onmessage = async ({ data }) => {
    const failed = (error: unknown): Reply => ({ failure: String(error), spent: true });
    port.postMessage(await answer(data, () => port.postMessage("ended")).catch(failed));
  };
});
