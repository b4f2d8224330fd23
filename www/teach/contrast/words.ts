// What is said of the searches that are not breadth-first, and of a race between any two.

import { counted, grouped, type Language } from "../../words/phrase.js";

const moves = (count: number): string => counted(count, "move");
const squares = (count: number): string => counted(count, "square");

const en = {
  names: {
    "one-way": "BFS",
    "two-way": "Two-way BFS",
    "depth-first": "Depth-first",
    dijkstra: "Dijkstra",
    "a-star": "A*",
  },
  subjects: {
    "one-way": "BFS",
    "two-way": "Two-way BFS",
    "depth-first": "Depth-first search",
    dijkstra: "Dijkstra",
    "a-star": "A*",
  },
  opening: {
    "depth-first":
      "Depth-first search goes down the first unvisited move, and backs up only when there is none.",
    dijkstra:
      "Dijkstra's algorithm keeps the waiting squares in a heap, and always takes the cheapest.",
    "a-star":
      "A* adds to each square's cost the moves that it still needs at least, and takes the lowest total.",
  },
  keys: {
    "depth-first": [
      "Numbers count moves; the stack is vivid",
      "+ unvisited",
      "= visited",
      "× blocked",
    ],
    heap: ["Numbers are costs; the heap is vivid", "+ joins the heap", "= no cheaper", "× blocked"],
    moves: "Numbers count moves; vivid squares wait",
    costs: (names: string[]) => `Numbers count moves, but ${names.join("'s and ")}'s are costs`,
  },
  square: {
    entered: (depth: number) => `{0 entered} ${moves(depth)} deep`,
    cost: (cost: number) => `{0 cost} ${grouped(cost)}`,
  },
  backUp: (count: number, square: string) => `Back up ${squares(count)}, to ${square}. `,
  nextStart: "Back up all the way, and go on with the next start. ",
  enter: (square: string, depth: number) => `Enter ${square}, ${moves(depth)} deep. `,
  onward: (count: number, first: string) =>
    count > 1
      ? `Of its ${grouped(count)} unvisited moves, the first is ${first}.`
      : `Its one unvisited move is ${first}.`,
  choices: (count: number) => `It has ${counted(count, "unvisited move")}.`,
  deadEnd: "It has no unvisited move: a dead end.",
  take: (square: string, cost: number) =>
    `Take ${square}, at cost ${grouped(cost)}: nothing that waits is cheaper. `,
  takeBest: (square: string, cost: number, left: number) =>
    `Take ${square}: cost ${grouped(cost)} + at least ${grouped(left)} to go = ${grouped(cost + left)}, and no total that waits is lower. `,
  joins: (count: number) =>
    `${count ? grouped(count) : "None"} of its moves ${count > 1 ? "join" : "joins"} the heap.`,
  target: "It is a target, so the search stops.",

  reaches: (square: string, count: number, entered: number) =>
    `Depth-first search reaches {m ${square}} in ${moves(count)}, after entering ${squares(entered)}.`,
  fewest: (count: number) => ` BFS needs only ${grouped(count)}.`,
  lucky: " No route is shorter here, but it does not promise that.",
  cheapest: (square: string, cost: number, count: number, taken: number) =>
    `The cheapest route to {m ${square}} costs ${grouped(cost)}, in ${moves(count)}. The search took ${squares(taken)}.`,
  dearer: (count: number, cost: number) =>
    ` BFS finds ${moves(count)}, at a cost of ${grouped(cost)}.`,
  noMud: " With no mud, BFS finds as cheap a one.",
  unguided: (taken: number) => ` Dijkstra takes ${grouped(taken)}.`,
  noPath: (taken: number) => `There is no path: the search runs dry after ${squares(taken)}.`,
  plumbed: (entered: number, deepest: number, farthest: number) =>
    `It has entered all ${squares(entered)} in reach, and gone ${moves(deepest)} deep. By BFS, none is more than ${grouped(farthest)} away.`,
  priced: (taken: number, dearest: number) =>
    `All ${squares(taken)} in reach have their least cost, and the dearest costs ${grouped(dearest)}.`,
  walk: (move: number, square: string, cost: number | undefined) =>
    `Move ${grouped(move)} of the route lands on ${square}${cost === undefined ? "" : `, which makes a cost of ${grouped(cost)}`}.`,

  versus: (first: string, second: string) => `${first} and ${second} each take one square a step.`,
  both: (taken: number) => `Each search takes one square a step, and has taken ${grouped(taken)}.`,
  waiting: (done: string, other: string, taken: number) =>
    `${done} has finished. ${other} takes another square, which makes ${grouped(taken)}.`,
  result: (name: string, count: number, cost: number | undefined, taken: number) =>
    `${name} finds {m ${moves(count)}}${cost === undefined ? "" : ` at {m cost ${grouped(cost)}}`}, after exploring ${squares(taken)}.`,
  neither: "Both find that there is no path: the order cannot change which squares are in reach.",
  flooded: (taken: number) => `Both take the same ${squares(taken)}, each in its own order.`,
  taken: (name: string, taken: number) => `${name}: ${grouped(taken)} taken`,
  finished: (name: string, count: number, cost: number | undefined) =>
    `${name}: ${moves(count)}${cost === undefined ? "" : `, cost ${grouped(cost)}`}`,

  predict: {
    how: "Pick it on the board.",
    first: (square: string, from: string) => `${square} is the first unvisited move from ${from}.`,
    start: (square: string) => `${square} is the next start.`,
    cheapest: (square: string) => `${square} was first in the heap.`,
    visited: (square: string) => `${square} has been entered already.`,
    later: (square: string, from: string) =>
      `${square} is unvisited, but another move from ${from} comes first.`,
    elsewhere: (square: string, from: string) =>
      `${square} is not a move from ${from}, the newest square with an unvisited one.`,
    startFirst: (square: string) => `${square} must wait: the search goes on with a start.`,
    dearer: (square: string, rank: number, least: number) =>
      `${square} waits at ${grouped(rank)}, and another square at ${grouped(least)}.`,
    tied: (square: string, guided: boolean) =>
      `${square} ties for first, but ${guided ? "the one further along, or else the older," : "the one that has waited longest"} goes first.`,
    taken: (square: string) => `${square} has already left the heap.`,
    unreached: (square: string) => `${square} has not been reached, so it is not in the heap.`,
  },
};

