// Moves as programs declare them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { readMoves } = await importSource("scenes/piece/typed-moves.ts");

const PAIRS = [
  [1, 0],
  [0, -2],
  [-3, 4],
];

test("arrays and lists of pairs give the same moves in any language", () => {
  for (const text of [
    "1,0; 0,-2; -3,4",
    "1 0\n0 -2\n-3 4\n",
    "(1, 0), (0, −2), (-3, +4)",
    "dirs = [(1, 0), (0, -2), (-3, 4)]  # 3 moves",
    "const int d[3][2] = {{1,0},{0,-2},{-3,4}}; // 2 numbers each",
    "int[][] DIRS = new int[][]{ {1, 0}, {0, -2}, {-3, 4} };",
    "vector<pair<int, int>> moves8 = {{1, 0}, {0, -2}, {-3, 4}};",
    "const D: [(i32, i32); 3] = [(1, 0), (0, -2), (-3, 4)];",
    "for dx, dy in ((1, 0), (0, -2), (-3, 4)):",
    "int dx[3] = {1, 0, -3};\r\nint dy[3] = {0, -2, 4};",
    "int dx[] = {1,0,-3}, dy[] = {0,-2,4}; /* 6 numbers */",
    "dy = [0, -2, 4]\ndx = [1, 0, -3]",
    "dx, dy = [1, 0, -3], [0, -2, 4]",
    "array<int, 3> dx8{1, 0, -3};\narray<int, 3> dy8{0, -2, 4};",
    "dx = 1, 0, -3\ndy = 0, -2, 4",
    "1 0 -3\n0 -2 4",
    "ｄｘ＝［１，０，－３］\nｄｙ＝［０，－２，４］",
  ])
    assert.deepEqual(readMoves(text, undefined), { moves: PAIRS }, text);
});

test("two arrays of two are arrays if they are named so, and otherwise pairs", () => {
  assert.deepEqual(readMoves("dx = [1, 2]; dy = [3, 4]").moves, [
    [1, 3],
    [2, 4],
  ]);
  assert.deepEqual(readMoves("[[1, 2], [3, 4]]").moves, [
    [1, 2],
    [3, 4],
  ]);
  assert.deepEqual(readMoves("for dx, dy in [(1, 2), (3, 4)]:").moves, [
    [1, 2],
    [3, 4],
  ]);
});

test("pairs follow the axes, and arrays named for rows and columns do not", () => {
  const down = [0, -1];
  const right = [2, 0];
  assert.deepEqual(readMoves("(1, 0), (0, 2)", "row-col"), { moves: [down, right] });
  assert.deepEqual(readMoves("(0, 1), (2, 0)", "screen"), { moves: [down, right] });
  for (const axes of [undefined, "screen", "row-col"])
    assert.deepEqual(readMoves("dc = [0, 2]\ndr = [1, 0]", axes), { moves: [down, right] });
  const guessed = readMoves("dx = [1, 0]\ndy = [0, 2]", "row-col");
  assert.deepEqual(guessed, { moves: [down, right], rows: ["dx", "dy"] });
});

test("one array that ends as it begins is a ring of pairs", () => {
  assert.equal(readMoves("int dirs[5] = {0, 1, 0, -1, 0};").moves.join(" "), "0,1 1,0 0,-1 -1,0");
});

test("a move that goes nowhere is left out, and that is said", () => {
  assert.deepEqual(readMoves("dx = {0, 1, 2}; dy = {0, 0, 1}"), {
    moves: [
      [1, 0],
      [2, 1],
    ],
    stayed: true,
  });
});

test("anything else is refused, with its cause", () => {
  for (const [text, fault, found] of [
    ["up and down", "none", ""],
    ["dx = [1, 0, -1]\ndy = [0, 1]", "unequal", "3 ≠ 2"],
    ["dirs = [-1, 0, 1, 0]", "notPair", "-1, 0, 1, 0"],
    ["(0, 0)", "none", ""],
    ["(1, 0), (0, 1, 2), (3, 3)", "notPair", "0, 1, 2"],
    ["[(1, 0, 0), (0, 1, 0)]", "notPair", "1, 0, 0"],
    ["(1.5, 0)", "notWhole", "1.5"],
  ])
    assert.deepEqual(readMoves(text), { fault, found }, text);
});
