// A short input asks for little work, or is refused. The work is counted, not timed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";
import { importSource } from "../support/source.js";

const { layTerms, readSetting, tidy, parseSquare } = await importSource(
  "setup/patches.js",
  "settings/read.js",
  "settings/syntax.js",
);

function calls(walls) {
  const made = [];
  const board = new Proxy({}, { get: (_, name) => () => made.push(name) });
  layTerms(board, readSetting("walls", { walls }).terms);
  return made;
}

test("only the last term that replaces the walls is built", () => {
  assert.deepEqual(calls(`a1-b2 ${"maze:1 scatter:9:1 ".repeat(100)}c3`), ["scatter", "fill"]);
  assert.deepEqual(calls("maze:1 runs:AA d4 d5"), ["unpack", "fill", "fill"]);
  assert.throws(() => calls("nonsense maze:1"), /walls="nonsense"/);
});

test("rectangles that cover the largest board many times over are refused", () => {
  assert.equal(calls("0,0-4095,4095 ".repeat(15)).length, 15);
  assert.throws(() => calls("0,0-4095,4095 ".repeat(16)), /more than 268 million squares/);
  assert.throws(() => calls("0,0-0,4095 ".repeat(9000)), /more than 268 million squares/);
});

test("on a large board, a link's answers open unchecked", async () => {
  for (const [predict, work, opened] of [
    ["layer", "checked:0:1:1,1", "marked:0:1:1,1"],
    ["meeting", "guess:1,1 answer:3", "guess:1,1 typed:3"],
  ]) {
    const workOn = async (board) =>
      (await mount({ board, king: "0,0", knight: "3,3", predict, work })).state.work;
    assert.deepEqual([await workOn("40"), await workOn("1025")], [work, opened]);
  }
});

test("a long run of spaces is shortened before any pattern is matched", () => {
  const spaces = " \t\u3000".repeat(100_000);
  assert.equal(tidy(`(1${spaces}2${spaces}x`), "(1 2 x");
  assert.deepEqual(parseSquare(`(1${spaces},${spaces}2)`), [1, 2]);
});

test("a raised number is a power of ten, or is refused", async () => {
  const { state } = await mount({ scene: "infinite", from: "−10³,0", to: "10¹⁵,10^2" });
  assert.deepEqual([state.from, state.to], ["-1000,0", "1000000000000000,100"]);
  for (const [name, value] of [
    ["board", "8²"],
    ["deadline", "2¹⁰"],
    ["deadline", "10₂"],
  ])
    assert.match(
      (await mount({ [name]: value })).sentence,
      new RegExp(`^${name}="${value}" must be`),
    );
});
