// What the site has besides its scripts: its pages, with the tags for a link's card, and its pictures.

import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { cardImage, withCard } from "./card.js";
import { forWww, selfContained, styleSheet } from "./plugins.js";
import { filesIn, root } from "./shell.js";

/**
 * @typedef {object} Painter `www/site/gallery/pictures.ts`
 * @property {() => Promise<Map<string, string>>} galleryPictures
 * @property {import("./card.js").BoardPicture} boardPicture
 */

/** @returns {Promise<Painter>} */
async function loadPainter() {
  const entryPoints = ["www/site/gallery/pictures.ts"];
  const folder = mkdtempSync(join(tmpdir(), "knightwave-"));
  const outfile = join(folder, "pictures.mjs");
  try {
    await build(forWww({ entryPoints, outfile, plugins: [selfContained], minify: false }));
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {string} site the folder to write to
 * @param {URL | undefined} address where it will be served
 */
export async function writePages(site, address) {
  const lessons = filesIn("www/words", /\.html$/);
  for (const file of [...filesIn("www/site", /site\/[^/]*\.(html|css|svg)$/), ...lessons]) {
    const source = join(root, file);
    // A translated lesson has its language in its name, as in lesson.zh.html.
    const language = /words\/(?!en\/)(\w+)\//.exec(file)?.[1];
    const name = language ? `${basename(file, ".html")}.${language}.html` : basename(file);
    if (name.endsWith(".css")) writeFileSync(join(site, name), await styleSheet(source));
    else if (name.endsWith(".svg")) cpSync(source, join(site, name));
    else writeFileSync(join(site, name), withCard(readFileSync(source, "utf8"), name, address));
  }
  // Imported late: it uses the package that has just been built.
  const { page: essay } = await import("../examples/post/build.js");
  writeFileSync(join(site, "essay.html"), withCard(essay, "essay.html", address));
  const { galleryPictures, boardPicture } = await loadPainter();
  for (const [name, picture] of await galleryPictures()) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), picture);
  }
  writeFileSync(join(site, "card.png"), await cardImage(boardPicture));
}
