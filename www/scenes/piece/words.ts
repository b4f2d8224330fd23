// The piece picker's words.

import { counted, type Language } from "../../words/phrase.js";

const en = {
  piece: "Piece",
  pieces: {
    knight: "Knight",
    king: "King",
    "0,1": "Four neighbours",
    horse: "Xiangqi horse",
    "1,3": "Camel",
    "2,3": "Zebra",
    "1,4": "Giraffe",
  },
  otherLeaper: "Another leaper",
  own: "Your own moves",
  leap: ["Leap a", "Leap b"],
  moves: (count: number) => `The piece's ${counted(count, "move")}`,
  diagram: "Click a square to add or remove that move",
  list: (rows: boolean): string => (rows ? "Δrow, Δcol" : "Δx, Δy"),
  listed: "Moves",
  paste: "Click the diagram, or paste dx and dy.",
  last: "A piece needs at least one move.",
  legless: "These are now your own moves, so no leg blocks them.",
  stayed: " Staying put was left out.",
  read: (count: number) => `Read ${counted(count, "move")}.`,
  readAsRows: (count: number, first: string, second: string) =>
    `Read ${counted(count, "move")}, with ${first} for rows and ${second} for columns.`,
  faults: {
    none: () =>
      "There are no moves here. Write pairs such as (0, 1), (1, 0), or two arrays dx and dy.",
    notWhole: (found: string) => `"${found}" is not a whole number.`,
    notPair: (found: string) => `"${found}" is not a pair. Write pairs, or two arrays dx and dy.`,
    unequal: (found: string) => `The two arrays differ in length: ${found}.`,
  },
};

const zh: typeof en = {
  piece: "棋子",
  pieces: {
    knight: "骑士",
    king: "国王",
    "0,1": "四邻接",
    horse: "中国象棋的马",
    "1,3": "骆驼",
    "2,3": "斑马",
    "1,4": "长颈鹿",
  },
  otherLeaper: "其他跳法",
  own: "自定义走法",
  leap: ["跳距 a", "跳距 b"],
  moves: (count) => `棋子的 ${count} 种走法`,
  diagram: "点击格子，添加或去掉这种走法",
  list: (rows) => (rows ? "Δ行, Δ列" : "Δx, Δy"),
  listed: "走法",
  paste: "点击小图，或粘贴 dx、dy 数组。",
  last: "棋子至少要有一种走法。",
  legless: "现在是自定义走法，不再蹩马腿。",
  stayed: "原地不动的一项已略去。",
  read: (count) => `读到 ${count} 种走法。`,
  readAsRows: (count, first, second) => `读到 ${count} 种走法，${first} 是行，${second} 是列。`,
  faults: {
    none: () => "这里没有走法。请写出数对，如 (0, 1), (1, 0)，或者 dx、dy 两个数组。",
    notWhole: (found) => `“${found}”不是整数。`,
    notPair: (found) => `“${found}”不是数对。请写出数对，或者 dx、dy 两个数组。`,
    unequal: (found) => `两个数组的长度不同：${found}。`,
  },
};

export const pieceWords: Record<Language, typeof en> = { en, zh };
