// Grids as a figure and the preview read them. read-grid.test.js has the package's `readGrid`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as engine from "../../www/generated/engine.js";
import { projectPath } from "../support/data.js";
import { importSource } from "../support/source.js";

engine.initSync({ module: readFileSync(projectPath("dist/knightwave.wasm")) });

/** With the board that its packed walls give. */
function unpacked({ width, height, walls, ...rest }) {
  const board = new engine.Board(width, height);
  if (walls) board.unpack(walls);
  return { board, ...rest };
}
function read(...given) {
  const reader = new engine.DrawingReader(...given);
  let drawing;
  while (!drawing) drawing = reader.advance();
  reader.free();
  return unpacked(drawing);
}
function preview(...given) {
  const likeliest = (it) => (it.answers ? likeliest(it.answers[0].preview) : it);
  const { drawing, ...rest } = likeliest(engine.preview(...given));
  return unpacked({ ...drawing, ...rest });
}

const NONE = { king: [], knight: [], from: [], to: [], fire: [] };
const drawing = "...#..\n..###K\nN.....\n";

test("a string or a file's bytes gives a board and only the pieces drawn", () => {
  for (const input of [drawing, Buffer.from(drawing), Buffer.from(`\ufeff${drawing}`, "utf16le")]) {
    const { board, pieces, scene, notes } = read(input);
    assert.deepEqual(
      [pieces, scene, notes],
      [{ ...NONE, king: [[5, 1]], knight: [[0, 0]] }, undefined, []],
    );
    assert.equal(board.write({}), drawing.replace(/[KN]/g, "."));
    board.free();
  }
});

test("any other grid, or a legend, brings its scene and its piece", () => {
  const [a, b, c] = [0, 1, 2].map((x) => [x, 0]);
  for (const [text, legend, scene, piece, pieces] of [
    ["S.T", {}, undefined, undefined, { from: [a], to: [c] }],
    ["S.T", { ".": "open" }, "path", "0,1", { from: [a], to: [c] }],
    ["SS.", undefined, "path", "0,1", { from: [a, b] }],
    ["N,.,B", undefined, "path", "knight", { from: [a], to: [c] }],
    ["K0F", undefined, "escape", "king", { from: [a], fire: [c] }],
    ["K0N", undefined, "rescue", "0,1", { king: [a], knight: [c] }],
    ["0,0,B", undefined, "path", "0,1", { to: [c] }],
  ]) {
    const found = read(text, legend);
    assert.deepEqual(
      [found.scene, found.piece, found.pieces],
      [scene, piece, { ...NONE, ...pieces }],
      text,
    );
    found.board.free();
  }
});

test("a preview draws a symbol that has no role as a wall, and lists it", () => {
  const { board, scene, symbols, chess } = preview("S,?,\n?,#,T");
  assert.deepEqual([board.write({}), scene, chess], [".#.\n##.\n", "path", false]);
  assert.deepEqual(symbols, [
    { symbol: "S", role: "start", count: 1 },
    { symbol: "?", role: undefined, count: 2 },
    { symbol: " ", role: "open", count: 1 },
    { symbol: "#", role: "wall", count: 1 },
    { symbol: "T", role: "target", count: 1 },
  ]);
  assert.equal(preview("S,?,\n?,#,T", { "?": "open", " ": "wall" }).board.write({}), "..#\n.#.\n");
  assert.equal(preview("8/8/8/8/8/8/8/KN6 w - - 0 1").chess, true);
  assert.equal(preview("S.T").piece, "0,1");
});

test("a note has its English, and the values for its Chinese", async () => {
  const { sayNote } = await importSource("words/zh/grid-notes.ts");
  const { notes } = read("Maze\n@.#\n..T");
  assert.deepEqual(
    notes.map((note) => [note.values.code, note.message, sayNote(note.values)]),
    [
      ["leftOut", 'Line 1 is left out: "Maze".', "已略去第 1 行：“Maze”。"],
      ["guess", '"@" is taken as a start.', "“@”按起点处理。"],
    ],
  );
});

test("what cannot be read or written is refused", () => {
  assert.throws(() => read("...\n.?."), { message: /^line 2, column 2: "\?"/ });
  assert.throws(() => read(7), /text must be a string or a Uint8Array, not 7/);
  assert.throws(() => read(new Uint8Array(2 ** 26 + 1)), /64 MiB/);
  assert.throws(() => read("..").board.write({ king: [0, 0], knight: [0, 0] }), /share a square/);
});
