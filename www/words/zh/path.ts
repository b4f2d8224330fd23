import type { SideIndex } from "../../board/squares.js";
import type * as en from "../en/path.js";
import { grouped } from "../phrase.js";
import type { Vocabulary } from "./vocabulary.js";

const NOUNS = ["起点", "终点"] as const;

const away = ({ many, directed }: en.Ends, side: SideIndex, moves: number): string =>
  `距${many[side] ? "最近的" : ""}{${side} ${NOUNS[side]}}${side && directed ? "还差" : ""} ${grouped(moves)} 步`;

const end = ["{0 起点}", "{1 终点}"] as const;

const nearest = ({ many }: en.Ends, side: SideIndex) => (many[side] ? "最近的" : "") + NOUNS[side];

const named = ({ many, counts }: en.Ends, side: SideIndex, square: string) =>
  many[side] ? ` ${grouped(counts[side])} 个${end[side]}` : `${end[side]} ${square} `;

const coded = ({ many }: en.Ends, side: SideIndex): string =>
  (many[side] ? "所有" : "") + (side ? "终点" : "起点");

export const story = (
  ends: en.Ends,
  { place, unit, everyPlace, shutIn, unentered }: Vocabulary,
): ReturnType<typeof en.story> => ({
  key: {
    from: "从起点",
    to: ends.directed ? "到终点" : "从终点",
    seam: "会合处",
  },
  start: (from) => `第 0 步：波从${named(ends, 0, from)}出发。每多一层，就远一步。`,
  starts: (from, to) =>
    `两个波前分别从${named(ends, 0, from)}和${named(ends, 1, to)}出发，${ends.directed ? "后者逆着走法扩展" : "每一步把较小的那个扩展一层"}。`,
  there: (square) => `已经到了：{m ${square}} 既是起点也是终点，需要 0 步。`,
  layer: (side, depth, fresh, visited) =>
    `有 ${grouped(fresh)} 个新${place}${away(ends, side, depth)}，至此共访问 ${grouped(visited)} ${unit}。`,
  found: (square, moves, visited) =>
    `波前用 ${grouped(moves)} 步到达${nearest(ends, 1)} {m ${square}}，共访问 ${grouped(visited)} ${unit}。`,
  joined: (square, from, to, visited) =>
    `两个波前在 {m ${square}} 会合：{0 ${grouped(from)}} + {1 ${grouped(to)}} = ${grouped(from + to)} 步，共访问 ${grouped(visited)} ${unit}。`,
  noPath: (side, reached) =>
    reached === 1
      ? `没有路径：${side && ends.directed ? unentered(end[1]) : shutIn(end[side])}。`
      : `没有路径：从${end[side]}出发，访问 ${grouped(reached)} ${unit}后就再无新${place}。`,
  flooded: (farthest, unreached) =>
    `搜索完毕，最远的${place}需要 ${grouped(farthest)} 步。${unreached ? `有 ${grouped(unreached)} ${unit}无法到达` : `${everyPlace}都能到达`}。`,
  walk: (move, square) => `路线的第 ${grouped(move)} 步落在 ${square}。`,
  arrived: (square, moves) => `用 ${grouped(moves)} 步到达 {m ${square}}，没有更短的路线。`,
  oneWay: (visited) => `单向：已访问 ${grouped(visited)} ${unit}`,
  twoWay: (visited) => `双向：已访问 ${grouped(visited)} ${unit}`,
  race: (move, oneWay, twoWay) =>
    `第 ${grouped(move)} 步：单向访问了 ${grouped(oneWay)} ${unit}，双向访问了 ${grouped(twoWay)} ${unit}。`,
  raced: (moves, oneWay, twoWay) =>
    `两种搜索的结果都是${moves === undefined ? "没有路径" : ` {m ${grouped(moves)} 步}`}。单向访问了 ${grouped(oneWay)} ${unit}，双向访问了 ${grouped(twoWay)} ${unit}。`,

  square: {
    sides: [`{0 距${nearest(ends, 0)}}`, `{1 ${ends.directed ? "到" : "距"}${nearest(ends, 1)}}`],
  },
});

