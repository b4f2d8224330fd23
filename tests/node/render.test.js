// `knightwave/render` and `knightwave-svg`, as built.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { readBlock, renderSvg, renderTag } from "knightwave/render";
import { projectPath } from "../support/data.js";
import { named, parse } from "../support/xml.js";

const settings = (query) => Object.fromEntries(new URLSearchParams(query));
const svgOf = (query, grid) => renderSvg(settings(query), grid);
const wordsIn = (svg) =>
  svg
    .replace(/<style>.*?<\/style>|<desc>.*?<\/desc>/g, "")
    .replace(/<\/text>/g, "\n")
    .replace(/<[^>]*>/g, "");
const node = (script, ...more) =>
  spawnSync(process.execPath, [projectPath(script), ...more], { encoding: "utf8" });
const STILL = "board=8&king=a1&knight=h8&step=2";

for (const query of [
  STILL,
  "board=8&from=a1&to=h8&search=compare&lang=zh",
  "scene=escape&theme=dark",
  "scene=infinite&from=1,2&to=40,17",
  "board=300&walls=scatter:20:1",
  "board=5&from=c3&strip=0+1+2&marks=a1>b2=here",
  "board=6&from=a1&to=f6&predict=layer",
  "mistake=stack&panels=queue+code+chart&autoplay",
])
  test(`${query} stands alone, and gives the same bytes again`, async () => {
    const svg = await svgOf(query);
    const elements = parse(svg);
    assert.ok(named("title", elements)[0].content && named("desc", elements)[0].content);
    assert.ok(named("text", elements).length > 3);
    assert.doesNotMatch(svg, /NaN|undefined|Infinity|<script|<image|href|@import|url\((?!#)/);
    assert.equal(await svgOf(query), svg);
  });

test("a still is at most 4 kB gzipped, and the moving default rescue 28 kB", async () => {
  for (const [query, most] of [
    [STILL, 4000],
    ["board=8&king=a1&knight=h8", 4000],
    ["autoplay&loop", 28_000],
  ]) {
    const { length } = gzipSync(await svgOf(query));
    assert.ok(length <= most, `${query}: ${length}`);
  }
});

test("only theme=auto follows the reader's scheme, and only autoplay moves", async () => {
  const has = async (more, text) => (await svgOf(`${STILL}&${more}`)).includes(text);
  assert.deepEqual(
    [await has("", "color-scheme"), await has("theme=light", "color-scheme")],
    [true, false],
  );
  assert.deepEqual(
    [await has("autoplay", "@keyframes"), await has("autoplay=false", "@keyframes")],
    [true, false],
  );
});

test("the picture has the panels that are on, and not what is hidden", async () => {
  const query = "board=8&from=a1&to=h8&search=one-way&by=square&step=1";
  const plain = await svgOf(query);
  const full = await svgOf(`${query}&panels=queue+code+chart`);
  for (const word of [/^b3$/m, /^c2$/m, /while/]) {
    assert.match(wordsIn(full), word);
    assert.doesNotMatch(wordsIn(plain), word);
  }
  assert.deepEqual(named("text", parse(await svgOf(`${STILL}&hide=all&numbers=none`))), []);
});

test("captions and labels stay text", async () => {
  const text = '</svg><script>&"\u0000';
  const attributes = { ...settings(STILL), caption: text, marks: `d4=${text}` };
  const svg = await renderSvg(attributes);
  assert.equal(
    named("title", parse(svg))[0].content.trim(),
    "&lt;/svg&gt;&lt;script&gt;&amp;&quot;",
  );
  assert.doesNotMatch(svg + (await renderTag(attributes)), /<script|\0/);
});

test("it refuses what the element refuses, and a board past its limit", async () => {
  await assert.rejects(svgOf("board=8&king=z9"), /z9/);
  await assert.rejects(svgOf("board=8&marks=j9"), /mark 1/);
  await assert.rejects(svgOf("", "S.?\n..T"), /line 1, column 3/);
  await assert.rejects(svgOf("board=301x300"), /90,000 squares/);
});

test("a block is settings, and then perhaps a grid whose lines keep their numbers", async () => {
  assert.deepEqual(readBlock('Board: 8\r\n\r\nautoplay:\r\ncaption: "a: b"\r\n'), {
    attributes: { board: "8", autoplay: "", caption: "a: b" },
  });
  const { attributes, grid } = readBlock("piece: 0,1\n\nA..#\n.#.B\n");
  assert.match(wordsIn(await renderSvg(attributes, grid)), /4\smoves/);
  await assert.rejects(renderSvg({}, readBlock("step: 1\n\nA..\n.?B").grid), /line 4, column 2/);
  assert.deepEqual(readBlock("autoplay\nloop: No").attributes, { autoplay: "", loop: "false" });
  assert.match(readBlock('board = ["S.T"]').grid, /S\.T/);
  const overTheWall = readBlock("piece: 0,1\n   \nA#B\n # ");
  assert.match(wordsIn(await renderSvg(overTheWall.attributes, overTheWall.grid)), /4\smoves/);
  for (const [text, error] of [
    ["loop: maybe", /Line 1.*true or false/],
    ["board=5", /Line 1.*"board: value"/],
    ["S.T\ncaption: late", /Line 2.*after line 1/],
    ["---\nstep: 1\n---\nS.T", /Line 2.*after line 1/],
    ["board: 5\ncaption: one\nand two", /Line 3.*not "name: value"/],
  ])
    assert.throws(() => readBlock(text), error);
  assert.throws(() => readBlock("step: 1\nbord: 8"), /Line 2.*"bord".*"board"/);
  assert.throws(() => readBlock("step: 1\nstep: 2"), /Line 2.*twice/);
});

test("the command prints the picture of a link or a fragment, or says why not", async () => {
  const expected = `${await svgOf(STILL)}\n`;
  for (const link of [STILL, `#${STILL}`, `https://example.com/a/?b=c#v=2&${STILL}&end`])
    assert.equal(node("dist/knightwave-svg.js", link).stdout, expected);
  const { status, stdout, stderr } = node("dist/knightwave-svg.js", "bord=8");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /bord/);
  assert.equal(node("dist/knightwave-svg.js").status, 2);
});

test("a rendered tag keeps the flag for a deck", async () => {
  assert.match(await renderTag({ board: "4", fragments: "true" }), / fragments[ >]/);
  assert.doesNotMatch(await renderTag({ board: "4", fragments: "no" }), /fragments/);
});

test("a deep wave, whose shades lie close together, is drawn for both schemes", async () => {
  const maze = "board=21x11&from=a1&to=u11&piece=0,1&walls=maze:7&search=one-way";
  for (const more of ["step=999", "parents", "autoplay"])
    assert.match(await svgOf(`${maze}&${more}`), /prefers-color-scheme/, more);
});
