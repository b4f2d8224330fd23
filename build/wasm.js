// Crate → www/generated: the wasm with its glue and its types, and the crate's limits.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { licenceIn } from "./licences.js";
import { WASM_TARGET } from "./setup.js";
import { announce, fail, output, root, run, runPackage } from "./shell.js";

const generated = join(root, "www/generated");
const licenceFile = join(generated, "licences.json");

export const wasmFile = join(generated, "knightwave.wasm");

/**
 * What makes Cargo work on the wasm.
 * @param {"wasm" | "wasm-review"} feature
 */
export const wasmCrate = (feature) => [
  ...["--bin", "engine", "--target", WASM_TARGET],
  ...["--no-default-features", "--features", feature],
];

const BINDGEN = ["--locked", "--profile=tool", "--package=knightwave-bindgen", "--example=bindgen"];

export const wasmDigest = () => readFileSync(join(generated, "stamp"), "utf8").slice(0, 8);

/** @returns {import("./licences.js").Licence[]} of the crates in the wasm */
export const crateLicences = () => JSON.parse(readFileSync(licenceFile, "utf8"));

const OPTIMIZE = [
  "-Oz",
  // Else it merges the hot loops into their callers, where V8 runs out of registers.
  "--one-caller-inline-max-function-size=60",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--strip-debug",
  "--strip-producers",
];

/**
 * Gives the compiled file, and the folders of the other crates that went in.
 * @param {"wasm" | "wasm-review"} feature
 */
function compile(feature) {
  // Panic locations would otherwise carry the builder's home folder into the wasm.
  const flags = [
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
    "-Ctarget-feature=+simd128",
  ];
  const build = ["build", "--locked", "--profile", "wasm", ...wasmCrate(feature)];
  const messages = output("cargo", [...build, "--message-format=json-render-diagnostics"], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    stdio: ["ignore", "pipe", "inherit"],
  });
  /** @type {{ manifest_path: string, filenames: string[] }[]} Ours is the last. */
  const artifacts = (messages ?? fail("Failed to compile the wasm"))
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ filenames }) => filenames?.[0].includes(WASM_TARGET));
  const folders = artifacts.map(({ manifest_path: manifest }) => dirname(manifest));
  const crates = [...new Set(folders)].filter((folder) => folder !== folders.at(-1));
  return { compiled: artifacts.at(-1)?.filenames[0] ?? "", crates: crates.sort() };
}

async function writeLimits() {
  const engine = await import(pathToFileURL(join(generated, "engine.js")).href);
  engine.initSync({ module: readFileSync(wasmFile) });
  const constants = Object.entries(engine.limits()).map(
    ([name, value]) => `export const ${name} = ${value};\n`,
  );
  writeFileSync(join(generated, "limits.ts"), constants.join(""));
}

/**
 * @param {"wasm" | "wasm-review"} feature
 * @param {string} folder
 * @param {(crates: string[]) => Promise<void>} [finish] runs only if the wasm has changed
 */
async function generate(feature, folder, finish) {
  const { compiled, crates } = compile(feature);
  const [stamp, wasm] = [join(folder, "stamp"), join(folder, "knightwave.wasm")];
  const hash = createHash("sha256").update(readFileSync(compiled)).update(OPTIMIZE.join());
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(folder, { recursive: true, force: true });
  run("cargo", ["run", ...BINDGEN, compiled, folder]);
  runPackage("binaryen/bin/wasm-opt", [join(folder, "engine_bg.wasm"), "-o", wasm, ...OPTIMIZE]);
  writeFileSync(`${wasm}.gz`, gzipSync(readFileSync(wasm), { level: 9 }));
  await finish?.(crates);
  writeFileSync(stamp, digest);
}

export async function buildWasm() {
  announce("Compiling the wasm");
  // Meanwhile, since much of the wasm's build keeps only one core busy. Running it reports any failure.
  spawn("cargo", ["build", ...BINDGEN], { cwd: root, stdio: "ignore" });
  await generate("wasm", generated, async (crates) => {
    writeFileSync(licenceFile, JSON.stringify(crates.map((folder) => licenceIn(folder))));
    await writeLimits();
  });
  await generate("wasm-review", join(generated, "review"));
}
