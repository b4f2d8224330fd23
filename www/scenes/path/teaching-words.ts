import type { Pair } from "../../engine/squares.js";
import { counted, grouped, type Language } from "../../words/phrase.js";

const moves = (count: number): string => counted(count, "move");

const en = {
  sides: ["{0 start}", "{1 target}"] as Pair<string>,
  queues: ["{0 Start}", "{1 Target}"] as Pair<string>,
  counter: (layer: number) => `Layer ${grouped(layer)}`,
  oneQueue: "The queue begins with the {0 start} alone. Each step takes its oldest square.",
  twoQueues:
    "One queue begins with the {0 start} and one with the {1 target}. The shorter works through a whole layer.",
  took: (square: string, end: string, distance: number, fresh: number) =>
    `Take ${square}, ${moves(distance)} from the ${end}. Its moves: ${fresh} new`,
  roundDone: (): string => " That ends the layer.",
  queued: (count: number, distance: number) => `${grouped(count)} in layer ${grouped(distance)}`,
  goesNext: (end: string) => `the shorter goes next, or the start's in a tie: now the ${end}'s.`,
  lines: {
    queue: "queue = [start]",
    queues: "queues = [start], [target]",
    stack: "stack = [start]",
    front: "front = {start}",
    fronts: "fronts = {start}, {target}",
    whileQueue: "while queue is not empty:",
    whileStack: "while stack is not empty:",
    whileFront: "while front is not empty:",
    whileBoth: "while neither is empty:",
    layer: "for the layer now in it:",
    shorterLayer: "for the shorter one's layer:",
    otherQueue: "switch to the other queue",
    oldest: "take the oldest",
    newest: "take the newest",
    moves: "for each of its moves:",
    skip: "skip if wall or seen",
    enqueue: "else mark and queue",
    push: "else mark and push",
    grow: "front = its unseen moves",
    growSmaller: "grow the smaller a layer",
    targetMarked: "stop if target is marked",
    targetInFront: "stop if target is in it",
    bothMarked: "stop if both mark a square",
    share: "stop if they share a square",
    noPath: "there is no path",
    flooded: "all in reach are marked",
  },
  ask: (end: string, depth: number) => `Which new squares are ${moves(depth)} from the ${end}?`,
  wrongColour: (square: string, depth: number) =>
    `${square} is the wrong colour for an ${depth % 2 ? "odd" : "even"} layer: every move changes colour.`,
  askSeam: "Where do the fronts {m join}, and how long is the route?",
  askMoves: "How many moves does the shortest route take?",
  meeting: { number: "Moves", none: "No path" },
  joined: (count: number) => `The shortest route takes ${moves(count)}.`,
  none: "No number of moves will do.",
  noRoute: (square: string) => `No route from start to target passes through ${square}.`,
  detour: (square: string, there: number, back: number) =>
    `A route through ${square} takes {0 ${grouped(there)}} + {1 ${grouped(back)}} moves, and there is a shorter one.`,
  offSeam: (square: string, there: number) =>
    `${square} is on a shortest route, ${moves(there)} from the {0 start}, but the fronts join elsewhere.`,
  tooFew: (count: number) => `No route is as short as ${moves(count)}.`,
  tooMany: (count: number) => `It takes fewer than ${moves(count)}.`,
};

const zh: typeof en = {
  sides: ["{0 起点}", "{1 终点}"],
  queues: ["{0 起点}", "{1 终点}"],
  counter: (layer) => `第 ${grouped(layer)} 层`,
  oneQueue: "队列里起初只有{0 起点}。每一步取出最早入队的格子。",
  twoQueues: "一个队列从{0 起点}开始，另一个从{1 终点}开始。每次由较短的队列处理完整的一层。",
  took: (square, end, distance, fresh) =>
    `取出 ${square}，它距${end} ${grouped(distance)} 步。落点中 ${fresh} 个是新的`,
  roundDone: () => "这一层到此结束。",
  queued: (count, distance) => `第 ${grouped(distance)} 层 ${grouped(count)} 格`,
  goesNext: (end) => `较短的队列先走，一样长则起点先走：现在轮到${end}。`,
  lines: {
    queue: "队列 = [起点]",
    queues: "两个队列 = [起点], [终点]",
    stack: "栈 = [起点]",
    front: "波前 = {起点}",
    fronts: "两个波前 = {起点}, {终点}",
    whileQueue: "只要队列不空：",
    whileStack: "只要栈不空：",
    whileFront: "只要波前不空：",
    whileBoth: "只要两边都不空：",
    layer: "对队列中现有的一层：",
    shorterLayer: "对较短队列中的一层：",
    otherQueue: "换到另一个队列",
    oldest: "取出最早的格子",
    newest: "取出最新的格子",
    moves: "对它的每种走法：",
    skip: "是墙或已访问则跳过",
    enqueue: "否则标记并入队",
    push: "否则标记并入栈",
    grow: "波前 = 它未访问的落点",
    growSmaller: "把较小的扩展一层",
    targetMarked: "终点已标记则停止",
    targetInFront: "终点在其中则停止",
    bothMarked: "某格被两边标记则停止",
    share: "两者有公共格则停止",
    noPath: "没有路径",
    flooded: "能到的格子都已标记",
  },
  ask: (end, depth) => `哪些新格子距${end} ${grouped(depth)} 步？`,
  wrongColour: (square, depth) =>
    `${square} 的颜色与${depth % 2 ? "奇数" : "偶数"}层不符：每走一步都会换颜色。`,
  askSeam: "两个波前在哪里{m 会合}？路线有多长？",
  askMoves: "最短路线要走几步？",
  meeting: { number: "步数", none: "没有路径" },
  joined: (count) => `最短路线要走 ${grouped(count)} 步。`,
  none: "走多少步都不行。",
  noRoute: (square) => `没有哪条从起点到终点的路线经过 ${square}。`,
  detour: (square, there, back) =>
    `经过 ${square} 要走 {0 ${grouped(there)}} + {1 ${grouped(back)}} 步，还有更短的路线。`,
  offSeam: (square, there) =>
    `${square} 在一条最短路线上，距{0 起点} ${grouped(there)} 步，但波前在别处会合。`,
  tooFew: (count) => `只走 ${grouped(count)} 步是到不了的。`,
  tooMany: (count) => `用不了 ${grouped(count)} 步。`,
};

export const teachingWords: Record<Language, typeof en> = { en, zh };
