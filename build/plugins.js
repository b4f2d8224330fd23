// What esbuild must know about www, for the bundles and for the headless tests alike.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { root } from "./shell.js";
import { wasmDigest } from "./wasm.js";

/** @typedef {import("esbuild").Plugin} Plugin */

const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/**
 * Minified, and with the prefixes that the supported browsers need.
 * @param {string} path
 */
export async function styleSheet(path) {
  const options = { minify: true, target: BROWSERS };
  const { code } = await transform(readFileSync(path), { loader: "css", ...options });
  return code.trim();
}

/** @type {Plugin} Imported style sheets become minified text. */
const styleText = {
  name: "style-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await styleSheet(path),
      loader: "text",
    }));
  },
};

/**
 * @type {Plugin} For scripts that run under `file://`, where nothing can be fetched: `NAME.inline.ts`
 * stands in for `NAME.ts`, where there is one.
 */
export const selfContained = {
  name: "self-contained",
  setup(plugin) {
    plugin.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const standIn = join(resolveDir, path.replace(/js$/, "inline.ts"));
      return existsSync(standIn) ? { path: standIn } : undefined;
    });
  },
};

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {import("esbuild").BuildOptions}
 */
export const forWww = ({ plugins = [], ...options }) => ({
  absWorkingDir: root,
  bundle: true,
  minify: true,
  format: "esm",
  target: BROWSERS,
  legalComments: "eof",
  // A classic script is decoded in its host page's encoding, and a template cannot be written in ASCII.
  supported: { "template-literal": false },
  // lit-html's Node build works in browsers too, and can be imported on a server.
  platform: "neutral",
  mainFields: ["module", "main"],
  conditions: ["node"],
  loader: { ".gz": "binary", ".py": "text" },
  define: { WASM_DIGEST: JSON.stringify(wasmDigest()) },
  plugins: [styleText, ...plugins],
  ...options,
});
