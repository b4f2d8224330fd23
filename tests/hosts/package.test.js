// The package as installed: in Node, under TypeScript, and through bundlers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, createServer } from "vite";
import { settle, useBrowser } from "../support/browser.js";
import { projectPath } from "../support/data.js";
import { colourAt, figure, squares } from "../support/figure.js";
import { appPage, useApp } from "./app.js";
import { bundleWithWebpack } from "./webpack.js";

const site = useBrowser();

/** Between them, these need every part that loads on demand. */
const FIGURES = `<knight-wave board="8" king="a1" knight="h8"></knight-wave>
  <knight-wave scene="infinite" from="0,0" to="2,2"></knight-wave>
  <knight-wave lang="zh" panels="queue"><pre>...#..\n..###K\nN.....</pre></knight-wave><output></output>`;

const SOLVE = `import { init, solve } from "knightwave";
  await init();
  const { moves } = solve({ scene: "path", width: 8, height: 8, from: [0, 0], to: [7, 7] }).outcome;`;

const app = useApp({
  "solve.js": `${SOLVE} console.log(moves);`,
  "render.js": `import { renderSvg } from "knightwave/render"; console.log(await renderSvg({ board: "8" }));`,
  "server.js": `const { KnightWave } = await import("knightwave/element"); console.log(typeof KnightWave);`,
  "index.html": appPage(`<script type="module" src="/main.js"></script>${FIGURES}`),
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
    const { readBlock, renderSvg } = await import("knightwave/render");
    const picture: string = await renderSvg(readBlock("board: 8").attributes);
    // @ts-expect-error: a rescue needs its pieces
    solve({ scene: "rescue", width: 8, height: 8 });
    // @ts-expect-error: no such format
    figure.exportImage("jpeg");`,
});

const node = (...args) =>
  execFileSync(process.execPath, args, { cwd: app.folder, encoding: "utf8" });

test("it solves in Node", () => assert.equal(node("solve.js").trim(), "6"));

test("it renders in Node, by import and by its command", () => {
  assert.match(node("render.js"), /^<svg /);
  assert.equal(node("node_modules/.bin/knightwave-svg", "board=8"), node("render.js"));
});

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
  const taught = page.locator("[panels]");
  await taught.locator(".lane").first().waitFor();
  assert.match(await taught.locator(".sentence").innerText(), /双方都能站在/);
  assert.equal(await taught.evaluate(({ outcome }) => outcome.moves), 4);
  assert.ok(
    await figure(page).evaluate(async (element) => (await element.exportImage("png")).size),
  );
}

test("it draws in Vite's development server", async (t) => {
  const vite = await createServer({
    root: app.folder,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => vite.close());
  await vite.listen();
  await assertAppWorks(vite.resolvedUrls.local[0]);
});

test("it draws in a Vite build, served from a folder", async () => {
  await build({ root: app.folder, base: "./", logLevel: "warn" });
  await assertAppWorks(`${app.address}dist/`);
});

for (const mode of ["development", "production"]) {
  test(`it draws in webpack's ${mode} build`, async () => {
    await bundleWithWebpack(app, mode);
    app.write(`${mode}/index.html`, appPage(`<script defer src="main.js"></script>${FIGURES}`));
    await assertAppWorks(`${app.address}${mode}/`);
  });
}

const packed = (path) => join(app.folder, "node_modules/knightwave/dist", path);
const scripts = () =>
  readdirSync(packed(""), { recursive: true })
    .filter((name) => name.endsWith(".js"))
    .map((name) => [name, readFileSync(packed(name), "utf8")]);

test("every script is ASCII, and points to the licences", () => {
  assert.ok(scripts().length > 8);
  for (const [name, code] of scripts()) {
    assert.equal(Buffer.byteLength(code), code.length, name);
    assert.ok(code.includes("/*! Licences:"), name);
  }
});

test("the package and the standalone script hold the licence texts", () => {
  const texts = ["LICENSE", "node_modules/lit-html/LICENSE", "node_modules/gifenc/LICENSE.md"].map(
    (file) => readFileSync(projectPath(file), "utf8").replaceAll("\r", "").trim(),
  );
  for (const file of ["parts/LICENSES.txt", "knightwave.standalone.js"]) {
    const held = readFileSync(packed(file), "utf8");
    for (const text of texts) assert.ok(held.includes(text), `${file} lacks ${text.slice(0, 60)}`);
    for (const crate of ["talc", "serde", "wasm-bindgen"])
      assert.match(held, new RegExp(`^==.* ${crate}-\\d.*==\\n\\n[^=]*Permission is hereby`, "m"));
  }
});
