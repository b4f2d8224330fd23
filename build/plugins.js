// What esbuild must know about www, for the bundles and for the headless tests alike.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { root } from "./shell.js";
import { wasmDigest } from "./wasm.js";

/** @typedef {import("esbuild").Plugin} Plugin */

const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/** @type {Plugin} Imported style sheets become minified text. */
const styleText = {
  name: "style-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { minify: true, target: BROWSERS };
      const { code } = await transform(readFileSync(path), { loader: "css", ...options });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/** @type {Plugin} `scenes:NAME` is the default export of every `www/scenes/FOLDER/NAME.ts`. */
const everyScene = {
  name: "every-scene",
  setup(plugin) {
    const scenes = join(root, "www/scenes");
    plugin.onResolve({ filter: /^scenes:/ }, ({ path }) => ({ path, namespace: "scenes" }));
    plugin.onLoad({ filter: /./, namespace: "scenes" }, ({ path }) => {
      const file = `${path.replace("scenes:", "")}.ts`;
      const folders = readdirSync(scenes).filter((name) => existsSync(join(scenes, name, file)));
      const imports = folders.map((name, n) => `import _${n} from "./${name}/${file}";`);
      const entries = folders.map((name, n) => `"${name}": _${n}`);
      return { contents: `${imports.join("")} export default {${entries}};`, resolveDir: scenes };
    });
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
  loader: { ".gz": "binary" },
  define: { WASM_DIGEST: JSON.stringify(wasmDigest()) },
  plugins: [styleText, everyScene, ...plugins],
  ...options,
});
