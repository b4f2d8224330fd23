import type { Size } from "../../engine/squares.js";
import { counted, grouped, type Language } from "../../words/phrase.js";

const en = {
  modes: { table: "My distance table", judge: "Judge input" },
  grid: "1 · The grid",
  facts: ({ width, height }: Size, starts: string[], count: number, axes: string) =>
    `${counted(height, "row")} and ${counted(width, "column")}, starting at ${starts.join(", ")}${count > starts.length ? " and more" : ""} (${axes.toLowerCase()}).`,
  testHint: " No grid of your own? This one is made to show mistakes.",
  testGrid: "Test grid",
  rerun: ". Run your program on this grid, or give the grid that it ran on.",
  moves: "2 · The piece",
  table: "3 · What your program prints",
  tableLabel: "Your table",
  printHint: "Let it search the whole grid, then print every distance:",
  printers: { list: "Python list", dict: "Python dict", cpp: "C++" },
  copyShort: (language: string) => `Copy ${language}`,
  copyLine: (language: string) => `Copy ${language} that prints the table`,
  placeholder: "Paste or drop the table here, top row first, with -1 where it never came.",
  openTable: "Open a table…",
  tooLong:
    "This text is over 2.4 MB, which is more than any table that can be checked. Nothing was replaced.",
  noText: (name: string) =>
    `${name} is empty or not a text file in UTF-8, so nothing was replaced.`,
};

export type CheckWords = typeof en;

const zh: CheckWords = {
  modes: { table: "我的距离表", judge: "评测数据" },
  grid: "1 · 网格",
  facts: ({ width, height }, starts, count, axes) =>
    `${grouped(height)} 行 ${grouped(width)} 列，起点是 ${starts.join("、")}${count > starts.length ? " 等" : ""}（${axes}）。`,
  testHint: "没有自己的网格？就用这个来运行你的程序：它是专为暴露错误而设计的。",
  testGrid: "测试网格",
  rerun: "。请用这个网格重新运行程序，或者贴上它当时用的网格。",
  moves: "2 · 棋子",
  table: "3 · 你的程序的输出",
  tableLabel: "你的表格",
  printHint: "让它搜完整个网格，再输出每一格的距离：",
  printers: { list: "Python 列表", dict: "Python 字典", cpp: "C++" },
  copyShort: (language) => `复制 ${language}`,
  copyLine: (language) => `复制 ${language}：输出表格的语句`,
  placeholder: "把表格粘贴或拖放到这里。从最上面一行写起，没到过的格子写 -1。",
  openTable: "打开表格文件…",
  tooLong: "这段文本超过了 2.4 MB，比任何能检查的表格都大，没有替换任何内容。",
  noText: (name) => `${name} 是空文件或不是 UTF-8 文本文件，没有替换任何内容。`,
};

export const checkWords: Record<Language, CheckWords> = { en, zh };
