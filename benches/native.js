// Runs the Criterion benchmark, and turns its samples into ratios.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "../build/shell.js";
import { printTable } from "./table.js";

/**
 * The best sample, in milliseconds.
 * @param {string} folder
 */
function best(folder) {
  /** @type {{ times: number[], iters: number[] }} */
  const { times, iters } = JSON.parse(readFileSync(join(folder, "new/sample.json"), "utf8"));
  return Math.min(...times.map((time, sample) => time / iters[sample])) / 1e6;
}

export function measureNatively() {
  const home = mkdtempSync(join(tmpdir(), "knightwave-bench-"));
  run("cargo", ["bench", "--locked", "--bench", "flood", "--", "--quiet"], {
    env: { ...process.env, CRITERION_HOME: home },
  });
  const rows = readdirSync(home).map((name) => {
    const knightwave = best(join(home, name, "knightwave"));
    const pathfinding = best(join(home, name, "pathfinding"));
    return [name, { knightwave, pathfinding, ratio: pathfinding / knightwave }];
  });
  rmSync(home, { recursive: true });
  printTable("Searching 1000×1000 natively", Object.fromEntries(rows));
}
