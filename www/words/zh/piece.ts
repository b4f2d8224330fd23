import type * as en from "../en/piece.js";

export const piece: typeof en.piece = {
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
