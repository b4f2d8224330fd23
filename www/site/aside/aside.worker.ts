// Does one job, with a wasm of its own. The first message is the order, and each asks for one part.

import { loadEngine } from "../../engine/load.js";
import { attempt, begin, type Order } from "./jobs.js";

let parts: Generator<unknown> | undefined;

addEventListener("message", async ({ data }: MessageEvent<Order>) => {
  try {
    await loadEngine();
  } catch (error) {
    // The page hears of it, and does the job itself.
    reportError(error);
    return;
  }
  const next = () => {
    parts ??= begin(data);
    return parts.next();
  };
  postMessage(attempt(next));
});
