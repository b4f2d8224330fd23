// The wasm reads a text in one call, which cannot be sliced. So a page has a long text read in a worker.

import { loadEngine } from "../../engine/load.js";
import { yieldToPage } from "../../timing.js";
import { type Attempt, begin, type Order, outcomeOf, type Part } from "./jobs.js";

/** In characters. A text up to this is read in about the time that a worker takes to start. */
const LONGEST_READ_HERE = 200_000;

export const isLong = (text: string): boolean => text.length > LONGEST_READ_HERE;

type Reply = Attempt<IteratorResult<unknown>>;

function startWorker(): Worker | undefined {
  // A file's page and a sandboxed frame have no origin to load one from.
  if (!globalThis.Worker || origin === "null" || location.protocol === "file:") return undefined;
  return new Worker("aside.worker.js", { type: "module" });
}

/** Undefined if the worker fails. It rejects when the signal aborts. */
function ask(worker: Worker, message: unknown, signal?: AbortSignal): Promise<Reply | undefined> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(undefined);
    };
    if (signal) signal.onabort = () => reject(signal.reason);
    worker.postMessage(message);
  });
}

/** It returns whether the worker could start. */
async function* inWorker(worker: Worker, order: Order, signal?: AbortSignal) {
  try {
    // Copying the text takes a while, and so may the paste that has brought it.
    await yieldToPage();
    let reply = await ask(worker, order, signal);
    if (!reply) return false;
    for (; reply; reply = await ask(worker, undefined, signal)) {
      const { done, value } = outcomeOf(reply);
      if (done) return true;
      yield value;
    }
    throw new Error("the worker has failed");
  } finally {
    worker.terminate();
  }
}

/** A job's parts, each in a task of its own. Leaving the loop or aborting the signal ends the work. */
export async function* aside<Given extends Order>(
  order: Given,
  signal?: AbortSignal,
): AsyncGenerator<Part<Given[0]>> {
  const worker = isLong(order[1]) ? startWorker() : undefined;
  if (worker && (yield* inWorker(worker, order, signal) as AsyncGenerator<never, boolean>)) return;
  await loadEngine();
  signal?.throwIfAborted();
  for (const part of begin(order)) {
    yield part as Part<Given[0]>;
    await yieldToPage();
    signal?.throwIfAborted();
  }
}
