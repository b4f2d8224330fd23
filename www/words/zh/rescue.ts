import type * as en from "../en/rescue.js";
import { grouped } from "../phrase.js";

const piece = ["{0 国王}", "{1 骑士}"] as const;

const parity = (tick: number): string => (tick % 2 ? "奇数" : "偶数");

export const story: typeof en.story = {
  key: {
    king: "国王",
    knight: "骑士",
    both: "双方",
    meeting: "相遇",
    exact: "只显示此刻恰好能在的格子",
  },
  counter: (now, last) => `时刻 ${grouped(now)} / ${grouped(last)}`,
  start: (king, knight) =>
    `时刻 0：{0 国王}在 ${king}，{1 骑士}在 ${knight}。每个时刻双方都必须走一步。`,
  together: (square) => `双方一开始就同在 {m ${square}}：国王已经得救。`,
  reached: (tick, king, knight) =>
    `时刻 ${grouped(tick)}：{0 国王}新到达 ${grouped(king)} 格，{1 骑士}新到达 ${grouped(knight)} 格。`,
  standing: (tick, king, knight) =>
    `时刻 ${grouped(tick)}：{0 国王}可能在 ${grouped(king)} 个格子上，{1 骑士}可能在 ${grouped(knight)} 个格子上。`,
  touching: "两片区域已经接触，但此刻还不能同处一格。",
  overdue: "时间已经用完。",
  meeting: (tick, square, others) =>
    `时刻 ${grouped(tick)}：双方都能站在 {m ${square}}${others ? ` 和另外 ${grouped(others)} 个格子上` : ""}。`,
  met: (tick, square) => `双方于时刻 ${grouped(tick)} 在 {m ${square}} 相遇。`,
  saved: "国王得救了。",
  spare: (ticks) =>
    ticks ? `国王得救了，比期限早 ${grouped(ticks)} 个时刻。` : "国王得救了，正好赶上期限。",
  late: (ticks, deadline) => `可惜晚了 ${grouped(ticks)} 个时刻：期限是时刻 ${grouped(deadline)}。`,
  walk: (tick, king, knight) =>
    `时刻 ${grouped(tick)}，{0 国王}走到 ${king}，{1 骑士}跳到 ${knight}。`,
  idle: (side) => `${piece[side]}不能原地等待，只好走开再回来。`,
  never: {
    kingStuck: "永远无法相遇：{0 国王}无路可走，又不能原地等待。",
    knightStuck: "永远无法相遇：{1 骑士}无路可走，又不能原地等待。",
    apart: "永远无法相遇：没有哪一格是{0 国王}和{1 骑士}都能到达的。",
    outOfStep: "永远无法相遇：在双方都能到的格子上，一方只在偶数时刻出现，另一方只在奇数时刻出现。",
  },

  square: {
    sides: ["{0 国王}", "{1 骑士}"],
    together: (tick) => `双方最早在{m 时刻 ${grouped(tick)}} 同在此格`,
    unreachable: (side) => `无法在此相遇：${piece[side]}到不了`,
    stuck: "无法在此相遇：有一方无路可走",
    outOfStep: (even) =>
      `无法在此相遇：${piece[even]}只在偶数时刻到，${piece[even ? 0 : 1]}只在奇数时刻到`,
  },
};

export const teaching: typeof en.teaching = {
  sides: ["{0 国王}", "{1 骑士}"],
  queues: ["{0 国王}", "{1 骑士}"],
  counter: (tick) => `时刻 ${grouped(tick)}`,
  opening: "{0 国王}和{1 骑士}各有一个队列。同一格可以入队两次：偶数时刻一次，奇数时刻一次。",
  took: (square, piece, tick, fresh) =>
    `取出${piece}在时刻 ${grouped(tick)} 的 ${square}。落点中 ${fresh} 个在${parity(tick + 1)}时刻是新的`,
  roundDone: (tick) => `时刻 ${grouped(tick)} 到此结束。`,
  queued: (count, tick) => `时刻 ${grouped(tick)}：${grouped(count)} 格`,
  fresh: (count) => `（新 ${grouped(count)}）`,
  queueNotes: {
    first: "同一格在奇、偶时刻可以各入队一次，格子上的数字是第一次的。",
    exact: "棋子还能回到两个时刻之前所在的格子，这些格子不再入队。",
  },
  charts: { first: "新格子数", exact: "可能的格数" },
  goesNext: (piece) => `现在轮到${piece}。`,
  lines: {
    queues: "两个队列 = [国王], [骑士]",
    starts: "国王, 骑士 = 各自的起点",
    ticks: "对时刻 = 1, 2, 3, …：",
    eachLayer: "对每个队列中的一层：",
    oldest: "取出最早的格子",
    pairs: "对每个 (落点, 时刻 % 2)：",
    skip: "是墙或已访问则跳过",
    enqueue: "否则标记并入队",
    kingMoves: "国王 = 它的所有落点",
    knightMoves: "骑士 = 它的所有落点",
    coincide: "两者能同时同格则停止",
    share: "两者有公共格则停止",
    touch: "两片区域接触则停止",
    never: "被困或再无新格则放弃",
  },
  ask: (piece, tick) => `${piece}在时刻 ${grouped(tick)} 会新到达哪些格子？`,
  askExact: (piece, tick) => `恰在时刻 ${grouped(tick)}，${piece}可能在哪些格子上？`,
  wrongColour: (square, tick) => `${square} 的颜色与${parity(tick)}时刻不符：每走一步都会换颜色。`,
  swap: ["改猜国王", "改猜骑士"],
  meeting: { ask: "双方最早在何时、何地{m 相遇}？", number: "时刻", none: "永不相遇" },
  met: (square, tick) => `双方在时刻 ${grouped(tick)} 都能在 {m ${square}}，不可能更早。`,
  unreachable: (square, piece) => `${piece}永远到不了 ${square}。`,
  tooFar: (square, piece, count) => `${piece}要走 ${grouped(count)} 步才能到 ${square}。`,
  knightColour: (square, tick) =>
    `${square} 的颜色不对，{1 骑士}在${parity(tick)}时刻不可能在那里。`,
  outOfStep: (square, piece, tick) =>
    `${piece}不能等待，恰好走 ${grouped(tick)} 步到不了 ${square}。`,
  stuck: "有一方无路可走，又不能等待。",
  sooner: (square, tick) => `双方在时刻 ${grouped(tick)} 确实都能在 ${square}，但还可以更早相遇。`,
};

export const page: typeof en.page = {
  tab: "营救",
  boardTitle: "大小、墙和期限",
  question: "{0 国王}和{1 骑士}最快几步能相遇？",
  intro: "广度优先搜索同时尝试每一种走法，所以第一次相遇就是最快的。",
  race: (moves: number) =>
    `广度优先搜索同时尝试每一种走法。他们只有 ${grouped(moves)} 步来救国王。`,
  show: "格子",
  views: { first: "首次到达", exact: "恰在此刻" },
  deadline: "期限",
  none: "无",
  task: "国王和骑士每个时刻都必须走一步。在每格里写下双方各自最早到达的时刻，直到他们能同时站在一格上，并圈出这样的一格。",
  tick: "时刻",
};
