// Imports TypeScript from www, bundled as the build bundles it, beside the built wasm.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { forWww } from "../../build/plugins.js";
import { projectPath } from "./data.js";

/** The exports of some files, given by their paths below www. */
export async function importSource(...files) {
  const folder = mkdtempSync(join(tmpdir(), "knightwave-"));
  const outfile = join(folder, "source.mjs");
  const contents = files.map((file) => `export * from "./${file}";`).join("");
  const options = forWww({ stdin: { contents, resolveDir: projectPath("www") }, minify: false });
  const address = JSON.stringify(pathToFileURL(projectPath("dist/element.js")));
  await build({ ...options, outfile, define: { ...options.define, "import.meta.url": address } });
  try {
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
