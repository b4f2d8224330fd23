// Installs what the build needs. It imports no package, because none may be installed yet.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { announce, attempt, fail, output, root, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function setUp() {
  if (!output("cargo", ["--version"])) {
    fail("knightwave needs Rust: install it from https://rustup.rs, then run this again.");
  }
  installPackages(".");
  installWasmTarget();
}

/** @param {string} path */
function readJson(path) {
  const file = join(root, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** @param {string} project the folder of a package.json */
export function installPackages(project) {
  const locked = readJson(`${project}/package-lock.json`).packages;
  const installed = Object.keys(locked[""].devDependencies)
    .map((name) => `node_modules/${name}`)
    .every(
      (folder) => readJson(`${project}/${folder}/package.json`)?.version === locked[folder].version,
    );
  if (installed) return;
  announce("Installing npm packages");
  // A shell finds npm.cmd on Windows. Without scripts, `prepare` cannot start this build again.
  // The last two flags undo settings that an enclosing `npm pack` or `npm install` passes down.
  run("npm ci --ignore-scripts --include=dev --no-dry-run --no-global", [], {
    cwd: join(root, project),
    shell: true,
    stdio: ["ignore", 2, 2],
  });
}

function installWasmTarget() {
  if (existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? ""))
    return;
  announce("Adding Rust's WebAssembly target");
  if (!attempt("rustup", ["target", "add", WASM_TARGET])) {
    fail(
      `knightwave needs Rust's ${WASM_TARGET} target: add it with rustup or your package manager.`,
    );
  }
}

const PYTHON_TOOLS = ["ruff==0.17.8", "mypy==2.5.0"];

/**
 * Ruff and mypy, in an environment of their own. Gives its Python.
 * @param {string} python
 */
export function installPythonTools(python) {
  const folder = join(root, "target/python-tools");
  const own = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const installed = output(own, ["-m", "pip", "freeze"])?.split(/\s+/) ?? [];
  if (PYTHON_TOOLS.every((tool) => installed.includes(tool))) return own;
  announce("Installing Ruff and mypy");
  run(python, ["-m", "venv", "--clear", folder]);
  run(own, ["-m", "pip", "install", "--quiet", ...PYTHON_TOOLS]);
  return own;
}

export function installLinters() {
  if (output("cargo", ["clippy", "--version"]) && output("cargo", ["fmt", "--version"])) return;
  announce("Adding Clippy and rustfmt");
  run("rustup", ["component", "add", "clippy", "rustfmt"]);
}
