// Running programs, and telling the user what is going on.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * The matching files at any depth, as sorted paths from the project folder.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export function filesIn(folder, pattern) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => pattern.test(path))
    .sort();
}

/**
 * Progress goes to standard error, which keeps `npm pack --json` parseable.
 * @param {string} message
 */
export function announce(message) {
  console.error(`▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the project folder, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) fail(`Failed: ${[program, ...args].join(" ")}`);
}

/**
 * Runs a package's script with this Node, since `.bin` shims differ on Windows.
 * @param {string} script its path below node_modules
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [`node_modules/${script}`, ...args]);
}

/**
 * A program's output, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function output(program, args, options) {
  const result = spawnSync(program, args, {
    cwd: root,
    maxBuffer: 1 << 26,
    ...options,
    encoding: "utf8",
  });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Runs a folder's test files side by side. Left to itself, Node would leave one core idle.
 * @param {string} folder
 */
export function runNodeTests(folder) {
  const tests = filesIn(folder, /\.test\.js$/).filter((path) => !path.includes("node_modules"));
  const flags = ["--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  run(process.execPath, ["--test", ...flags, ...tests]);
}
