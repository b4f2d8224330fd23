// How a link to the site looks when it is posted: the Open Graph tags, and their image.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { root } from "./shell.js";

/** @typedef {(attributes: object, room: { width: number, height: number }, title: string) => Promise<string>} BoardPicture */

const WIDTH = 1200;
const HEIGHT = 630;
const BAND = 130;
const ALT = "A king's wave and a knight's wave meet on a walled board";
const PROBLEM = {
  board: "36x15",
  king: "3,10",
  knight: "32,5",
  walls: "12,0-12,2 12,6-12,14 23,12-23,14 21,0-23,8",
  theme: "light",
};

/** @param {string} path below node_modules */
const packaged = (path) => readFileSync(join(root, "node_modules", path));

/**
 * A PNG, since the sites that show cards take no SVG.
 * @param {BoardPicture} boardPicture
 */
export async function cardImage(boardPicture) {
  await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));
  const board = await boardPicture(PROBLEM, { width: WIDTH, height: HEIGHT - BAND }, ALT);
  const card = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" font-family="Inter">
    <g transform="translate(0 ${BAND})">${board}</g>
    <rect width="${WIDTH}" height="${BAND}" fill="#1d2230"/>
    <text x="${WIDTH / 2}" y="85" text-anchor="middle" font-size="56" font-weight="700" letter-spacing="-1.2" fill="#faf9f6">Breadth-first search, one wave at a time</text>
  </svg>`;
  const fontBuffers = [packaged("@fontsource/inter/files/inter-latin-700-normal.woff2")];
  return new Resvg(card, { font: { fontBuffers } }).render().asPng();
}

/**
 * A page with a description gets a card that repeats it and its title.
 * @param {string} page
 * @param {string} name its file's
 * @param {URL | undefined} address the site's. Without it the image's is relative, which few sites follow.
 */
export function withCard(page, name, address) {
  const [, title] = /<title>(.*?)<\/title>/.exec(page) ?? [];
  const [, description] = /<meta name="description" content="(.*?)"/.exec(page) ?? [];
  if (!description) return page;
  /** @param {string} file */
  const at = (file) => (address ? new URL(file, address).href.replaceAll("&", "&amp;") : file);
  const properties = {
    type: "website",
    site_name: "knightwave",
    title,
    description,
    ...(address && { url: at(name === "index.html" ? "" : name) }),
    image: at("card.png"),
    "image:width": WIDTH,
    "image:height": HEIGHT,
    "image:alt": ALT,
  };
  const tags = [
    ...Object.entries(properties).map(
      ([key, value]) => `<meta property="og:${key}" content="${value}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
  ];
  return page.replace("</title>", () => ["</title>", ...tags].join("\n    "));
}
