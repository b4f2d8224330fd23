// `npm start`: builds, and serves the site.

import { join } from "node:path";
import { fail, root } from "./shell.js";

const port = Number(process.env.PORT || 8123);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  fail(`PORT must be a whole number from 0 to 65535, not "${process.env.PORT}".`);
}
await import("./build.js");
// Imported late: it needs the packages that the build installs.
const { files, listen } = await import("./serve.js");
const { address } = await listen(files(join(root, "dist/site")), port);
console.log(`\nknightwave is running at ${address}\nPress Ctrl+C to stop.`);
