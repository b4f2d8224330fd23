import assert from "node:assert/strict";
import { join } from "node:path";
import { promisify } from "node:util";
import webpack from "webpack";
import { TOOLS } from "./app.js";

/** Bundles an app's `main.js` into a folder named after the mode. Even a warning fails. */
export async function bundleWithWebpack({ folder }, mode, options) {
  const stats = await promisify(webpack)({
    mode,
    context: folder,
    entry: "./main.js",
    output: { path: join(folder, mode) },
    resolve: { modules: ["node_modules", TOOLS] },
    // The setting that docs/element.md gives.
    performance: { maxAssetSize: 500_000, maxEntrypointSize: 500_000 },
    ...options,
  });
  assert.equal(stats.toString({ all: false, errors: true, warnings: true }), "");
}