export const teaching = (
  ends: en.Ends,
  { place, unit, short, landing, barredOr }: Vocabulary,
): ReturnType<typeof en.teaching> => ({
  sides: ["{0 起点}", "{1 终点}"],
  queues: ["{0 起点}", "{1 终点}"],
  sideLayer: (end, depth) => `${end}第 ${grouped(depth)} 层`,
  chart: `每层的${short}数`,
  oneQueue: `队列里起初只有{0 起点}。每一步取出最早入队的${place}。`,
  twoQueues: "一个队列从{0 起点}开始，另一个从{1 终点}开始。每次由较短的队列处理完整的一层。",
  took: (square, side, distance, fresh) =>
    `取出 ${square}，它${away(ends, side, distance)}。${side && ends.directed ? `能走到它的${place}` : landing}中 ${fresh} 个是新的`,
  roundDone: () => "这一层到此结束。",
  queued: (count, distance) => `第 ${grouped(distance)} 层 ${grouped(count)} ${unit}`,
  goesNext: {
    shorter: (end) => `${end}的队列较短，所以它先走。`,
    fewerLayers: (end) => `两个队列一样长时，层数少的先走：现在轮到${end}。`,
    inOrder: (end) => `长度和层数都相同时，${end}的队列先走。`,
  },
  lines: {
    queue: `队列 = [${coded(ends, 0)}]`,
    queues: `两个队列 = [${coded(ends, 0)}], [${coded(ends, 1)}]`,
    stack: `栈 = [${coded(ends, 0)}]`,
    front: `波前 = {${coded(ends, 0)}}`,
    fronts: `两个波前 = {${coded(ends, 0)}}, {${coded(ends, 1)}}`,
    whileQueue: "只要队列不空：",
    whileStack: "只要栈不空：",
    whileFront: "只要波前不空：",
    whileBoth: "只要两边都不空：",
    layer: "对队列中现有的一层：",
    shorterLayer: "对较短队列中的一层：",
    otherQueue: "换到另一个队列",
    oldest: `取出最早的${place}`,
    newest: `取出最新的${place}`,
    moves: "对它的每种走法：",
    bothWays: "对每种走法（终点一侧逆着走）：",
    skip: `${barredOr(ends.directed)}已访问则跳过`,
    enqueue: "否则标记并入队",
    push: "否则标记并入栈",
    grow: `波前 = 它未访问的${landing}`,
    growSmaller: "把较小的扩展一层",
    targetMarked: "终点已标记则停止",
    targetInFront: "终点在其中则停止",
    bothMarked: `某${unit}被两边标记则停止`,
    share: `两者有公共${short}则停止`,
    markIt: "标记它",
    skipMarked: `${barredOr(ends.directed)}已标记则跳过`,
    onlyQueue: "否则入队",
    targetQueued: "终点已入队则停止",
    enterStart: ends.many[0] ? "依次进入每个起点" : "进入起点",
    toEnter: `进入一${unit}时：`,
    isTarget: "它是终点则停止",
    ifUnvisited: "如果未访问：",
    enterIt: "标记并进入它",
    backUp: "回溯",
    heap: `堆 = [${coded(ends, 0)}]，代价为 0`,
    whileHeap: "只要堆不空：",
    cheapest: `取出代价最小的${place}`,
    best: "取出代价 + 估计最小的",
    ifCheaper: "如果这样走更便宜：",
    noteCost: "记下它的代价",
    addToHeap: "把它放入堆",
    noPath: "没有路径",
    flooded: `能到的${place}都已标记`,
  },
  ask: (side, depth) => `哪些新${place}${away(ends, side, depth)}？`,
  wrongColour: (square, depth) =>
    `${square} 的颜色与${depth % 2 ? "奇数" : "偶数"}步不符：每走一步都会换颜色。`,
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
    `${square} 在一条最短路线上，${away(ends, 0, there)}，但波前在别处会合。`,
  noTarget: (square) => `${square} 不是{1 终点}。`,
  tooFew: (count) => `只走 ${grouped(count)} 步是到不了的。`,
  tooMany: (count) => `用不了 ${grouped(count)} 步。`,
});

export const page: typeof en.page = {
  tab: "路径",
  tools: { from: "起点", to: "终点" },
  intro: "从棋子到旗子最少要几步？一层一层地搜索，最先到达的就是最短的。两端都可以拖动。",
  flood: "每一格各要几步才能到？没有终点时，搜索会一直进行到再无新格子为止。可以拖动棋子。",
  many: "所有起点都在第 0 层，所以搜索一次就能找到最近的一对。可以拖动它们，或再添加几个。",
  floodMany: "每一格距最近的起点有几步？所有起点都在第 0 层，搜索一次就够了。可以拖动它们。",
  routes: "到每一格有多少条最短路线？把比它早一步的那些格子的条数加起来。可以拖动棋子。",
  others: {
    "depth-first": "深度优先搜索沿一条岔路走到底。它能找到路线，但很少是短的。两端都可以拖动。",
    dijkstra: "有些格子代价更高时，就先取最便宜的，而不是最早的。画些泥地，再拖动两端试试。",
    "a-star": "A* 是有方向感的 Dijkstra 算法：它把还要走的步数也算进去。两端都可以拖动。",
  },
  versus: "两种搜索同步进行，每步各取一格。比一比它们的路线，以及各自取出了多少格。",
  mudCost: "泥地代价",
};

export const searchMenu: typeof en.searchMenu = {
  search: "搜索",
  algorithm: "算法",
  names: {
    "one-way": "广度优先",
    "depth-first": "深度优先",
    dijkstra: "Dijkstra",
    "a-star": "A*",
  },
  ways: { "one-way": "单向", "two-way": "双向", compare: "对比", flood: "全图" },
  aims: { aimed: "到终点", flood: "全图" },
  versus: "对手",
  rivals: {
    "": "单独运行",
    "one-way": "对比 BFS",
    "two-way": "对比双向",
    "depth-first": "对比深度优先",
    dijkstra: "对比 Dijkstra",
    "a-star": "对比 A*",
  },
};

export const sheet: typeof en.sheet = {
  layers: "一层一层地在每格里写下从起点到它的最少步数。",
  layersEnd: "写完到达旗子的那一层就停，再画出一条最短路线。",
  deep: "做深度优先搜索。每进入一格，就写下此时深入了几步。",
  deepEnd: "进入旗子所在的格就停，再画出路线。",
  costs: (mud: string) =>
    `从便宜的开始，在每格里写下从起点到它的最小代价。落在泥地上代价为 ${mud}，别处为 1。`,
  costsEnd: "旗子成为最便宜的一格时就停，再画出它的路线。",
  nearest: "每个起点都记作 0。",
  moves: "步数",
  cost: "代价",
};
