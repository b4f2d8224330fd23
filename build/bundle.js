// www → dist.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { announce, root, runPackage } from "./shell.js";
import { wasmDigest, wasmFile } from "./wasm.js";

const dist = join(root, "dist");

export async function bundle() {
  announce("Bundling into dist/");
  rmSync(dist, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    bundle: true,
    define: { WASM_DIGEST: JSON.stringify(wasmDigest()) },
    format: "esm",
    entryPoints: ["www/knightwave.ts"],
    outdir: dist,
  });
  cpSync(wasmFile, join(dist, "knightwave.wasm"));
  runPackage("typescript/bin/tsc", ["-p", "www"]);
}
