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
const stamp = join(generated, "stamp");
const licenceFile = join(generated, "licences.json");

export const wasmFile = join(generated, "knightwave.wasm");

/** What makes Cargo work on the wasm. */
export const WASM_CRATE = [
  ...["--bin", "engine", "--target", WASM_TARGET],
  ...["--no-default-features", "--features", "wasm"],
];

const BINDGEN = ["--locked", "--profile=tool", "--package=knightwave-bindgen", "--example=bindgen"];

export const wasmDigest = () => readFileSync(stamp, "utf8").slice(0, 8);

/** @returns {import("./licences.js").Licence[]} of the crates in the wasm */
export const crateLicences = () => JSON.parse(readFileSync(licenceFile, "utf8"));

const OPTIMIZE = [
  "-Oz",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--strip-debug",
  "--strip-producers",
];

/** Gives the compiled file, and the folders of the other crates that went in. */
function compile() {
  // Panic locations would otherwise carry the builder's home folder into the wasm.
  const flags = [
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
    "-Ctarget-feature=+simd128",
  ];
  const build = ["build", "--locked", "--profile", "wasm", ...WASM_CRATE];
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

export async function buildWasm() {
  announce("Compiling the wasm");
  // Meanwhile, since much of the wasm's build keeps only one core busy. Running it reports any failure.
  spawn("cargo", ["build", ...BINDGEN], { cwd: root, stdio: "ignore" });
  const { compiled, crates } = compile();
  const hash = createHash("sha256").update(readFileSync(compiled)).update(OPTIMIZE.join());
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(generated, { recursive: true, force: true });
  run("cargo", ["run", ...BINDGEN, compiled, generated]);
  const bound = join(generated, "engine_bg.wasm");
  runPackage("binaryen/bin/wasm-opt", [bound, "-o", wasmFile, ...OPTIMIZE]);
  writeFileSync(`${wasmFile}.gz`, gzipSync(readFileSync(wasmFile), { level: 9 }));
  writeFileSync(licenceFile, JSON.stringify(crates.map((folder) => licenceIn(folder))));
  await writeLimits();
  writeFileSync(stamp, digest);
}
