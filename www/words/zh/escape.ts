import type * as en from "../en/escape.js";
import { grouped } from "../phrase.js";

export const story: typeof en.story = {
  key: {
    runner: "逃生者",
    fire: "火",
    both: "先到，后着火",
    exit: "出口",
  },
  start: (runner, fires) =>
    fires
      ? `第 0 步：{0 逃生者}在 ${runner}，有 ${grouped(fires)} 格着了{1 火}。双方每次各扩展一步。`
      : `第 0 步：{0 逃生者}在 ${runner}，没有{1 火}。`,
  race: (move, fire, runner) =>
    `第 ${grouped(move)} 步：{1 火}烧到 ${grouped(fire)} 个新格子，{0 逃生者}抢在它之前到达 ${grouped(runner)} 个。`,
  stroll: (move, runner) => `第 ${grouped(move)} 步：{0 逃生者}到达 ${grouped(runner)} 个新格子。`,
  safe: (square) => `{0 逃生者}一开始就在 {m ${square}}，已经安全了：需要 0 步。`,
  out: (move, square, border) =>
    `第 ${grouped(move)} 步：{0 逃生者}可以从${border ? "边界上的" : "出口"} {m ${square}} 逃出去。`,
  burnt: "逃不出去：{0 逃生者}一开始就在{1 火}里。",
  trapped: (reached, border) =>
    `逃不出去：{0 逃生者}到达 ${grouped(reached)} 格后就再无新格子，其中没有${border ? "边界上的格子" : "出口"}。`,
  tie: (square, move) => `两者会在第 ${grouped(move)} 步同时到达 ${square}，同时到达算{1 火}赢。`,
  offBoard: "走出棋盘还要再加一步。",
  walk: (move, square) => `第 ${grouped(move)} 步，{0 逃生者}走到 ${square}。`,
  escaped: (square, moves) => `用 ${grouped(moves)} 步安全到达 {m ${square}}，没有更快的逃法。`,
  sides: ["{0 逃生者}", "{1 火}"],
};

export const teaching: typeof en.teaching = {
  sides: ["{0 逃生者}", "{1 火}"],
  queues: ["{0 逃生者}", "{1 火}"],
  race: "{1 火}和{0 逃生者}各有一个队列。每一步都先处理火的一层。",
  alone: "队列里起初只有{0 逃生者}。每一步取出最早入队的格子。",
  took: (square, side, move, fresh) =>
    `取出${side}在第 ${grouped(move)} 步到达的 ${square}。落点中 ${fresh} 个是新的`,
  roundDone: (move) => `第 ${grouped(move)} 步到此结束。`,
  queued: (count, move) => `第 ${grouped(move)} 步的 ${grouped(count)} 格`,
  chart: "新格子",
  goesNext: (side) => (side ? "每一步都是{1 火}先走。" : "这一步{1 火}已经走过了。"),
  lines: {
    queues: "两个队列 = [所有火], [逃生者]",
    starts: "火, 逃生者 = 各自的起点",
    eachMove: "对步数 = 1, 2, 3, …：",
    eachLayer: "对每个队列的一层，火在先：",
    oldest: "取出最早的格子",
    moves: "对它的每种走法：",
    skip: "受阻、着火或已访问则跳过",
    enqueue: "否则标记并入队",
    fire: "火 = 它还没烧到的落点",
    runner: "逃生者 = 它安全的新落点",
    out: "逃生者到了出口则停止",
    never: "逃生者无路可走则放弃",
  },
  ask: (side, move) =>
    `第 ${grouped(move)} 步，${side ? "{1 火}会烧到" : "{0 逃生者}来得及到达"}哪些新格子？`,
  wrongColour: (square, move) =>
    `${square} 的颜色与第 ${grouped(move)} 步不符：每走一步都会换颜色。`,
  burning: (square) => `那时{1 火}已经烧到 ${square} 了；同时到达也算火先到。`,
  swap: ["逃生者", "火"],
  meeting: { ask: "{0 逃生者}最少走几步、从哪里{m 逃出去}？", number: "步数", none: "逃不出去" },
  out: (square, move) => `{0 逃生者}走 ${grouped(move)} 步后从 {m ${square}} 逃出，不可能更早。`,
  none: "{0 逃生者}来不及到达任何出口。",
  noExit: (square) => `${square} 不是出口。`,
  unreachable: (square) => `{0 逃生者}来不及到达 ${square}。`,
  needs: (square, moves, nearest) =>
    `{0 逃生者}要走 ${grouped(moves)} 步才能到 ${square}${nearest ? "" : "，还有更近的出口"}。`,
};

export const page: typeof en.page = {
  tab: "逃生",
  tools: { fire: "火", to: "出口" },
  intro: (goal: string) =>
    `{0 逃生者}和{1 火}每次各扩展一步。逃生者能抢先到达${goal}吗？拖动任一方试试。`,
  goals: { border: "边界", exit: "出口" },
  task: (goal: string) =>
    `每一步火先蔓延，然后逃生者走到火还没到的格子。在每格里写下双方各自在第几步到达，直到逃生者到达${goal}。`,
  moves: "步数",
  runner: "逃生者",
  fire: "火",
  likeRunner: "与逃生者走法相同",
};
