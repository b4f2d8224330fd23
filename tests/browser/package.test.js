// The tarball from `npm pack`, installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { build, createServer } from "vite";
import { files, listen } from "../../build/serve.js";
import { settle, useBrowser } from "../support/browser.js";
import { projectPath } from "../support/data.js";
import { colourAt, figure, squares } from "../support/figure.js";
import { hostPage } from "../support/host.js";

const site = useBrowser();
const app = realpathSync(mkdtempSync(join(tmpdir(), "knightwave-app-")));

const SOLVE = `import { init, solve } from "knightwave";
  await init();
  const { moves } = solve({ scene: "path", width: 8, height: 8, from: [0, 0], to: [7, 7] }).outcome;`;

const APP = {
  "package.json": `{ "type": "module" }`,
  "solve.js": `${SOLVE} console.log(moves);`,
  "server.js": `const { KnightWave } = await import("knightwave/element"); console.log(typeof KnightWave);`,
  "index.html":
    hostPage(`<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>
    <knight-wave board="8" king="a1" knight="h8"></knight-wave>
    <knight-wave scene="infinite" from="0,0" to="2,2"></knight-wave><output></output>`),
  "main.js": `${SOLVE} import "knightwave/element";
    document.querySelector("output").textContent = moves + " moves";
    // As React and Vue set it.
    document.querySelector("knight-wave").step = "1";`,
  "typed.ts": `${SOLVE} import type { Attributes, ImageOptions } from "knightwave/element";
    const figure = document.createElement("knight-wave");
    const state: Attributes = figure.state;
    const options: ImageOptions = { onProgress: (share) => share.toFixed() };
    const image: Blob = await figure.exportImage("gif", options);
    figure.step += moves ?? 0;
    // @ts-expect-error: a rescue needs its pieces
    solve({ scene: "rescue", width: 8, height: 8 });
    // @ts-expect-error: no such format
    figure.exportImage("jpeg");`,
};

const node = (...args) => execFileSync(process.execPath, args, { cwd: app, encoding: "utf8" });

before(() => {
  for (const [name, text] of Object.entries(APP)) writeFileSync(join(app, name), text);
  // Some versions of npm run `prepare` whatever they are told, which would rebuild dist/ under the
  // other tests. So a copy is packed, without the scripts.
  const { scripts, ...manifest } = JSON.parse(readFileSync(projectPath("package.json")));
  cpSync(projectPath("dist"), join(app, "copy/dist"), { recursive: true });
  writeFileSync(join(app, "copy/package.json"), JSON.stringify(manifest));
  const npm = (command) => execSync(`npm ${command}`, { cwd: app, stdio: "pipe" });
  npm("pack ./copy");
  npm(`install --offline --no-audit ./knightwave-${manifest.version}.tgz`);
});
after(() => rmSync(app, { recursive: true, force: true }));

test("it solves in Node", () => assert.equal(node("solve.js").trim(), "6"));

test("the element can be imported on a server", () => {
  assert.equal(node("server.js").trim(), "function");
});

test("its types hold under strict TypeScript, with either kind of resolution", () => {
  const tsc = [projectPath("node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "typed.ts"];
  for (const module of ["nodenext", "preserve"])
    assert.equal(node(...tsc, "--target", "es2022", "--module", module), "");
});

async function assertAppWorks(address) {
  const page = await site.newPage();
  await page.goto(address);
  await page.getByText("6 moves").waitFor();
  await settle(page);
  assert.equal(await colourAt(page, (await squares(page))("b2", 0.3, 0.3)), "amber");
  assert.equal(await figure(page).evaluate(({ step }) => step), 1);
  await page.getByText("The formula gives 4").first().waitFor();
}

test("it draws in Vite's development server", async (t) => {
  const vite = await createServer({
    root: app,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => vite.close());
  await vite.listen();
  await assertAppWorks(vite.resolvedUrls.local[0]);
});

test("it draws in a Vite build, served from a folder", async (t) => {
  await build({ root: app, base: "./", logLevel: "warn" });
  const server = await listen(files(app));
  t.after(server.close);
  await assertAppWorks(`${server.address}dist/`);
});
