// Whether time and memory keep in step with the job, in Node.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { printTable } from "./table.js";
import { WORKLOADS } from "./workloads.js";

/**
 * A wasm's memory never shrinks, so each row has a thread, and so instances, of its own.
 * @param {{ workload?: string }} workerData
 * @returns {Promise<Record<string, number>>}
 */
async function measuredAlone(workerData) {
  const worker = new Worker(new URL("./growth-worker.js", import.meta.url), { workerData });
  const [[row]] = await Promise.all([once(worker, "message"), once(worker, "exit")]);
  return row;
}

export async function measureGrowth() {
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const [workload, { sides }] of Object.entries(WORKLOADS))
    table[`${workload}, ${sides.join(" and ")}`] = await measuredAlone({ workload });
  printTable("Boards of two sides: ten times the squares, and kB of wasm memory or of SVG", table);
  printTable("Floods of 4096×4096, none of them freed", { knight: await measuredAlone({}) });
}
