// Crate → www/generated: the wasm, its glue and its types.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { announce, fail, output, root, run, runPackage } from "./shell.js";

const generated = join(root, "www/generated");
/** One compilation, cut two ways: for the element, and whole for the package root. */
export const WASM_NAMES = ["knightwave", "solvers"];

/** @param {string} name */
export const wasmFile = (name) => join(generated, `${name}.wasm`);

const stamp = join(generated, "stamp");
export const wasmDigest = () => readFileSync(stamp, "utf8").slice(0, 8);

export const WASM_CRATE = [
  "--lib",
  "--target",
  WASM_TARGET,
  "--no-default-features",
  "--features",
  "wasm",
];

/** What decides the output, besides the compiled crate. */
const RECIPE = ["build/wasm.js", "build/bindgen/bindgen.rs", "build/bindgen/panics.rs"];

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

/** The glue can fetch and stream the wasm in many ways. We only ever hand it the bytes. */
const START = `
export function initSync({ module }) {
  const compiled = new WebAssembly.Module(module);
  return wasm ?? __wbg_finalize_init(new WebAssembly.Instance(compiled, __wbg_get_imports()));
}

export default async function start({ module_or_path: bytes }) {
  const { instance } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
  return wasm ?? __wbg_finalize_init(instance);
}
`;

function trimGlue() {
  const file = join(generated, "knightwave.js");
  let glue = readFileSync(file, "utf8");
  for (const [part, replacement] of /** @type {const} */ ([
    [/^async function __wbg_load\(.*/ms, START],
    // Every browser that has wasm SIMD has `encodeInto`.
    [/^if \(!\('encodeInto' in cachedTextEncoder\)\).*?^}/ms, ""],
  ])) {
    if (!part.test(glue)) fail(`The generated glue has changed, and lacks ${part}.`);
    glue = glue.replace(part, replacement);
  }
  writeFileSync(file, glue);
}

export function buildWasm() {
  announce("Compiling the crate to WebAssembly");
  // Panic locations would otherwise carry the builder's home folder into the wasm.
  const flags = [
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
    "-Ctarget-feature=+simd128,-reference-types",
  ];
  run(
    "cargo",
    ["rustc", "--locked", "--profile", "wasm", "--crate-type", "cdylib", ...WASM_CRATE],
    {
      env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    },
  );

  const metadata = JSON.parse(
    output("cargo", ["metadata", "--no-deps", "--format-version=1"]) ?? "",
  );
  const compiled = join(metadata.target_directory, WASM_TARGET, "wasm/knightwave.wasm");
  const digest = [compiled, ...RECIPE.map((file) => join(root, file))]
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  announce("Generating the JavaScript bindings");
  run("cargo", [
    "run",
    "--locked",
    "-p",
    "knightwave-bindgen",
    "--example",
    "bindgen",
    compiled,
    generated,
  ]);
  trimGlue();
  announce("Optimizing the WebAssembly");
  for (const name of WASM_NAMES) {
    runPackage("binaryen/bin/wasm-opt", [
      wasmFile(`${name}_bg`),
      "-o",
      wasmFile(name),
      ...OPTIMIZE,
    ]);
  }
  writeFileSync(stamp, digest);
}
