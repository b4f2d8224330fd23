import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { transform } from "esbuild";
import { init, solve } from "knightwave";
import { initSync, Judge, readBoard, writeBoard } from "../../www/generated/knightwave.js";
import { projectPath } from "../support/data.js";

const read = (path) => readFileSync(projectPath(path), "utf8");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

await init();
initSync({ module: readFileSync(projectPath("dist/solvers.wasm")) });
const { code } = await transform(read("www/words/faults.zh.ts"), { loader: "ts" });
const { faultInChinese } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

function thrown(action) {
  try {
    action();
  } catch (error) {
    return error.cause;
  }
  assert.fail("nothing was thrown");
}

const reported = (format, text) => new Judge(format, text).read(9, true).errors.at(-1).cause;

test("Rust and TypeScript have the same codes", () => {
  const inRust = readdirSync(projectPath("src"), { recursive: true })
    .filter((name) => name.endsWith(".rs"))
    .flatMap((name) => captures(read(`src/${name}`), /(?:tag = "code"|enum Code )(.*?)^}/gms))
    .flatMap((body) => captures(body, /^ {4}([A-Z]\w+)/gm))
    .map((variant) => variant[0].toLowerCase() + variant.slice(1));
  const inTypeScript = captures(read("www/words/faults.ts"), /(?:code:|^ +\|) "(\w+)"/gm);
  assert.ok(inRust.includes("offBoard") && inRust.includes("raggedRow"));
  assert.deepEqual(new Set(inTypeScript), new Set(inRust));
});

test("real faults read well in Chinese", () => {
  const path = (changes) => () =>
    solve({ scene: "path", width: 8, height: 8, from: [0, 0], ...changes });
  for (const [fault, expected] of [
    [thrown(path({ width: 0 })), "宽度必须在 1 到 4096 之间，不能是 0"],
    [thrown(path({ width: 1.5 })), "宽度的值无效：1.5"],
    [thrown(path({ to: [8, 0] })), "终点 (8, 0) 在 8×8 的棋盘之外"],
    [thrown(() => readBoard("..\n.")), "第 2 行第 2 列：这一行有 1 格，但棋盘宽 2 格"],
    [
      thrown(() => writeBoard(readBoard(".").grid, [0, 0], [0, 0])),
      "国王和骑士在同一格，文本棋盘无法表示",
    ],
    [reported("path", "x"), "第 1 行第 1 列：T 应为整数，而不是“x”"],
    [reported("path", "2"), "第 1 行（第 1 组数据）：T 是 2，但还没读到 L，输入就结束了"],
    [
      reported("path", "1\n8\n0 0.5"),
      "第 3 行第 3 列（第 1 组数据）：起点的 y 坐标应为整数，而不是“0.5”",
    ],
    [reported("path", "1 2 7 9"), "第 1 行：输入不是 path 格式；看起来是 infinite 格式"],
  ]) {
    assert.equal(faultInChinese(fault), expected);
  }
});
