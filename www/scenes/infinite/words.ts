import type { Leg } from "../../types.js";
import { counted, grouped, type Language } from "../../words/phrase.js";

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
const jump = ({ move }: Leg): string => `(${move.map(signed).join(",\u00a0")})`;

const en = {
  title: "The formula",
  counter: (now: number, last: number) => `Step ${now} of ${last}`,
  far: (x: number, y: number) =>
    `The target is ${grouped(x)} across and ${grouped(y)} up or down. That is a long way to search, so the {0 knight} jumps greedily first.`,
  near: (x: number, y: number) =>
    `The target is ${x} across and ${y} up or down. That is near enough for a {1 small search}, with no greedy jumps.`,
  there: "Already there: the start is the target, so it takes {m 0 moves}.",
  leg: (leg: Leg) =>
    `The {0 knight} jumps ${jump(leg)} ${counted(leg.times, "time")}, towards the target.`,
  close: (jumps: number, x: number, y: number) =>
    `After ${counted(jumps, "jump")} the target is ${x} across and ${y} up or down. Greed could go wrong here, so a {1 small search} finishes.`,
  layer: (depth: number) =>
    `The {1 small search} reaches every square that is ${counted(depth, "move")} away.`,
  found: (depth: number) => `The {1 small search} reaches the target in ${counted(depth, "move")}.`,
  total: (jumps: number, depth: number, formula: number) =>
    `${jumps ? `{0 ${counted(jumps, "greedy jump")}} + {1 ${depth} by search} =` : "The {1 small search} finds"} {m ${counted(jumps + depth, "move")}}. The formula gives ${grouped(formula)}.`,
  distance: (moves: number) => `{0 from the start}: ${counted(moves, "move")}`,
  remaining: (moves: number) => `to the target: ${counted(moves, "move")}`,
  legs: (legs: Leg[]) => legs.map((leg) => `${grouped(leg.times)} × ${jump(leg)}`).join(", "),
  key: { wave: "The knight's wave", search: "Small search" },
  differences: "Differences, the larger first",
  bound: "A move gains at most 2 on one axis, and 3 in all",
  exception: "One of two exceptions near the start",
  parity: (odd: boolean): string =>
    odd ? "m + x + y is odd: wrong colour, so add 1" : "m + x + y is even: the colour is right",
  moves: (moves: number) => counted(moves, "move"),
};

export type InfiniteWords = typeof en;

const zh: InfiniteWords = {
  title: "公式",
  counter: (now, last) => `阶段 ${now} / ${last}`,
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
  legs: en.legs,
  key: { wave: "骑士的波", search: "小范围搜索" },
  differences: "坐标差，较大的在前",
  bound: "每步沿一个方向最多走 2，两个方向合计 3",
  exception: "起点附近的两个例外之一",
  parity: (odd) => (odd ? "m + x + y 是奇数：颜色不对，再加 1" : "m + x + y 是偶数：颜色正确"),
  moves: (moves) => `${grouped(moves)} 步`,
};

export const infiniteWords: Record<Language, InfiniteWords> = { en, zh };
