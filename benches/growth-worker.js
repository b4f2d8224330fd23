// One row of the `growth` tables.

import { parentPort, workerData } from "node:worker_threads";
import { init, solve } from "knightwave";
import { race } from "./race.js";
import { watchWasmMemory } from "./wasm-memory.js";
import { WORKLOADS } from "./workloads.js";

const ROUNDS = 10;
const LIVE_SEARCHES = 8;

const wasmBytes = watchWasmMemory();
await init();

/** @param {import("./workloads.js").Workload} workload */
async function growth({ sides, prepare }) {
  const [small, large] = sides.map(prepare);
  const idle = wasmBytes();
  /** @param {() => unknown} work */
  async function kilobytes(work) {
    const result = await work();
    return (typeof result === "string" ? result.length : wasmBytes() - idle) / 1000;
  }
  const smallSize = await kilobytes(small);
  const largeSize = await kilobytes(large);
  const times = await race({ small, large }, ROUNDS);
  return {
    ...times,
    "time ratio": times.large / times.small,
    "small kB": smallSize,
    "large kB": largeSize,
    "kB ratio": largeSize / smallSize,
  };
}

function liveSearches() {
  const searches = [];
  const times = [];
  while (searches.length < LIVE_SEARCHES) {
    const start = performance.now();
    searches.push(solve({ scene: "path", width: 4096, height: 4096, from: [2048, 2048] }));
    times.push(performance.now() - start);
  }
  for (const search of searches) search.free();
  const [first, ...later] = times;
  const slowest = Math.max(...later);
  return { first, [`slowest of the next ${later.length}`]: slowest, ratio: slowest / first };
}

const { workload } = workerData;
parentPort?.postMessage(workload ? await growth(WORKLOADS[workload]) : liveSearches());
