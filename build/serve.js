// A static file server on loopback, for `npm start` and the tests.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".gif": "image/gif",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {string} folder
 * @param {string} url
 */
export async function findFile(folder, url) {
  const path = posix.normalize(decodeURIComponent(url.replace(/\?.*/, "")).replaceAll("\\", "/"));
  if (!path.startsWith("/")) throw new Error("not a path");
  const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
  return { type: TYPES[extname(file)] ?? "application/octet-stream", body: await readFile(file) };
}

/**
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function files(folder) {
  return async (request, response) => {
    try {
      const { type, body } = await findFile(folder, request.url ?? "/");
      // Any origin may load the element from here, so that a copied tag works on a draft post.
      const headers = {
        "content-type": type,
        "cache-control": "no-cache",
        "access-control-allow-origin": "*",
      };
      response.writeHead(200, headers).end(body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    }
  };
}

/**
 * Listens on the port, or on any free one if that is taken.
 * @param {import("node:http").RequestListener} listener
 * @param {number} [port]
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export function listen(listener, port = 0) {
  const server = createServer(listener);
  return new Promise((resolve, reject) => {
    server.once("error", (error) => (port === 0 ? reject(error) : resolve(listen(listener))));
    server.listen(port, "127.0.0.1", () => {
      const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({
        address: `http://127.0.0.1:${bound.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
