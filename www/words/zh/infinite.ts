import type { Leg } from "../../types.js";
import type * as en from "../en/infinite.js";
import { grouped } from "../phrase.js";

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
const jump = ({ move }: Leg): string => `(${move.map(signed).join(",\u00a0")})`;

export const story: typeof en.story = {
  title: "公式",
  far: (x, y) =>
    `终点横向相距 ${grouped(x)}，纵向相距 ${grouped(y)}。直接搜索太远，{0 骑士}先贪心地跳。`,
  near: (x, y) => `终点横向相距 ${x}，纵向相距 ${y}。已经够近，不必贪心，{1 小范围搜索}即可。`,
  there: "已经到了：起点就是终点，需要 {m 0 步}。",
  leg: (leg) => `{0 骑士}朝终点跳 ${jump(leg)}，共 ${grouped(leg.times)} 次。`,
  close: (jumps, x, y) =>
    `跳了 ${grouped(jumps)} 次后，终点横向相距 ${x}，纵向相距 ${y}。这时贪心可能出错，改用{1 小范围搜索}收尾。`,
  layer: (depth) => `{1 小范围搜索}到达所有相距 ${depth} 步的格子。`,
  found: (depth) => `{1 小范围搜索}用 ${depth} 步到达终点。`,
  total: (jumps, depth, formula) =>
    `${jumps ? `{0 贪心 ${grouped(jumps)} 步} + {1 搜索 ${depth} 步} =` : "{1 小范围搜索}得到"} {m ${grouped(jumps + depth)} 步}。公式的结果是 ${grouped(formula)}。`,
  distance: (moves) => `{0 距起点}：${grouped(moves)} 步`,
  remaining: (moves) => `距终点：${grouped(moves)} 步`,
  legs: (legs) => legs.map((leg) => `${grouped(leg.times)} × ${jump(leg)}`).join(", "),
  key: { wave: "骑士的波", search: "小范围搜索" },
  differences: "坐标差，较大的在前",
  bound: "每步沿一个方向最多走 2，两个方向合计 3",
  exception: "起点附近的两个例外之一",
  parity: (odd) => (odd ? "m + x + y 是奇数：颜色不对，再加 1" : "m + x + y 是偶数：颜色正确"),
  moves: (moves) => `${grouped(moves)} 步`,
};

export const page: typeof en.page = {
  tab: "无限",
  intro: "在没有边界的棋盘上，{1 骑士}从一点到另一点要几步？拖动两点，或输入坐标，最大到 10¹⁵。",
  from: "起点",
  to: "终点",
};
