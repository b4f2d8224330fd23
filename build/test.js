// `npm test`: the linters, then the Rust, Node and browser tests. `--quick` runs only the Rust and Node tests.

import "./build.js";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensurePython } from "./compilers.js";
import { installLinters, installPythonTools } from "./setup.js";
import { announce, fail, root, run, runNodeTests, runPackage } from "./shell.js";
import { wasmCrate } from "./wasm.js";

const quick = process.argv.includes("--quick");
process.env.KNIGHTWAVE_QUICK = quick ? "1" : "";

if (!quick) {
  installLinters();
  announce("Linting");
  run("cargo", ["fmt", "--all", "--check"]);
  for (const crate of [["--workspace", "--all-targets"], wasmCrate("wasm-review")])
    run("cargo", ["clippy", "--locked", ...crate, "--", "-D", "warnings"]);
  runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  // The build has already checked www.
  runPackage("typescript/bin/tsc", ["-p", "build"]);
  const python = installPythonTools(ensurePython() ?? fail("Ruff and mypy need Python 3."));
  run(python, ["-m", "ruff", "check"]);
  run(python, ["-m", "ruff", "format", "--check"]);
  run(python, ["-m", "mypy", "--strict", "--cache-dir=target/mypy", "www/site/run/python"]);
}

announce("Rust tests");
// The only ignored tests are those that need the public data.
const data = process.env.KNIGHTWAVE_PUBLIC_DATA ?? join(root, "../shared/cases/public");
run("cargo", ["test", "--locked", "--", ...(existsSync(data) ? ["--include-ignored"] : [])]);

announce("Node tests");
runNodeTests("tests/node");

if (!quick) {
  announce("Browser tests");
  const { ensureChromium, ensureFirefox } = await import("./browsers.js");
  ensureChromium();
  ensureFirefox();
  runNodeTests("tests/browser");
}
