// Chinese counts with measure words, so its vocabulary has a shape of its own.

export const BOARD = {
  place: "格子",
  /** After a number, or a word such as "each". */
  unit: "格",
  /** In a compound. */
  short: "格",
  everyPlace: "除了墙，每一格",
  landing: "落点",
  ground: "棋盘",
  piece: "棋子",
  costs: "泥地",
  roomier: "开阔的棋盘",
  blockedKey: ["× 受阻"],
  barredOr: (directed: boolean): string => (directed ? "受阻或" : "是墙或"),
  shutIn: (end: string) => `${end}被困住了，无路可走`,
  unentered: (end: string) => `哪一步都走不到${end}`,
};

export type Vocabulary = typeof BOARD;

export const GRAPH: Vocabulary = {
  place: "节点",
  unit: "个节点",
  short: "节点",
  everyPlace: "每个节点",
  landing: "邻居",
  ground: "图",
  piece: "起点、终点",
  costs: "边权",
  roomier: "边更多的图",
  blockedKey: [],
  barredOr: () => "",
  shutIn: (end) => `没有边从${end}通向别的节点`,
  unentered: (end) => `没有边从别的节点通向${end}`,
};
