// The lessons and the essay. A number in their prose is an output, whose own text must be right too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { projectPath } from "../support/data.js";
import { mount } from "../support/headless.js";
import { Grid, nameOf, rendezvous, squareOf, Walker } from "../support/oracle.js";
import { needsPython, runPython } from "../support/slips.js";
import { importSource } from "../support/source.js";

const { readWish, granted, shownValue, marksFor } = await importSource(
  ...["wish", "values", "pointing"].map((name) => `figure/prose/${name}.ts`),
);

const read = (name) => readFileSync(projectPath(`dist/site/${name}.html`), "utf8");
const mainOf = (name) => /<main>(.*)<\/main>/s.exec(read(name))[1].replaceAll("&amp;", "&");
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, ...parts]) => parts);
const OUTPUT = /<output for="(\w+)" name="([\w-]+)">([^<]*)<\/output>/g;
const LINK = /href="#(figure=(\w+)[^"]*)"/g;
const SECTION = /<section data-figure="\w+" data-set="([^"]*)">(.*?)<\/section>/gs;

const figuresOf = (html) =>
  Object.fromEntries(
    all(html, /<knight-wave id="(\w+)"((?: [\w-]+(?:="[^"]*")?)*)>/g).map(([id, text]) => {
      const pairs = all(text, /([\w-]+)(?:="([^"]*)")?/g).map(([name, value = ""]) => [
        name,
        value,
      ]);
      return [id, Object.fromEntries(pairs)];
    }),
  );

/** Each stretch of prose, with the figure as it stands while that is read. */
function passagesOf(name) {
  const html = mainOf(name);
  const figures = figuresOf(html);
  const lang = name.endsWith(".zh") ? "zh" : "en";
  return [["", html.replace(SECTION, "")], ...all(html, SECTION)].map(([set, text]) => ({
    text,
    attributesOf: (id) => granted(readWish(set), { ...figures[id], lang }),
  }));
}

const LESSONS = ["lesson", "lesson-2"];

for (const name of [...LESSONS.flatMap((name) => [name, `${name}.zh`]), "essay"]) {
  test(`${name}: each output's own text is its value, and each link can be followed`, async () => {
    let checked = 0;
    for (const { text, attributesOf } of passagesOf(name)) {
      for (const [id, value, own] of all(text, OUTPUT)) {
        const { controller } = await mount(attributesOf(id));
        assert.equal(own, shownValue(value, controller), `${id}.${value}`);
        checked++;
      }
      for (const [fragment, id] of all(text, LINK)) {
        const wish = readWish(fragment);
        const { controller } = await mount(granted(wish, attributesOf(id)));
        if (wish.point) assert.ok(marksFor(wish.point, controller.shown.last).length, fragment);
      }
    }
    assert.ok(checked > 5);
  });

  test(`${name}: prose that names a square or states a number has a figure that cannot be dragged`, () => {
    for (const { text, attributesOf } of passagesOf(name)) {
      const isLocked = (id) => attributesOf(id).tool === "none";
      for (const [fragment, id] of all(text, LINK))
        assert.ok(isLocked(id) || !/\d/.test(readWish(fragment).point ?? ""), fragment);
      const ids = all(text, LINK).map(([, id]) => id);
      if (ids.length && ids.every(isLocked)) continue;
      const prose = text.replace(OUTPUT, "").replace(/<(code|svg|style)\b.*?<\/\1>|<[^>]*>/gs, "");
      // These name a layer or a move, and claim nothing about it.
      const claims = prose.replace(/(layer|move|第) \d\b/g, "");
      assert.deepEqual(claims.match(/.{0,20}\d.{0,20}/g), null);
    }
  });
}

test("both languages have the same figures, sections, links and outputs", () => {
  // Only the countries have other names.
  const withoutNames = (text) => text.replace(/edges=.*/, "");
  const partsOf = (html) => [
    figuresOf(html),
    all(html, SECTION).map(([set]) => withoutNames(set)),
    all(html, LINK).map(String).sort(),
    all(html, OUTPUT).map(String).sort(),
  ];
  for (const name of LESSONS)
    assert.deepEqual(partsOf(mainOf(`${name}.zh`)), partsOf(mainOf(name)));
});

test("part one stays a read of ten minutes", () => {
  const words = mainOf("lesson")
    .replace(/<[^>]*>/g, "")
    .split(/\s+/);
  // About seven minutes of reading at 230 words a minute, which leaves three for the figures.
  assert.ok(words.length < 1610, `${words.length} words`);
});

function block(term) {
  const [[left, bottom], [right, top] = [left, bottom]] = term.split("-").map(squareOf);
  const squares = [];
  for (let x = left; x <= right; x++)
    for (let y = bottom; y <= top; y++) squares.push(nameOf(x, y));
  return squares;
}

function walkersOf({ board, walls = "", king, knight }) {
  const [width, height = width] = board.split("x").map(Number);
  const closed = walls.match(/\S+/g)?.flatMap(block);
  const grid = new Grid(width, height, (square) => closed?.includes(square));
  return [new Walker(grid, "king", [king]), new Walker(grid, "knight", [knight])];
}

const attributesAt = (name, id, words) =>
  passagesOf(name)
    .find(({ text }) => text.includes(words))
    .attributesOf(id);
const arrivals = (walkers, square) => walkers.map(({ distances }) => distances.get(square));

test("what is said of waves that touch too early is so, by brute force", () => {
  const lesson = walkersOf(attributesAt("lesson", "parity", "the areas touch on"));
  assert.deepEqual([rendezvous(lesson).touch, arrivals(lesson, "c1")], [3, [3, 2]]);

  const hall = walkersOf(attributesAt("essay", "hall", "On move 3 the waves overlap"));
  const { touch, moves } = rendezvous(hall);
  assert.deepEqual([touch, moves, arrivals(hall, "c1")], [3, undefined, [2, 3]]);
  assert.ok(block("a1-i1").every((square) => hall[1].distances.has(square)));
});

test("on the essay's open board, only pieces one move apart touch before they meet", () => {
  const { board } = attributesAt("essay", "open", "Unless you set them one move apart");
  const squares = block("a1-h8");
  for (const king of squares)
    for (const knight of squares) {
      const walkers = walkersOf({ board, king, knight });
      const { touch, moves } = rendezvous(walkers);
      const apart = Math.min(walkers[0].distances.get(knight), walkers[1].distances.get(king));
      assert.ok(touch === moves || apart === 1, `${king} ${knight}`);
    }
});

test("the printed `moves` keeps to the grid and off the walls", needsPython, () => {
  for (const name of ["lesson-2", "lesson-2.zh"]) {
    const code = /<pre[^>]*><code>([^<]+)/.exec(mainOf(name))[1].replaceAll("&lt;", "<");
    const program = `grid, rows, cols = [".#.", "..."], 2, 3\n${code}
print(*moves((0, 0)), "/", *moves((1, 2)))`;
    assert.equal(runPython(program).trim(), "(1, 0) / (0, 2) (1, 1)");
  }
});
