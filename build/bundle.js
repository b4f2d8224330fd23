// www → dist.

import { appendFileSync, chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";
import { licenceTexts } from "./licences.js";
import { forWww, selfContained } from "./plugins.js";
import { addPython } from "./python.js";
import { announce, filesIn, root, runPackage } from "./shell.js";
import { writePages } from "./site.js";
import { crateLicences, wasmFile } from "./wasm.js";

/** @typedef {import("esbuild").Plugin} Plugin */

const dist = join(root, "dist");
const site = join(dist, "site");
const python = join(site, "python");
const command = join(dist, "knightwave-svg.js");
const standalone = join(dist, "knightwave.standalone.js");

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

/** @type {string[]} Every file that has gone into a bundle. */
const inputs = [];

/** @param {import("esbuild").BuildOptions} options */
async function compile({ plugins = [], ...options }) {
  const { metafile } = await build(
    forWww({ plugins: [standaloneText, ...plugins], metafile: true, ...options }),
  );
  inputs.push(...Object.keys(metafile?.inputs ?? {}));
}

/** @param {string} text for a script, which a page may read in any encoding */
const inAscii = (text) =>
  text
    .replaceAll("©", "(c)")
    .replace(/[“”]/g, '"')
    .normalize("NFKD")
    .replace(/\P{ASCII}/gu, "");

function addLicences() {
  const texts = licenceTexts(inputs, crateLicences());
  writeFileSync(join(dist, "parts/LICENSES.txt"), texts);
  for (const file of filesIn("dist", /\.js$/).map((path) => join(root, path))) {
    // The standalone script travels alone, so it holds the texts.
    const notice =
      file === standalone ? `\n\n${inAscii(texts)}` : " parts/LICENSES.txt in knightwave ";
    appendFileSync(file, `\n/*! Licences:${notice}*/\n`);
  }
}

/**
 * Whatever the element imports on demand becomes a file in `parts/` that imports nothing. So a
 * default figure is one script, and a query string on its address cannot make a part load it again.
 */
async function bundleElement() {
  /** @type {Record<string, string>} By name. A folder's index is named after the folder. */
  const parts = {};
  /** @type {Plugin} */
  const separateParts = {
    name: "separate-parts",
    setup(plugin) {
      plugin.onResolve({ filter: /^\..*\.js$/ }, ({ path, kind, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const name = basename(path.replace(/(\/index)?\.js$/, ""));
        parts[name] = join(resolveDir, path);
        return { path: `./parts/${name}.js`, external: true };
      });
    },
  };
  await compile({
    entryPoints: ["www/element.ts"],
    outdir: dist,
    plugins: [separateParts],
    // That would drop the hints which tell other bundlers to leave a computed import alone.
    minify: false,
  });
  await compile({ entryPoints: parts, outdir: join(dist, "parts") });
  await squeeze(join(dist, "element.js"));
}

/**
 * Every figure downloads this file, so it is worth a second, slower minifier.
 * @param {string} file
 */
async function squeeze(file) {
  const { code = "" } = await minify(readFileSync(file, "utf8"), {
    module: true,
    ecma: 2020,
    compress: { passes: 2 },
    format: { ascii_only: true, comments: /@license|@vite-ignore|webpackIgnore/ },
  });
  writeFileSync(file, code);
}

/** @param {URL | undefined} address the site's */
export async function bundle(address) {
  announce("Bundling into dist/");
  rmSync(dist, { recursive: true, force: true });
  await Promise.all([
    compile({
      entryPoints: { knightwave: "www/knightwave.ts", "knightwave-svg": "www/command.ts" },
      outdir: dist,
      minify: false,
      external: ["./render.js"],
    }),
    bundleElement(),
    compile({
      entryPoints: ["www/element.ts"],
      outfile: standalone,
      format: "iife",
      plugins: [selfContained],
    }),
    // The wasm is inside, so that it runs wherever a site is built.
    compile({
      entryPoints: ["www/render.ts"],
      outdir: dist,
      minify: false,
      plugins: [selfContained],
    }),
    // Before version 8, Vite's development server moves a package's scripts away from its wasm.
    compile({
      entryPoints: ["www/knightwave.ts", "www/element.ts"],
      outdir: join(dist, "development"),
      splitting: true,
      minify: false,
      plugins: [selfContained],
    }),
  ]);
  cpSync(wasmFile, join(dist, "knightwave.wasm"));
  addLicences();
  chmodSync(command, 0o755);
  await bundleSite();
  await writePages(site, address);
  runPackage("typescript/bin/tsc", ["-p", "www"]);
}

/** The site's scripts are the package's, and each page's own in two forms. */
async function bundleSite() {
  for (const name of ["element.js", "parts", "knightwave.wasm", "knightwave.standalone.js"]) {
    cpSync(join(dist, name), join(site, name), { recursive: true });
  }
  const entryPoints = filesIn("www/site", /\.page\.ts$/);
  await Promise.all([
    compile({ entryPoints: ["www/site/run/worker.ts"], outdir: python, format: "iife" }),
    compile({ entryPoints: ["www/site/aside/aside.worker.ts"], outdir: site }),
    compile({ entryPoints: ["www/site/boot.ts"], outdir: site, format: "iife" }),
    // One by one, since chunks that pages share would be many small requests.
    ...entryPoints.map((page) => compile({ entryPoints: [page], outdir: site, splitting: true })),
    compile({
      entryPoints,
      outdir: site,
      entryNames: "[name].offline",
      format: "iife",
      plugins: [selfContained],
    }),
  ]);
  addPython(python);
  writeFileSync(join(site, "LICENSES.txt"), licenceTexts(inputs, crateLicences()));
}
