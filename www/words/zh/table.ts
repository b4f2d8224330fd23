import type * as en from "../en/table.js";
import { grouped } from "../phrase.js";
import { sayCause } from "./causes.js";

const RUN_IT = "要找到原因，请在“检查我的代码”的 Python 一栏里运行程序本身。";

function truth(moves: number | undefined, wall: boolean): string {
  if (moves === undefined) return wall ? "它是墙" : "它是到不了的";
  return `正确的数是 ${moves}`;
}

export const table: typeof en.table = {
  titles: {
    table: (wrong, right) =>
      right ? "✓ 你的表格" : `✗ 你的表格${wrong ? `：错了 ${grouped(wrong)} 格` : ""}`,
    fitting: "得出这张表的搜索",
    rightTable: "正确的表格",
    rightSearch: "正确的搜索",
  },
  key: { wrong: "错", numbers: "数字是步数，– 表示未到达" },
  right: "你的表格是对的：每一格都是最少步数。",
  fromOne: "你的起点是 1，所以这里的两张表都从 1 数起。",
  rightFromOne: "你的表格是对的：它从 1 数起，每一格都是最少步数加 1。",
  unknown: `这张表看不出错在哪里。请核对起点和棋子。${RUN_IT}`,
  cause: sayCause,
  pointer: (got, expected) => `你的 ${got ?? "–"}，正确 ${expected ?? "–"}`,
  first: (wrong, square, got, expected, wall) =>
    `${wrong > 1 ? `错了 ${grouped(wrong)} 格，第一个是` : "唯一错的一格是"} ${square}：你的表格${got === undefined ? "在那里没有数字" : `写的是 ${got}`}，但${truth(expected, wall)}。`,
  signs: {
    infinity: (number) =>
      `如果 ${number} 表示“未到达”，你的表格就是对的。在那些格子输出 -1，就能被正确识别。`,
    target: "只有终点是错的：它没有数字。",
    same: "你的表格里所有的数都一样。",
    walls: "只有墙是错的：墙上有数字。",
    sameRows: "你的表格每一行都一样。",
    swapped: "你的数字全都在墙上。请核对网格里哪个符号表示空地。",
    high: `每个错的数都偏大，光看表格看不出原因。${RUN_IT}`,
  },
  play: "播放这样的搜索",
  opening: {
    both: "一个与你的表格相符的搜索，与正确的搜索并排运行，每步各取一格。",
    alone: "正确的搜索每步取出一格。",
  },
  subjects: { fitting: "相符的搜索", right: "正确的搜索" },
  takes: (subject, square, added) =>
    `${subject}取出 ${square}，${added ? `${grouped(added)} 格入队` : "没有格子入队"}。`,
  ended: (subject) => `${subject}已经结束。`,
};
