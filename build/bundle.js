// www → dist.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { announce, root, runPackage } from "./shell.js";
import { WASM_NAMES, wasmDigest, wasmFile } from "./wasm.js";

/** @typedef {import("esbuild").Plugin} Plugin */

const dist = join(root, "dist");
const site = join(dist, "site");
const standalone = join(dist, "knightwave.standalone.js");
const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/** @type {Plugin} Imported style sheets become minified text. */
const styleText = {
  name: "style-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), {
        loader: "css",
        minify: true,
        target: BROWSERS,
      });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/**
 * @type {Plugin} Each part is a file of its own that imports nothing. So a default figure is one
 * script, and a query string on that script's address cannot make a part load it again.
 */
const separateParts = {
  name: "separate-parts",
  setup(plugin) {
    plugin.onResolve({ filter: /\/parts\/\w+\.js$/ }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path: `./parts/${basename(path)}`, external: true } : undefined,
    );
  },
};

/** @type {Plugin} For scripts that run under `file://`, where nothing can be fetched. */
const inlineWasm = {
  name: "inline-wasm",
  setup(plugin) {
    plugin.onResolve({ filter: /\/source\.js$/ }, () => ({
      path: join(root, "www/engine/source.inline.ts"),
    }));
  },
};

/** @type {Plugin} The Share dialog hands out the standalone script, and puts it in HTML files. */
const standaloneText = {
  name: "standalone-text",
  setup(plugin) {
    plugin.onResolve({ filter: /^knightwave:standalone$/ }, () => ({ path: standalone }));
    plugin.onLoad({ filter: /\.standalone\.js$/ }, ({ path }) => ({
      contents: readFileSync(path),
      loader: "text",
    }));
  },
};

/** @param {import("esbuild").BuildOptions} options */
function compile({ plugins = [], ...options }) {
  return build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: "esm",
    target: BROWSERS,
    legalComments: "eof",
    // lit-html's Node build works in browsers too, and can be imported on a server.
    platform: "neutral",
    mainFields: ["module", "main"],
    conditions: ["node"],
    loader: { ".wasm": "base64" },
    define: { WASM_DIGEST: JSON.stringify(wasmDigest()) },
    plugins: [styleText, standaloneText, ...plugins],
    ...options,
  });
}

/**
 * Every figure downloads this file, so it is worth a second, slower minifier.
 * @param {string} file
 */
async function squeeze(file) {
  const { code = "" } = await minify(readFileSync(file, "utf8"), {
    module: true,
    compress: { passes: 2 },
  });
  writeFileSync(file, code);
}

/** @param {string} folder @param {RegExp} pattern */
const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder)).filter((name) => pattern.test(name));

export async function bundle() {
  announce("Bundling into dist/");
  rmSync(dist, { recursive: true, force: true });
  const parts = filesIn("www/parts", /\.ts$/).map((name) => `www/parts/${name}`);
  await Promise.all([
    // Not minified, which keeps its hints to other bundlers.
    compile({ entryPoints: ["www/knightwave.ts"], outdir: dist, minify: false }),
    compile({ entryPoints: ["www/element.ts", ...parts], outdir: dist, plugins: [separateParts] }),
    compile({
      entryPoints: ["www/element.ts"],
      outfile: standalone,
      format: "iife",
      plugins: [inlineWasm],
    }),
    // Before version 8, Vite's development server moves a package's scripts away from its wasm.
    compile({
      entryPoints: ["www/knightwave.ts", "www/element.ts"],
      outdir: join(dist, "development"),
      splitting: true,
      plugins: [inlineWasm],
    }),
  ]);
  await squeeze(join(dist, "element.js"));
  for (const name of WASM_NAMES) cpSync(wasmFile(name), join(dist, `${name}.wasm`));
  await bundleSite();
  runPackage("typescript/bin/tsc", ["-p", "www"]);
}

/** The site is the package's files, the static pages, and each page's script in two forms. */
async function bundleSite() {
  for (const name of [
    "element.js",
    "parts",
    "knightwave.wasm",
    "solvers.wasm",
    "knightwave.standalone.js",
  ]) {
    cpSync(join(dist, name), join(site, name), { recursive: true });
  }
  for (const name of filesIn("www/site", /\.(html|css|svg)$/))
    cpSync(join(root, "www/site", name), join(site, name));
  const entryPoints = filesIn("www/site", /\.page\.ts$/).map((name) => `www/site/${name}`);
  await Promise.all([
    compile({ entryPoints: ["www/site/boot.ts"], outdir: site, format: "iife" }),
    compile({ entryPoints, outdir: site, splitting: true }),
    compile({
      entryPoints,
      outdir: site,
      entryNames: "[name].offline",
      format: "iife",
      plugins: [inlineWasm],
    }),
  ]);
}
