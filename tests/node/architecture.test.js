// The rules of docs/architecture.md, for www. `tests/modules.rs` checks the crate's modules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { filesIn, output } from "../../build/shell.js";
import { projectPath } from "../support/data.js";
import { importSource } from "../support/source.js";

const LAYERS =
  "generated lit board engine words settings setup picture render story code scenes teach export figure site";

const read = (file) => readFileSync(projectPath(file), "utf8");
const sources = filesIn("www", /^www\/(?!generated).*\.ts$/);
const filesWith = (pattern) => sources.filter((file) => pattern.test(read(file)));

/** Every `[importer, imported]` that the compiler resolves, types included, as lists of names. */
function imports() {
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "www", "--listFilesOnly", "--explainFiles"];
  const found = [];
  let file;
  for (const line of output(process.execPath, tsc).replaceAll("\\", "/").split(/\r?\n/)) {
    if (!line.startsWith(" ")) file = line;
    const [, importer] = /Imported via .* from file '(www\/.*?)'/.exec(line) ?? [];
    if (importer && file.startsWith("www/"))
      found.push([importer, file].map((path) => posix.relative("www", path).split("/")));
  }
  return found;
}

const edges = imports();

test("imports between folders point down the layers", () => {
  const rank = ([folder]) => LAYERS.split(" ").indexOf(folder);
  const inFolders = edges.filter((edge) => edge.every((path) => path.length > 1));
  assert.ok(inFolders.some(([from, to]) => from[0] === "figure" && to[0] === "teach"));
  assert.deepEqual(
    inFolders.filter(([from, to]) => rank(to) < 0 || rank(from) < rank(to)),
    [],
  );
});

test("no two files or folders import each other, directly or through others", () => {
  // An import joins the two siblings under which its ends lie, so folders are checked as wholes.
  const graph = new Map();
  for (const [from, to] of edges) {
    const depth = from.findIndex((name, place) => name !== to[place]) + 1;
    const [importer, imported] = [from, to].map((path) => path.slice(0, depth).join("/"));
    graph.set(importer, new Set(graph.get(importer)).add(imported));
  }
  assert.ok(graph.get("figure/controller.ts").has("figure/player.ts"));
  const cleared = new Set();
  const visit = (name, trail) => {
    assert.ok(!trail.includes(name), [...trail.slice(trail.indexOf(name)), name].join(" → "));
    if (!cleared.has(name)) for (const next of graph.get(name) ?? []) visit(next, [...trail, name]);
    cleared.add(name);
  };
  for (const name of graph.keys()) visit(name, []);
});

test("outside the scenes, only their declarations, solve, the gallery and the judge name one", async () => {
  const { SCENE_NAMES } = await importSource("settings/schema.ts");
  const naming = filesWith(new RegExp(`(?<!kind(:| [!=]==) )"(${SCENE_NAMES.join("|")})"`));
  // In words, programs and the paste dialog, a graph is a plain noun.
  const usesNoun =
    /^www\/(words\/|code\/naming|site\/grid\/|site\/document\/document|setup\/setup)/;
  const outside = naming.filter((file) => !file.startsWith("www/scenes/") && !usesNoun.test(file));
  // The SVG renderer's "path" is a tag's name, and its "infinite" is CSS.
  assert.deepEqual(outside, [
    "www/knightwave.ts",
    "www/render/svg/elements.ts",
    "www/render/svg/film.ts",
    "www/settings/scenes.ts",
    "www/settings/schema.ts",
    "www/site/examples.ts",
    "www/site/judge/formats.ts",
    "www/types.ts",
  ]);
});

test("all Chinese is in words/zh, but for its own name and a contest's heading", () => {
  const outside = filesWith(/\p{Script=Han}/u).filter((file) => !file.startsWith("www/words/zh/"));
  assert.deepEqual(outside, [
    "www/site/judge/compare.ts",
    "www/site/switches.ts",
    "www/words/en/page.ts",
  ]);
});

test("lit-html is imported in one place", () => {
  assert.deepEqual(filesWith(/from "lit-html/), ["www/lit/index.ts"]);
});

test("only the canvas renderer touches a canvas's context", () => {
  assert.deepEqual(filesWith(/getContext|RenderingContext/), ["www/render/canvas.ts"]);
});

test("no value crosses the wasm boundary as any", () => {
  const declarations = read("www/generated/engine.d.ts").replace(/\/\*.*?\*\//gs, "");
  // What follows are the raw exports, which only the glue calls.
  const [offered] = declarations.split("export type InitInput");
  assert.match(offered, /outcome\(\): Outcome/);
  assert.doesNotMatch(offered, /\bany\b/);
});
