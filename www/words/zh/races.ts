import type * as en from "../en/races.js";
import { grouped } from "../phrase.js";
import type { Vocabulary } from "./vocabulary.js";

const NAMES = {
  "one-way": "BFS",
  "two-way": "双向 BFS",
  "depth-first": "深度优先",
  dijkstra: "Dijkstra",
  "a-star": "A*",
};

export const races = ({
  place,
  unit,
  ground,
  landing,
  costs,
  blockedKey,
}: Vocabulary): ReturnType<typeof en.races> => ({
  names: NAMES,
  subjects: { ...NAMES, "depth-first": "DFS" },
  opening: {
    "depth-first": "深度优先搜索沿第一个未访问的走法一直往下走，无路可走时才回溯。",
    dijkstra: `Dijkstra 算法把等待的${place}放在堆里，每次取出代价最小的。`,
    "a-star": "A* 给每格的代价加上至少还要走的步数，每次取出总和最小的。",
  },
  keys: {
    "depth-first": [`数字是步数，栈里的${place}最鲜艳`, "+ 未访问", "= 已访问", ...blockedKey],
    heap: [`数字是代价，堆里的${place}最鲜艳`, "+ 入堆", "= 不会更便宜", ...blockedKey],
    moves: `数字是步数，鲜艳的${place}在等待`,
    costs: (names) => `数字是步数，${names.join(" 和 ")} 的则是代价`,
  },
  square: {
    entered: (depth) => `{0 进入}时深 ${grouped(depth)} 步`,
    cost: (cost) => `{0 代价} ${grouped(cost)}`,
  },
  backUp: (count, square) => `回溯 ${grouped(count)} ${unit}，退到 ${square}。`,
  nextStart: "一路回溯到头，换下一个起点。",
  enter: (square, depth) => `进入 ${square}，深 ${grouped(depth)} 步。`,
  onward: (count, first) =>
    count > 1
      ? `它有 ${grouped(count)} 个未访问的${landing}，第一个是 ${first}。`
      : `它唯一未访问的${landing}是 ${first}。`,
  choices: (count) => `它有 ${grouped(count)} 个未访问的${landing}。`,
  deadEnd: `它没有未访问的${landing}，是死路。`,
  take: (square, cost) => `取出 ${square}，代价为 ${grouped(cost)}，等待的${place}都不比它便宜。`,
  takeBest: (square, cost, left) =>
    `取出 ${square}：代价 ${grouped(cost)} + 至少还要 ${grouped(left)} = ${grouped(cost + left)}，等待的格子总和都不比它小。`,
  joins: (count) =>
    count ? `它的${landing}中有 ${grouped(count)} 个入堆。` : `它的${landing}都不入堆。`,
  target: "它是终点，搜索到此停止。",

  reaches: (square, count, entered) =>
    `深度优先搜索到达 {m ${square}} 用了 ${grouped(count)} 步，共进入 ${grouped(entered)} ${unit}。`,
  fewest: (count) => `BFS 只要 ${grouped(count)} 步。`,
  lucky: "这次没有更短的路线，但它并不保证这一点。",
  cheapest: (square, cost, count, taken) =>
    `到 {m ${square}} 的最小代价是 ${grouped(cost)}，要走 ${grouped(count)} 步。搜索共取出 ${grouped(taken)} ${unit}。`,
  dearer: (count, cost) => `BFS 找到的路线是 ${grouped(count)} 步，代价为 ${grouped(cost)}。`,
  noMud: `没有${costs}时，BFS 找到的路线同样便宜。`,
  unguided: (taken) => `Dijkstra 要取出 ${grouped(taken)} ${unit}。`,
  noPath: (taken) => `没有路径：取出 ${grouped(taken)} ${unit}后就再无新${place}。`,
  plumbed: (entered, deepest, farthest) =>
    `能到的 ${grouped(entered)} ${unit}都已进入，最深走到 ${grouped(deepest)} 步。按 BFS，最远的也只要 ${grouped(farthest)} 步。`,
  priced: (taken, dearest) =>
    `能到的 ${grouped(taken)} ${unit}都有了最小代价，最贵的是 ${grouped(dearest)}。`,
  walk: (move, square, cost) =>
    `路线的第 ${grouped(move)} 步落在 ${square}${cost === undefined ? "" : `，累计代价 ${grouped(cost)}`}。`,

  versus: (first, second) => `${first} 和 ${second} 每步各取出一${unit}。`,
  both: (taken) => `两种搜索每步各取出一${unit}，现已各取出 ${grouped(taken)} ${unit}。`,
  waiting: (done, other, taken) =>
    `${done} 已经结束。${other} 又取出一${unit}，共 ${grouped(taken)} ${unit}。`,
  result: (name, count, cost, taken) =>
    `${name} 找到 {m ${grouped(count)} 步}${cost === undefined ? "" : `、{m 代价 ${grouped(cost)}} `}的路线，取出 ${grouped(taken)} ${unit}。`,
  neither: `两者的结果都是没有路径：顺序改变不了哪些${place}能够到达。`,
  flooded: (taken) => `两者取出的是同样的 ${grouped(taken)} ${unit}，只是各有各的顺序。`,
  taken: (name, taken) => `${name}：已取出 ${grouped(taken)} ${unit}`,
  finished: (name, count, cost) =>
    `${name}：${grouped(count)} 步${cost === undefined ? "" : `，代价 ${grouped(cost)}`}`,

  predict: {
    how: `在${ground}上选出它。`,
    first: (square, from) => `${square} 是 ${from} 的第一个未访问的${landing}。`,
    start: (square) => `${square} 是下一个起点。`,
    cheapest: (square) => `${square} 排在堆的最前面。`,
    visited: (square) => `${square} 已经进入过了。`,
    later: (square, from) => `${square} 还没访问过，但 ${from} 的另一种走法排在前面。`,
    elsewhere: (square, from) =>
      `${square} 不是 ${from} 的${landing}，而后者是还有未访问${landing}的最新的${place}。`,
    startFirst: (square) => `${square} 还得等：搜索接下来从一个起点开始。`,
    dearer: (square, rank, least) =>
      `${square} 在堆里的值是 ${grouped(rank)}，另有一${unit}是 ${grouped(least)}。`,
    tied: (square, guided) =>
      `${square} 并列第一，但${guided ? "走得更远的先出，再相同则先入堆的先出" : "等得最久的先出"}。`,
    taken: (square) => `${square} 已经出堆了。`,
    unreached: (square) => `搜索还没到达 ${square}，所以它不在堆里。`,
  },
});
