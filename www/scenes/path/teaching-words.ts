import type { Pair, SideIndex } from "../../engine/squares.js";
import { counted, grouped, type Language } from "../../words/phrase.js";
import { away, awayZh, type Ends } from "./ends.js";

const moves = (count: number): string => counted(count, "move");

/** As the pseudocode names an end. */
const coded = ({ many }: Ends, side: SideIndex): string =>
  many[side] ? (side ? "all targets" : "all starts") : side ? "target" : "start";
const codedZh = ({ many }: Ends, side: SideIndex): string =>
  (many[side] ? "所有" : "") + (side ? "终点" : "起点");

const en = (ends: Ends) => ({
  sides: ["{0 start}", "{1 target}"] as Pair<string>,
  queues: ["{0 Start}", "{1 Target}"] as Pair<string>,
  layer: (depth: number) => `Layer ${grouped(depth)}`,
  sideLayer: (end: string, depth: number) => `${end}, layer ${grouped(depth)}`,
  round: (round: number) => `Round ${grouped(round)}`,
  chart: "Layer sizes",
  oneQueue: `The queue begins with ${ends.many[0] ? "all the {0 starts}" : "the {0 start} alone"}. Each step takes its oldest square.`,
  twoQueues: `One queue begins with the {0 start${ends.many[0] ? "s" : ""}} and one with the {1 target${ends.many[1] ? "s" : ""}}. The shorter works through a whole layer.`,
  took: (square: string, side: SideIndex, distance: number, fresh: number) =>
    `Take ${square}, ${away(ends, side, distance)}. ${side && ends.directed ? "Moves onto it" : "Its moves"}: ${fresh} new`,
  roundDone: (): string => " That ends the layer.",
  queued: (count: number, distance: number) => `${grouped(count)} in layer ${grouped(distance)}`,
  goesNext: {
    shorter: (end: string) => `the ${end}'s is shorter, so it goes next.`,
    fewerLayers: (end: string) => `in a tie the one with fewer layers goes next: the ${end}'s.`,
    inOrder: (end: string) => `with equal lengths and layers the ${end}'s goes first.`,
  },
  lines: {
    queue: `queue = [${coded(ends, 0)}]`,
    queues: `queues = [${coded(ends, 0)}], [${coded(ends, 1)}]`,
    stack: `stack = [${coded(ends, 0)}]`,
    front: `front = {${coded(ends, 0)}}`,
    fronts: `fronts = {${coded(ends, 0)}}, {${coded(ends, 1)}}`,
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
    bothWays: "for each move (target's: back):",
    skip: `skip if ${ends.directed ? "blocked" : "wall"} or seen`,
    enqueue: "else mark and queue",
    push: "else mark and push",
    grow: "front = its unseen moves",
    growSmaller: "grow the smaller a layer",
    targetMarked: `stop if ${ends.many[1] ? "a " : ""}target is marked`,
    targetInFront: `stop if ${ends.many[1] ? "a " : ""}target is in it`,
    bothMarked: "stop if both mark a square",
    share: "stop if they share a square",
    noPath: "there is no path",
    flooded: "all in reach are marked",
  },
  ask: (side: SideIndex, depth: number) => `Which new squares are ${away(ends, side, depth)}?`,
  wrongColour: (square: string, depth: number) =>
    `${square} is the wrong colour for an ${depth % 2 ? "odd" : "even"} layer: every move changes colour.`,
  askSeam: "Where do the fronts {m join}, and how long is the route?",
  askMoves: "How many moves does the shortest route take?",
  askTarget: "Which {1 target} is reached first, and in how many moves?",
  meeting: { number: "Moves", none: "No path" },
  joined: (count: number) => `The shortest route takes ${moves(count)}.`,
  none: "No number of moves will do.",
  noRoute: (square: string) => `No route from start to target passes through ${square}.`,
  detour: (square: string, there: number, back: number) =>
    `A route through ${square} takes {0 ${grouped(there)}} + {1 ${grouped(back)}} moves, and there is a shorter one.`,
  offSeam: (square: string, there: number) =>
    `${square} is on a shortest route, ${away(ends, 0, there)}, but the fronts join elsewhere.`,
  noTarget: (square: string) => `${square} is not a {1 target}.`,
  tooFew: (count: number) => `No route is as short as ${moves(count)}.`,
  tooMany: (count: number) => `It takes fewer than ${moves(count)}.`,
});

const zh: typeof en = (ends) => ({
  sides: ["{0 起点}", "{1 终点}"],
  queues: ["{0 起点}", "{1 终点}"],
  layer: (depth) => `第 ${grouped(depth)} 层`,
  sideLayer: (end, depth) => `${end}第 ${grouped(depth)} 层`,
  round: (round) => `第 ${grouped(round)} 轮`,
  chart: "每层的格数",
  oneQueue: "队列里起初只有{0 起点}。每一步取出最早入队的格子。",
  twoQueues: "一个队列从{0 起点}开始，另一个从{1 终点}开始。每次由较短的队列处理完整的一层。",
  took: (square, side, distance, fresh) =>
    `取出 ${square}，它${awayZh(ends, side, distance)}。${side && ends.directed ? "能走到它的格子" : "落点"}中 ${fresh} 个是新的`,
  roundDone: () => "这一层到此结束。",
  queued: (count, distance) => `第 ${grouped(distance)} 层 ${grouped(count)} 格`,
  goesNext: {
    shorter: (end) => `${end}的队列较短，所以它先走。`,
    fewerLayers: (end) => `两个队列一样长时，层数少的先走：现在轮到${end}。`,
    inOrder: (end) => `长度和层数都相同时，${end}的队列先走。`,
  },
  lines: {
    queue: `队列 = [${codedZh(ends, 0)}]`,
    queues: `两个队列 = [${codedZh(ends, 0)}], [${codedZh(ends, 1)}]`,
    stack: `栈 = [${codedZh(ends, 0)}]`,
    front: `波前 = {${codedZh(ends, 0)}}`,
    fronts: `两个波前 = {${codedZh(ends, 0)}}, {${codedZh(ends, 1)}}`,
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
    bothWays: "对每种走法（终点一侧逆着走）：",
    skip: ends.directed ? "受阻或已访问则跳过" : "是墙或已访问则跳过",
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
  ask: (side, depth) => `哪些新格子${awayZh(ends, side, depth)}？`,
  wrongColour: (square, depth) =>
    `${square} 的颜色与${depth % 2 ? "奇数" : "偶数"}层不符：每走一步都会换颜色。`,
  askSeam: "两个波前在哪里{m 会合}？路线有多长？",
  askMoves: "最短路线要走几步？",
  askTarget: "最先到达哪个{1 终点}？要走几步？",
  meeting: { number: "步数", none: "没有路径" },
  joined: (count) => `最短路线要走 ${grouped(count)} 步。`,
  none: "走多少步都不行。",
  noRoute: (square) => `没有哪条从起点到终点的路线经过 ${square}。`,
  detour: (square, there, back) =>
    `经过 ${square} 要走 {0 ${grouped(there)}} + {1 ${grouped(back)}} 步，还有更短的路线。`,
  offSeam: (square, there) =>
    `${square} 在一条最短路线上，${awayZh(ends, 0, there)}，但波前在别处会合。`,
  noTarget: (square) => `${square} 不是{1 终点}。`,
  tooFew: (count) => `只走 ${grouped(count)} 步是到不了的。`,
  tooMany: (count) => `用不了 ${grouped(count)} 步。`,
});

export const teachingWords: Record<Language, typeof en> = { en, zh };
