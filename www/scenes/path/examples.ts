import type { Example } from "../../story/page.js";

export const examples: Example[] = [
  {
    attributes: { scene: "path", board: "8", from: "a1", to: "b2", search: "one-way" },
    en: [
      "a1 to b2",
      "In the open, a diagonal neighbour is two moves away. The corner makes it four.",
    ],
    zh: ["从 a1 到 b2", "在开阔处，斜对角的邻格只要两步；在角落里却要四步。"],
  },
  {
    attributes: { scene: "path", board: "100", from: "0,0", to: "30,50", search: "compare" },
    en: [
      "Contest sample: a race",
      "A sample from the Knight Moves contest. Both searches agree, but count the squares.",
    ],
    zh: ["赛题样例：比一比", "Knight Moves 赛题的样例。两种搜索答案相同，请比较访问的格数。"],
  },
  {
    attributes: {
      scene: "path",
      board: "61x37",
      from: "30,18",
      to: "0,36",
      piece: "0,1",
      search: "one-way",
      walls: "maze:7",
    },
    en: ["A maze", "At each fork the wave takes every branch at once, so it never has to guess."],
    zh: ["迷宫", "每到岔路口，波都同时进入所有分支，所以从来不必猜。"],
  },
  {
    attributes: {
      scene: "path",
      board: "11x7",
      axes: "row-col",
      from: "0,0",
      to: "6,10",
      piece: "0,1",
      search: "one-way",
      walls: "0,2-2,2 4,0-4,4 1,4-3,4 1,5-1,8 3,6-6,6 3,8-3,10 5,8-6,8 2,1",
    },
    en: [
      "A homework grid",
      "Rows and columns from the top left, as in grid[row][col]. Paste a maze anywhere on this page to see your own.",
    ],
    zh: [
      "作业里的网格",
      "行和列从左上角数起，与 grid[row][col] 一致。把迷宫粘贴到本页任何位置，就能看到你自己的。",
    ],
  },
  {
    attributes: {
      scene: "path",
      board: "7x6",
      from: "c3",
      to: "e4",
      piece: "horse",
      search: "one-way",
      walls: "d3 c4",
    },
    en: [
      "The horse's leg",
      "A knight would be there in one jump. The xiangqi horse cannot jump past a wall that stands beside it.",
    ],
    zh: ["蹩马腿", "骑士一跳就到。中国象棋的马却会被紧挨着它的墙蹩住马腿。"],
  },
  {
    attributes: {
      scene: "path",
      board: "23x15",
      from: "g7",
      to: "q9",
      moves: "1,0;0,1;-1,-1",
      search: "two-way",
    },
    en: [
      "One-way moves",
      "None of these three moves can be taken back, so the search from the target must follow them in reverse.",
    ],
    zh: ["单向的走法", "这三种走法都不能原路返回，所以从终点出发的搜索必须逆着它们走。"],
  },
  {
    attributes: {
      scene: "path",
      board: "25x15",
      axes: "row-col",
      from: "2,3;11,6;4,14;12,20;1,22",
      piece: "0,1",
      walls: "0,9-6,9 9,11-14,11 7,16-7,22 8,2-8,6",
    },
    en: [
      "Many starts",
      "Five starts share layer 0. One flood gives each square its distance to the nearest of them.",
    ],
    zh: ["多个起点", "五个起点同在第 0 层。搜索一次，就得到每一格到最近起点的距离。"],
  },
  {
    attributes: {
      scene: "path",
      board: "5",
      axes: "row-col",
      from: "4,0",
      view: "tree",
      parents: "",
      by: "square",
      panels: "queue code",
      code: "python",
    },
    en: [
      "The board is a tree",
      "Each square hangs from the one that first reached it, and each layer is a row.",
    ],
    zh: ["棋盘就是一棵树", "每一格都挂在最先到达它的那一格下面，每一层就是一行。"],
  },
  {
    attributes: {
      scene: "path",
      board: "8",
      from: "a1",
      to: "h8",
      search: "one-way",
      numbers: "routes",
    },
    en: [
      "Counting routes",
      "A square has as many shortest routes as the squares before it have together.",
    ],
    zh: ["数一数路线", "到一格的最短路线条数，等于上一层里能到它的各格的条数之和。"],
  },
  {
    attributes: {
      scene: "path",
      board: "9x7",
      from: "b2",
      to: "h2",
      piece: "0,1",
      search: "one-way",
      versus: "depth-first",
    },
    en: [
      "Depth-first wanders",
      "Both reach the flag. Only the search that finishes each layer first can promise a short route.",
    ],
    zh: ["深度优先绕远路", "两者都能到达旗子，但只有一层一层搜索的那个才能保证路线最短。"],
  },
  {
    attributes: {
      scene: "path",
      board: "11x7",
      from: "b2",
      to: "j2",
      piece: "0,1",
      search: "one-way",
      versus: "dijkstra",
      mud: "d1-h4",
    },
    en: [
      "Mud: BFS wades in",
      "BFS counts moves, so it goes straight through. Dijkstra counts cost, and goes around.",
    ],
    zh: ["泥地：BFS 照直蹚", "BFS 只数步数，所以径直穿过；Dijkstra 计算代价，所以绕了过去。"],
  },
  {
    attributes: {
      scene: "path",
      board: "21x15",
      from: "h8",
      to: "s8",
      piece: "0,1",
      search: "dijkstra",
      versus: "a-star",
      mud: "m6-n10",
    },
    en: [
      "A* aims",
      "Both find a cheapest route. An estimate of the moves still to go spares A* most of the board.",
    ],
    zh: ["A* 有方向", "两者都找到代价最小的路线。有了对剩余步数的估计，A* 省下了大半个棋盘。"],
  },
];
