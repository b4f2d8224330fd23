// A project outside the checkout, with the tarball from `npm pack` installed in it.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { files, listen } from "../../build/serve.js";
import { projectPath } from "../support/data.js";
import { hostPage } from "../support/host.js";

export const TOOLS = projectPath("tests/hosts/node_modules");

export const appPage = (body) => hostPage(`<link rel="icon" href="data:,">${body}`);

/** One project for a test file. It starts with these files, and is served at `address`. */
export function useApp(contents = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "knightwave-app-")));
  const app = { folder, write: (name, text) => writeFileSync(join(folder, name), text) };
  let server;
  before(async () => {
    app.write("package.json", `{ "type": "module" }`);
    for (const [name, text] of Object.entries(contents)) app.write(name, text);
    // Some versions of npm run `prepare` whatever they are told, which would rebuild dist/ under the
    // other tests. So a copy is packed, without the scripts.
    const { scripts, ...manifest } = JSON.parse(readFileSync(projectPath("package.json")));
    cpSync(projectPath("dist"), join(folder, "copy/dist"), { recursive: true });
    app.write("copy/package.json", JSON.stringify(manifest));
    const npm = (command) => execSync(`npm ${command}`, { cwd: folder, stdio: "pipe" });
    npm("pack ./copy");
    npm(`install --offline --no-audit ./knightwave-${manifest.version}.tgz`);
    server = await listen(files(folder));
    app.address = server.address;
  });
  after(() => {
    server?.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return app;
}
