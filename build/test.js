// `npm test`: the linters, then the Rust, Node, browser and host tests. `--quick` runs only the Rust and Node tests.

import "./build.js";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { installLinters, installPackages } from "./setup.js";
import { announce, filesIn, root, run, runPackage } from "./shell.js";
import { WASM_FILES, wasmCrate } from "./wasm.js";

const quick = process.argv.includes("--quick");
process.env.KNIGHTWAVE_QUICK = quick ? "1" : "";

/**
 * @param {string} folder
 * @param {string[]} flags
 */
function runNodeTests(folder, ...flags) {
  const tests = filesIn(folder, /\.test\.js$/).filter((path) => !path.includes("node_modules"));
  run(process.execPath, ["--test", "--test-reporter=spec", ...flags, ...tests]);
}

if (!quick) {
  installLinters();
  announce("Linting");
  run("cargo", ["fmt", "--all", "--check"]);
  for (const crate of [["--workspace", "--all-targets"], ...Object.keys(WASM_FILES).map(wasmCrate)])
    run("cargo", ["clippy", "--locked", ...crate, "--", "-D", "warnings"]);
  runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  // The build has already checked www.
  runPackage("typescript/bin/tsc", ["-p", "build"]);
}

announce("Rust tests");
// The only ignored tests are those that need the public data.
const data = process.env.KNIGHTWAVE_PUBLIC_DATA ?? join(root, "../shared/cases/public");
run("cargo", ["test", "--locked", "--", ...(existsSync(data) ? ["--include-ignored"] : [])]);

announce("Node tests");
// Node leaves one core free, which only a browser needs.
runNodeTests("tests/node", `--test-concurrency=${availableParallelism()}`);

if (!quick) {
  announce("Browser tests");
  const { ensureChromium, ensureFirefox, ensureWebKit } = await import("./browsers.js");
  ensureChromium();
  ensureFirefox();
  runNodeTests("tests/browser");

  announce("Host tests");
  installPackages("tests/hosts");
  ensureWebKit();
  runNodeTests("tests/hosts");
}