export type ContrastWords = typeof en;

const NAMES_ZH = {
  "one-way": "BFS",
  "two-way": "双向 BFS",
  "depth-first": "深度优先",
  dijkstra: "Dijkstra",
  "a-star": "A*",
};

const zh: ContrastWords = {
  names: NAMES_ZH,
  subjects: { ...NAMES_ZH, "depth-first": "DFS" },
  opening: {
    "depth-first": "深度优先搜索沿第一个未访问的走法一直往下走，无路可走时才回溯。",
    dijkstra: "Dijkstra 算法把等待的格子放在堆里，每次取出代价最小的。",
    "a-star": "A* 给每格的代价加上至少还要走的步数，每次取出总和最小的。",
  },
  keys: {
    "depth-first": ["数字是步数，栈里的格子最鲜艳", "+ 未访问", "= 已访问", "× 受阻"],
    heap: ["数字是代价，堆里的格子最鲜艳", "+ 入堆", "= 不会更便宜", "× 受阻"],
    moves: "数字是步数，鲜艳的格子在等待",
    costs: (names) => `数字是步数，${names.join(" 和 ")} 的则是代价`,
  },
  square: {
    entered: (depth) => `{0 进入}时深 ${grouped(depth)} 步`,
    cost: (cost) => `{0 代价} ${grouped(cost)}`,
  },
  backUp: (count, square) => `回溯 ${grouped(count)} 格，退到 ${square}。`,
  nextStart: "一路回溯到头，换下一个起点。",
  enter: (square, depth) => `进入 ${square}，深 ${grouped(depth)} 步。`,
  onward: (count, first) =>
    count > 1
      ? `它有 ${grouped(count)} 个未访问的落点，第一个是 ${first}。`
      : `它唯一未访问的落点是 ${first}。`,
  choices: (count) => `它有 ${grouped(count)} 个未访问的落点。`,
  deadEnd: "它没有未访问的落点，是死路。",
  take: (square, cost) => `取出 ${square}，代价为 ${grouped(cost)}，等待的格子都不比它便宜。`,
  takeBest: (square, cost, left) =>
    `取出 ${square}：代价 ${grouped(cost)} + 至少还要 ${grouped(left)} = ${grouped(cost + left)}，等待的格子总和都不比它小。`,
  joins: (count) => (count ? `它的落点中有 ${grouped(count)} 个入堆。` : "它的落点都不入堆。"),
  target: "它是终点，搜索到此停止。",

  reaches: (square, count, entered) =>
    `深度优先搜索到达 {m ${square}} 用了 ${grouped(count)} 步，共进入 ${grouped(entered)} 格。`,
  fewest: (count) => `BFS 只要 ${grouped(count)} 步。`,
  lucky: "这次没有更短的路线，但它并不保证这一点。",
  cheapest: (square, cost, count, taken) =>
    `到 {m ${square}} 的最小代价是 ${grouped(cost)}，要走 ${grouped(count)} 步。搜索共取出 ${grouped(taken)} 格。`,
  dearer: (count, cost) => `BFS 找到的路线是 ${grouped(count)} 步，代价为 ${grouped(cost)}。`,
  noMud: "没有泥地时，BFS 找到的路线同样便宜。",
  unguided: (taken) => `Dijkstra 要取出 ${grouped(taken)} 格。`,
  noPath: (taken) => `没有路径：取出 ${grouped(taken)} 格后就再无新格子。`,
  plumbed: (entered, deepest, farthest) =>
    `能到的 ${grouped(entered)} 格都已进入，最深走到 ${grouped(deepest)} 步。按 BFS，最远的也只要 ${grouped(farthest)} 步。`,
  priced: (taken, dearest) =>
    `能到的 ${grouped(taken)} 格都有了最小代价，最贵的是 ${grouped(dearest)}。`,
  walk: (move, square, cost) =>
    `路线的第 ${grouped(move)} 步落在 ${square}${cost === undefined ? "" : `，累计代价 ${grouped(cost)}`}。`,

  versus: (first, second) => `${first} 和 ${second} 每步各取出一格。`,
  both: (taken) => `两种搜索每步各取出一格，现已各取出 ${grouped(taken)} 格。`,
  waiting: (done, other, taken) =>
    `${done} 已经结束。${other} 又取出一格，共 ${grouped(taken)} 格。`,
  result: (name, count, cost, taken) =>
    `${name} 找到 {m ${grouped(count)} 步}${cost === undefined ? "" : `、{m 代价 ${grouped(cost)}} `}的路线，取出 ${grouped(taken)} 格。`,
  neither: "两者的结果都是没有路径：顺序改变不了哪些格子能够到达。",
  flooded: (taken) => `两者取出的是同样的 ${grouped(taken)} 格，只是各有各的顺序。`,
  taken: (name, taken) => `${name}：已取出 ${grouped(taken)} 格`,
  finished: (name, count, cost) =>
    `${name}：${grouped(count)} 步${cost === undefined ? "" : `，代价 ${grouped(cost)}`}`,

  predict: {
    how: "在棋盘上选出它。",
    first: (square, from) => `${square} 是 ${from} 的第一个未访问的落点。`,
    start: (square) => `${square} 是下一个起点。`,
    cheapest: (square) => `${square} 排在堆的最前面。`,
    visited: (square) => `${square} 已经进入过了。`,
    later: (square, from) => `${square} 还没访问过，但 ${from} 的另一种走法排在前面。`,
    elsewhere: (square, from) =>
      `${square} 不是 ${from} 的落点，而后者是还有未访问落点的最新的格子。`,
    startFirst: (square) => `${square} 还得等：搜索接下来从一个起点开始。`,
    dearer: (square, rank, least) =>
      `${square} 在堆里的值是 ${grouped(rank)}，另有一格是 ${grouped(least)}。`,
    tied: (square, guided) =>
      `${square} 并列第一，但${guided ? "走得更远的先出，再相同则先入堆的先出" : "等得最久的先出"}。`,
    taken: (square) => `${square} 已经出堆了。`,
    unreached: (square) => `搜索还没到达 ${square}，所以它不在堆里。`,
  },
};

export const contrastWords: Record<Language, ContrastWords> = { en, zh };
