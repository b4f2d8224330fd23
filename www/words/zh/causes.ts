import type { Cause, Slip } from "../../generated/engine.js";

const way = ([dx, dy]: [number, number]): string =>
  [
    dy && `向${dy > 0 ? "上" : "下"} ${Math.abs(dy)} 格`,
    dx && `向${dx > 0 ? "右" : "左"} ${Math.abs(dx)} 格`,
  ]
    .filter(Boolean)
    .join("、");

const EDGES = ["第一行", "最后一行", "第一列", "最后一列"];

const PIECES = {
  four: "按四邻接来走",
  eight: "按八邻接来走",
  diagonals: "只走四个斜向",
  knight: "按国际象棋的骑士来走",
  horse: "按象棋的马来走",
};

const search = (does: string) => `一次搜索得出的表，该搜索${does}`;

const TRANSPOSITIONS = {
  swappedStart: search("把起点的两个坐标对调了"),
  flippedStart: search("从相反的一端数起点的行"),
  columns: "行列互换后的正确表格",
  upsideDown: "上下颠倒的正确表格",
};

/** What follows 是. */
function tableOf(slip: Slip): string {
  switch (slip.kind) {
    case "off-by-one":
      return "正确的表格，只是每个数都大了 1";
    case "zero-unreached":
      return "正确的表格，只是到不了的格子写成了 0";
    case "stopped-early":
      return "正确的表格，只是最远的一些格子没有数字";
    case "transposed":
      return TRANSPOSITIONS[slip.how];
    case "start-revisited":
      return search("回到了起点，又给起点写了一个数");
    case "one-start":
      return search("只从其中一个起点向外扩展");
    case "shifted-start":
      return search(`从起点${way(slip.by)}的位置出发`);
    case "walls-ignored":
      return search("会穿过墙");
    case "wrong-piece":
      return search(`${PIECES[slip.piece]}，而所选的棋子不是这样走的`);
    case "edge":
      return search(`从不进入${EDGES.filter((_, index) => slip.edges[index]).join("、")}`);
    case "wraps":
      return search("从一边走出去，又从另一边进来");
    case "missing-move":
      return search(`从不走“${way(slip.missing)}”`);
  }
}

/** `also` is for a cause that follows another. */
export function sayCause({ slip, sure }: Cause, also = false): string {
  if (sure) return `${also ? "它也是" : "这是"}${tableOf(slip)}。`;
  if (slip.kind === "zero-unreached") return "这张表可能用 0 表示没到过的格子。";
  return slip.kind === "off-by-one"
    ? "这张表可能从 1 数起。"
    : `这样理解的话，它是${tableOf(slip)}。`;
}
