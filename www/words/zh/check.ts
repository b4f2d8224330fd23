import type * as en from "../en/check.js";
import { grouped } from "../phrase.js";

export const check: typeof en.check = {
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
};
