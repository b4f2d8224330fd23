// `npm test`: the linters, then the Rust, Node and browser tests.

import "./build.js";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installLinters } from "./setup.js";
import { announce, root, run, runPackage } from "./shell.js";
import { WASM_CRATE } from "./wasm.js";

/** @param {string} folder */
function runNodeTests(folder) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.js"));
  run(process.execPath, [
    "--test",
    "--test-reporter=spec",
    ...names.map((name) => `${folder}/${name}`),
  ]);
}

installLinters();
announce("Linting");
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--locked", ...WASM_CRATE, "--", "-D", "warnings"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
// The build has already checked www.
runPackage("typescript/bin/tsc", ["-p", "build"]);

announce("Rust tests");
run("cargo", ["test", "--locked"]);

announce("Node tests");
runNodeTests("tests/node");

announce("Browser tests");
const { ensureChromium, ensureFirefox } = await import("./browsers.js");
ensureChromium();
ensureFirefox();
runNodeTests("tests/browser");
