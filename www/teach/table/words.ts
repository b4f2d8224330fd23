// What is said of someone's table. The slips' English comes from the crate.

import type { Size } from "../../engine/squares.js";
import type { Cause } from "../../generated/engine.js";
import { counted, grouped, type Language } from "../../words/phrase.js";
import { slipInChinese } from "./slips.zh.js";

type Moves = number | undefined;

const sizeOf = ({ width, height }: Size): string => `${height}×${width}`;

function truth(moves: Moves, wall: boolean): string {
  if (moves === undefined) return wall ? "is a wall" : "cannot be reached";
  return moves ? `is ${counted(moves, "move")} away` : "is a start, at 0";
}

function truthInChinese(moves: Moves, wall: boolean): string {
  if (moves === undefined) return wall ? "它是墙" : "它是到不了的";
  return moves ? `到它要 ${grouped(moves)} 步` : "它是起点，应为 0";
}

const en = {
  errors: {
    word: (row: number, word: string) =>
      `table, row ${row}: expected a distance, or -1 for none, not "${word}"`,
    ragged: (row: number, length: number, width: number) =>
      `table, row ${row}: its length is ${length}, but the first row's is ${width}`,
    size: (table: Size, board: Size) =>
      `the table's rows × columns are ${sizeOf(table)}, but the board's are ${sizeOf(board)}`,
  },
  titles: {
    table: (wrong: number, right: boolean) =>
      right ? "✓ Your table" : `✗ Your table${wrong ? `: ${grouped(wrong)} wrong` : ""}`,
    yours: "Your search",
    suspected: "The suspected mistake",
    rightTable: "The right table",
    rightSearch: "The right search",
  },
  key: { wrong: "Wrong", numbers: "Numbers count moves; – is not reached" },
  right: "Your table is right: every square has its fewest moves.",
  unknown:
    "No mistake that we know prints this table. Check the start and the moves, then follow your program to the ringed square.",
  cause: ({ message }: Cause) => message,
  /** Beside a sure cause another is an alternative. Unsure ones may also hold together. */
  other: ({ message }: Cause, sure: boolean) =>
    sure ? `Or ${message.charAt(0).toLowerCase()}${message.slice(1)}` : message,
  pointer: (got: Moves, expected: Moves) => `yours ${got ?? "–"}, ours ${expected ?? "–"}`,
  first: (wrong: number, square: string, got: Moves, expected: Moves, wall: boolean) =>
    `${wrong > 1 ? `Of ${grouped(wrong)} wrong squares, the first is` : "The one wrong square is"} ${square}: you ${got === undefined ? "never reach it" : `have ${got}`}, but it ${truth(expected, wall)}.`,
  signs: {
    infinity: (number: number) =>
      `If ${number} means "not reached", your table is right. Print -1 there, and it is read that way.`,
    target: "Only the target has no number: does your test for an open square allow its letter?",
    zeros: "Every distance in your table is 0: give a new square its parent's distance plus 1.",
    walls:
      "Only your walls are wrong: print -1 there, and check that you test the square you move to, not the one you leave.",
    sameRows:
      "All your rows are the same: in Python, [[-1] * cols] * rows repeats one list, so build each row anew.",
    swapped:
      "All your numbers stand on walls: paste the grid again, and swap which symbol is open.",
    square: (side: number, wide: boolean) =>
      `You never get past the first ${side} ${wide ? "columns" : "rows"}, and the grid has ${side} ${wide ? "rows" : "columns"}: check which of the two sizes each bound uses.`,
  },
  play: { yours: "Play your search", suspected: "Play this mistake" },
  opening: {
    yours:
      "A search that prints your table runs beside the right one. Each takes one square a step.",
    suspected:
      "A search with the suspected mistake runs beside the right one. Its numbers need not be yours.",
    alone: "The right search takes one square a step.",
  },
  subjects: { yours: "Your search", suspected: "The faulty search", right: "The right search" },
  takes: (subject: string, square: string, added: number) =>
    `${subject} takes ${square}, and adds ${added ? counted(added, "square") : "none"}.`,
  ended: (subject: string) => `${subject} has ended.`,
  joined: (sentences: (string | undefined)[]) => sentences.filter(Boolean).join(" "),
};

export type TableWords = typeof en;

const causeInChinese = ({ slip, sure }: Cause): string =>
  `${sure ? "你" : "你可能"}${slipInChinese(slip)}`;

const zh: TableWords = {
  errors: {
    word: (row, word) => `table 的第 ${row} 行：应为距离（未到达写 -1），而不是“${word}”`,
    ragged: (row, length, width) => `table 的第 ${row} 行有 ${length} 个数，但第一行有 ${width} 个`,
    size: (table, board) => `表格的行数×列数是 ${sizeOf(table)}，但棋盘是 ${sizeOf(board)}`,
  },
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
  cause: causeInChinese,
  other: (cause, sure) => `${sure ? "或者，" : ""}${causeInChinese(cause)}`,
  pointer: (got, expected) => `你的 ${got ?? "–"}，正确 ${expected ?? "–"}`,
  first: (wrong, square, got, expected, wall) =>
    `${wrong > 1 ? `错了 ${grouped(wrong)} 格，第一个是` : "唯一错的一格是"} ${square}：你${got === undefined ? "没有到达它" : `写的是 ${got}`}，但${truthInChinese(expected, wall)}。`,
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
  joined: (sentences) => sentences.filter(Boolean).join(""),
};

export const tableWords: Record<Language, TableWords> = { en, zh };
