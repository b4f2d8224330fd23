import type { Cause } from "../../generated/engine.js";
import type * as en from "../en/table.js";
import { grouped } from "../phrase.js";
import { saySlip } from "./causes.js";

function truth(moves: number | undefined, wall: boolean): string {
  if (moves === undefined) return wall ? "它是墙" : "它是到不了的";
  return moves ? `到它要 ${grouped(moves)} 步` : "它是起点，应为 0";
}

const sayCause = ({ slip, sure }: Cause): string => `${sure ? "你" : "你可能"}${saySlip(slip)}`;

export const table: typeof en.table = {
  titles: {
    table: (wrong, right) =>
      right ? "✓ 你的表格" : `✗ 你的表格${wrong ? `：错了 ${grouped(wrong)} 格` : ""}`,
    yours: "你的搜索",
    suspected: "可能的错误",
    rightTable: "正确的表格",
    rightSearch: "正确的搜索",
  },
  key: { wrong: "错", numbers: "数字是步数，– 表示未到达" },
  right: "你的表格是对的：每一格都是最少步数。",
  unknown: "已知的错误都不会得出这张表。先核对起点和走法，再跟着你的程序走到圈出的那一格。",
  cause: sayCause,
  other: (cause, sure) => `${sure ? "或者，" : ""}${sayCause(cause)}`,
  pointer: (got, expected) => `你的 ${got ?? "–"}，正确 ${expected ?? "–"}`,
  first: (wrong, square, got, expected, wall) =>
    `${wrong > 1 ? `错了 ${grouped(wrong)} 格，第一个是` : "唯一错的一格是"} ${square}：你${got === undefined ? "没有到达它" : `写的是 ${got}`}，但${truth(expected, wall)}。`,
  signs: {
    infinity: (number) =>
      `如果 ${number} 表示“未到达”，你的表格就是对的。在那些格子输出 -1，就能被正确识别。`,
    target: "只有终点没有数字：你判断空地时，有没有把终点的字母也算上？",
    zeros: "你的表格里所有的距离都是 0：新格子的距离应当是它父节点的距离加 1。",
    walls:
      "只有墙上的数字是错的：那里应输出 -1。再检查一下，你判断的是不是将要走到的那一格，而非正要离开的那一格。",
    sameRows:
      "你的每一行都一样：在 Python 里，[[-1] * cols] * rows 重复的是同一个列表，每一行都要单独创建。",
    swapped: "你的数字全都在墙上：请重新粘贴网格，把表示空地和墙的符号对调。",
    square: (side, wide) =>
      `你从没走出前 ${side} ${wide ? "列" : "行"}，而网格正好有 ${side} ${wide ? "行" : "列"}：检查每个边界判断用的是行数还是列数。`,
  },
  play: { yours: "播放你的搜索", suspected: "播放这个错误" },
  opening: {
    yours: "一个会得出你这张表的搜索，与正确的搜索并排运行，每步各取一格。",
    suspected: "一个带有这种错误的搜索，与正确的搜索并排运行。它的数字不一定和你的相同。",
    alone: "正确的搜索每步取出一格。",
  },
  subjects: { yours: "你的搜索", suspected: "出错的搜索", right: "正确的搜索" },
  takes: (subject, square, added) =>
    `${subject}取出 ${square}，${added ? `${grouped(added)} 格入队` : "没有格子入队"}。`,
  ended: (subject) => `${subject}已经结束。`,
};
