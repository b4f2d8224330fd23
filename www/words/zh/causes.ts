import type { Slip } from "../../generated/engine.js";
import { grouped } from "../phrase.js";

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

const TRANSPOSITIONS = {
  swappedStart: "把起点的两个坐标弄反了：检查哪个是行，哪个是列。",
  flippedStart: "从相反的一端数起点的行：检查行号是向上还是向下增加。",
  columns: "把列当成行输出了：检查表格两个下标的顺序。",
  upsideDown: "把表格上下颠倒地输出了：最上面一行应当先输出。",
};

const WRAPS = {
  negative: "行或列小于 0 时要拒绝，Python 会把负下标从末尾数起。",
  flat: "行和列都要检查，不能只检查一维下标。",
  torus: "走出棋盘就要拒绝，不要对边长取模。",
};

/** What follows 你. */
export function saySlip(slip: Slip): string {
  switch (slip.kind) {
    case "off-by-one":
      return "把起点算成了 1：它的距离是 0。";
    case "zero-unreached":
      return "在搜索没到过的格子输出了 0：开始之前先把表格填成 -1。";
    case "start-revisited":
      return "没有标记起点，搜索又回到了那里：起点入队时就要标记。";
    case "one-start":
      return "只从一个起点开始搜索：循环之前要把所有起点都放进队列。";
    case "transposed":
      return TRANSPOSITIONS[slip.how];
    case "shifted-start":
      return `从起点${way(slip.by)}的位置出发了：检查坐标是从 0 还是从 1 开始的。`;
    case "walls-ignored":
      return "穿过了墙：每一格入队之前都要检查是不是墙。";
    case "wrong-piece":
      return `${PIECES[slip.piece]}，但棋盘上设的是别的走法：核对题目要求的走法。`;
    case "edge":
      return `从不进入${EDGES.filter((_, index) => slip.edges[index]).join("、")}：检查边界判断里的 < 和 <=。`;
    case "stopped-early":
      return {
        target: "到终点就停了：要得到整张表，就得一直做到队列为空。",
        depth: `在距离 ${slip.depth} 就停了：找找有没有设了上限，要一直做到队列为空。`,
        full: `在 ${grouped(slip.squares)} 格之后就停了：检查队列能否容下整个棋盘。`,
      }[slip.at];
    case "wraps":
      return `从一边走出去，又从另一边进来了：${WRAPS[slip.how]}`;
    case "missing-move":
      return `从不走“${way(slip.missing)}”：检查你的方向数组。`;
    case "wrong-move":
      return `把“${way(slip.missing)}”写成了“${way(slip.made)}”：检查方向数组里的正负号和数字。`;
    case "overwritten":
      return "改写了正在等待的格子的距离：入队时就要标记，不要等到取出时。";
    case "stack":
      return "先取出了最新的格子：应该用 popleft() 或 front() 取最早的。";
  }
}
