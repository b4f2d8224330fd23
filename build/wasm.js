// Crate → www/generated: each wasm file with its glue and its types, and the crate's limits.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { licenceIn } from "./licences.js";
import { WASM_TARGET } from "./setup.js";
import { announce, fail, filesIn, output, root, run, runPackage } from "./shell.js";

const generated = join(root, "www/generated");

/** Each build's name in `dist/`. The Cargo feature `wasm-NAME` chooses what it holds. */
export const WASM_FILES = {
  figure: "knightwave.wasm",
  extended: "parts/extended.wasm",
  grid: "parts/grid.wasm",
  solvers: "solvers.wasm",
};

/** @param {string} name */
export const wasmFile = (name) => join(generated, `${name}.wasm`);

/** @param {string} name */
export const wasmCrate = (name) => [
  ...["--lib", "--target", WASM_TARGET],
  ...["--no-default-features", "--features", `wasm-${name}`],
];

const stamp = join(generated, "stamp");
export const wasmDigest = () => readFileSync(stamp, "utf8").slice(0, 8);

const licenceFile = join(generated, "licences.json");
/** @returns {import("./licences.js").Licence[]} of the crates in the wasm files */
export const crateLicences = () => JSON.parse(readFileSync(licenceFile, "utf8"));

const OPTIMIZE = [
  ...["--flatten", "--rereloop", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  // These remove repetition that gzip removes better.
  ...["code-folding", "merge-similar-functions", "local-cse"].map((pass) => `--skip-pass=${pass}`),
  "--one-caller-inline-max-function-size=200",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
  "--enable-bulk-memory",
  "--enable-multivalue",
  "--enable-nontrapping-float-to-int",
  "--enable-reference-types",
  "--enable-sign-ext",
  "--enable-simd",
];

/** The builds overwrite each other in Cargo's folder, so Cargo cannot tell that they are fresh. */
function digestOfSources() {
  const hash = createHash("sha256").update(output("rustc", ["--version"]) ?? "");
  const rust = ["src", "build/bindgen"].flatMap((folder) => filesIn(folder, /\.rs$/));
  for (const file of [...rust, "Cargo.toml", "Cargo.lock", "build/wasm.js"])
    hash.update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * Gives the folders of the crates that went in.
 * @param {string} name
 * @returns {string[]}
 */
function compile(name) {
  announce(`Compiling ${name}.wasm`);
  // Panic locations would otherwise carry the builder's home folder into the wasm.
  const flags = [
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
    "-Ctarget-feature=+simd128,-reference-types",
  ];
  const messages = output(
    "cargo",
    [
      ...["rustc", "--locked", "--profile", "wasm", "--crate-type", "cdylib", ...wasmCrate(name)],
      "--message-format=json-render-diagnostics",
    ],
    {
      env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  /** @type {{ manifest_path: string, filenames: string[] }[]} Ours is the last. */
  const artifacts = (messages ?? fail(`Failed to compile ${name}.wasm`))
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ filenames }) => filenames?.[0].includes(WASM_TARGET));
  const compiled = artifacts.at(-1)?.filenames[0] ?? "";
  const bindgen = ["run", "--locked", "-p", "knightwave-bindgen", "--example", "bindgen"];
  run("cargo", [...bindgen, compiled, generated, name]);
  runPackage("binaryen/bin/wasm-opt", [wasmFile(`${name}_bg`), "-o", wasmFile(name), ...OPTIMIZE]);
  return artifacts.slice(0, -1).map(({ manifest_path: manifest }) => dirname(manifest));
}

async function writeLimits() {
  const solvers = await import(pathToFileURL(join(generated, "solvers.js")).href);
  solvers.initSync({ module: readFileSync(wasmFile("solvers")) });
  const constants = Object.entries(solvers.limits()).map(
    ([name, value]) => `export const ${name} = ${value};\n`,
  );
  writeFileSync(join(generated, "limits.ts"), constants.join(""));
}

export async function buildWasm() {
  const digest = digestOfSources();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(generated, { recursive: true, force: true });
  const crates = [...new Set(Object.keys(WASM_FILES).flatMap(compile))].sort();
  writeFileSync(licenceFile, JSON.stringify(crates.map((folder) => licenceIn(folder))));
  await writeLimits();
  writeFileSync(stamp, digest);
}
