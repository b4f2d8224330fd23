// Someone else's site, on its own loopback port.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { listen } from "../../build/serve.js";
import { projectPath } from "./data.js";

export const hostPage = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Post</title>${body}`;

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** One of the built site's files, as a host would answer for it. */
export function siteFile(address) {
  const path = address.replace(/\?.*/, "").replace(/\/$/, "/index.html");
  return {
    type: TYPES[extname(path)] ?? "image/png",
    body: readFileSync(projectPath(`dist/site${path}`)),
  };
}

/**
 * Serves `body` at any address that ends in `/`, and the built files under `/assets/kw/`, until the
 * test ends. `alter` may change a response, given its path.
 */
export async function serveHost(t, body, alter = () => {}) {
  const requests = [];
  const server = await listen(({ url }, response) => {
    requests.push(url);
    const [, file] = url.split("/assets/kw");
    const page = { type: "text/html", body: url.endsWith("/") ? hostPage(body) : "" };
    const found = file ? siteFile(file) : page;
    const reply = { status: 200, ...found, ...alter(url) };
    response.writeHead(reply.status, { "content-type": reply.type, ...reply.headers });
    response.end(reply.body);
  });
  t.after(server.close);
  return { address: `${server.address}posts/2/`, requests };
}

/** A folder outside the checkout, which lasts until the test ends. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "knightwave "));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Saves files side by side, and gives the first one's `file:` address. */
export function saveFiles(t, contents) {
  const folder = scratchFolder(t);
  for (const [name, content] of Object.entries(contents))
    writeFileSync(join(folder, name), content);
  return pathToFileURL(join(folder, Object.keys(contents)[0])).href;
}
