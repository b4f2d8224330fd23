// Every number in the lesson is worked out again here, from its own figures' attributes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, knightDistance, solve } from "../../dist/knightwave.js";
import { projectPath } from "../support/data.js";

await init();

const read = (name) => readFileSync(projectPath(`www/site/${name}`), "utf8");
const LESSONS = { English: read("lesson.html"), Chinese: read("lesson.zh.html") };
const FACT = /<span data-fact="([^"]+)">([^<]+)<\/span>/g;

const pairs = (text, pattern) => [...text.matchAll(pattern)].map(([, key, value]) => [key, value]);
const figuresOf = (html) =>
  Object.fromEntries(
    pairs(html, /<knight-wave id="(\w+)"([^>]*)>/g).map(([id, attributes]) => [
      id,
      Object.fromEntries(pairs(attributes, /(\w+)="([^"]*)"/g)),
    ]),
  );
const figures = figuresOf(LESSONS.English);

const square = (name) => name && [name.charCodeAt(0) - 97, name.slice(1) - 1];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function block(term) {
  const [[left, bottom], [right, top] = [left, bottom]] = term.split("-").map(square);
  const squares = [];
  for (let x = left; x <= right; x++) for (let y = bottom; y <= top; y++) squares.push([x, y]);
  return squares;
}

function search(id, changes = {}) {
  const { scene, board, walls, king, knight, from, to, search } = { ...figures[id], ...changes };
  const [width, height = width] = board.split("x").map(Number);
  const ends =
    scene === "rescue"
      ? { king: square(king), knight: square(knight) }
      : { from: square(from), to: square(to), search };
  return solve({ scene, width, height, walls: walls?.split(" ").flatMap(block), ...ends });
}

/** The squares that a side has reached within some moves. */
const area = (solved, side, moves = solved.layerSizes(side).length) =>
  Array.from({ length: moves + 1 }, (_, n) => [...solved.layer(side, n)]).flat();

function visited(mode) {
  const solved = search("fronts", { search: mode });
  return new Set([...area(solved, "from"), ...area(solved, "to")]).size;
}

function touchTick() {
  const solved = search("touch");
  const touches = (tick) =>
    area(solved, "king", tick).some((index) => area(solved, "knight", tick).includes(index));
  return Array.from({ length: solved.outcome.moves + 1 }, (_, tick) => tick).find(touches);
}

/** The package has no search with a stack, so this one takes only each square's moves from it. */
function stackAnswer() {
  const { board, from, to } = figures.stack;
  const size = { width: Number(board), height: Number(board) };
  const stack = [[square(from), 0]];
  const seen = new Set([String(square(from))]);
  for (;;) {
    const [start, moves] = stack.pop();
    for (const move of solve({ scene: "path", ...size, from: start })
      .trace()
      .turn(1).moves) {
      if (String(move.square) === String(square(to))) return moves + 1;
      if (!seen.has(String(move.square))) stack.push([move.square, moves + 1]);
      seen.add(String(move.square));
    }
  }
}

function facts() {
  const layers = [...search("layers").layerSizes("from")];
  const [start, end] = ["from", "to"].map((name) => figures.infinite[name].split(",").map(Number));
  const answers = ["opening", "corner", "stack", "touch"].map((id) => [
    `${id}.moves`,
    search(id).outcome.moves,
  ]);
  return {
    ...Object.fromEntries(answers),
    ...Object.fromEntries(layers.map((size, layer) => [`layers.${layer}`, size])),
    "layers.all": sum(layers),
    "move.1": search("move").layerSizes("from")[1],
    "move.corner": search("move", { from: "a1" }).layerSizes("from")[1],
    "guess.2": search("guess").layerSizes("from")[2],
    "stack.wrong": stackAnswer(),
    "fronts.moves": search("fronts", { search: "two-way" }).outcome.moves,
    "fronts.one-way": visited("one-way"),
    "fronts.two-way": visited("two-way"),
    "touch.wrong": touchTick(),
    "infinite.x": end[0] - start[0],
    "infinite.y": end[1] - start[1],
    "infinite.moves": knightDistance(start, end),
  };
}

for (const [language, html] of Object.entries(LESSONS)) {
  test(`${language}: every stated number is the solver's`, () => {
    const solved = facts();
    const stated = pairs(html, FACT).map(([name, text]) => [name, Number(text.replace(",", ""))]);
    assert.equal(stated.length, Object.keys(solved).length);
    assert.deepEqual(Object.fromEntries(stated), solved);
  });

  test(`${language}: no number escapes the check`, () => {
    assert.ok(html.includes("<main>"));
    const prose = html
      .slice(html.indexOf("<main>"))
      .replace(FACT, "")
      .replace(/<[^>]*>/g, "");
    // These name a layer or a tick, and claim nothing about it.
    const claims = prose.replace(/(layer|tick|第|时刻) \d\b/g, "");
    assert.deepEqual(claims.match(/.{0,20}\d.{0,20}/g), null);
  });
}

test("both languages have the same figures and links, and each link names a figure", () => {
  assert.deepEqual(figuresOf(LESSONS.Chinese), figures);
  const links = (html) => pairs(html, /href="#figure=(\w+)([^"]*)"/g);
  assert.ok(links(LESSONS.English).length > 10);
  assert.deepEqual(links(LESSONS.Chinese), links(LESSONS.English));
  for (const [id] of links(LESSONS.English)) assert.ok(id in figures, id);
});

test("the links that speak of a moment lead to it", () => {
  const step = (id) => Number(new RegExp(`figure=${id}&amp;step=(\\d+)`).exec(LESSONS.English)[1]);
  assert.equal(step("touch"), touchTick());
  assert.equal(step("corner"), search("corner").outcome.moves - 1);
  assert.match(LESSONS.English, /figure=queue&amp;step=next">Take the next one/);
});
