// The codes are generated from Rust, so `tsc` fails on one that has no Chinese sentence.

import assert from "node:assert/strict";

import { test } from "node:test";
import { init, readGrid, solve } from "knightwave";

import { importSource } from "../support/source.js";

await init();
const { sayFault, engine } = await importSource("words/zh/faults.ts", "engine/slot.ts");
const { Board, Judge, Search } = engine();

function thrown(action) {
  try {
    action();
  } catch (error) {
    return error.cause;
  }
  assert.fail("nothing was thrown");
}

const path = (changes) =>
  thrown(() => solve({ scene: "path", width: 8, height: 8, from: [0, 0], ...changes }));
const drawn = (text) => thrown(() => readGrid(text));
const judged = (format, text) => new Judge(format, text).read(9, true).errors.at(-1).cause;
const traced = (side) =>
  thrown(() => Search.on(new Board(side, side), { scene: "path", from: [0, 0] }).trace());

test("real faults read well in Chinese", () => {
  for (const [fault, expected] of [
    [path({ width: 0 }), "宽度必须在 1 到 4096 之间，不能是 0"],
    [path({ width: 1.5 }), "宽度的值无效：1.5"],
    [path({ to: [8, 0] }), "终点 (8, 0) 在 8×8 的棋盘之外"],
    [path({ walls: [[0, 0]] }), "起点 (0, 0) 落在了墙上"],
    [path({ walls: new Uint8Array(3) }), "墙数据有 3 项，但棋盘有 64 格"],
    [path({ piece: [0, 0] }), "棋子的走法不能是 (0, 0)，那样它永远不会移动"],
    [thrown(() => new Board(2, 3).unpack("runs:A")), "墙数据不完整、已损坏，或者不属于 2×3 的棋盘"],
    [traced(301), "逐格演示最多支持 300×300 格，而这个棋盘是 301×301"],
    [drawn(""), "第 1 行第 1 列：文本里没有棋盘"],
    [drawn("..\n."), "第 2 行第 2 列：这一行有 1 格，但棋盘宽 2 格"],
    [drawn(".?"), "第 1 行第 2 列：无法识别“?”，请在图例（legend）中指明它的含义"],
    [drawn("3 4\n...."), "第 1 行第 1 列：这一行给出的大小是 3×4，但网格的行数×列数是 1×4"],
    [
      thrown(() => new Board(1, 1).write({ king: [0, 0], knight: [0, 0] })),
      "国王和骑士在同一格，文本棋盘无法表示",
    ],
    [path({ to: [] }), "终点不能是空列表"],
    [path({ piece: { moves: [[0, 0]] } }), "走法里不能有 (0, 0)，它哪里也去不了"],
    [judged("path", "x"), "第 1 行第 1 列：T 应为整数，而不是“x”"],
    [judged("path", "2"), "第 1 行（第 1 组数据）：T 是 2，但还没读到 L，输入就结束了"],
    [
      judged("path", "1\n8\n0 0.5"),
      "第 3 行第 3 列（第 1 组数据）：起点的 y 坐标应为整数，而不是“0.5”",
    ],
    [judged("path", "1 2 7 9"), "第 1 行：输入不是 path 格式；看起来是 infinite 格式"],
  ]) {
    assert.equal(sayFault(fault), expected);
  }
});
