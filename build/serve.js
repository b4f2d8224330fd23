// A static file server on loopback, for `npm start` and the tests.

import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Any origin may load the element from here, so that a copied tag works on a draft post.
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export const files = (folder) =>
  sirv(folder, {
    dev: true,
    etag: true,
    setHeaders: (response) => response.setHeader("access-control-allow-origin", "*"),
  });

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
