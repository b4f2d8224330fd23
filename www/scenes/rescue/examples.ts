import type { Example } from "../../story/example.js";

const examples: Example[] = [
  {
    name: "million",
    rank: 5,
    attributes: {
      scene: "rescue",
      board: "1000",
      king: "300,400",
      knight: "820,640",
      deadline: "200",
      walls: "480,250-495,640 640,720-900,735 120,640-330,655",
    },
    en: ["A million squares", "Drag a piece: the whole search runs again as you move."],
    zh: ["一百万格", "拖动棋子，整个搜索会随之重新运行。"],
  },
  {
    name: "parity",
    rank: 14,
    attributes: {
      scene: "rescue",
      board: "24x16",
      king: "d8",
      knight: "r9",
      view: "exact",
      by: "layer",
    },
    pictured: { step: "3" },
    en: [
      "A knight's wave is chequered",
      "This shows only where each can be on this very tick. Every square of the {1 knight} has the same colour, and on the next tick the other.",
    ],
    zh: [
      "骑士的波是棋盘格",
      "这里只显示双方恰在此刻能到的格子。{1 骑士}的格子全是同一种颜色，下一时刻又全换成另一种。",
    ],
  },
];

export default examples;
