import type * as en from "../en/rescue.js";
import { grouped } from "../phrase.js";

const piece = ["{0 国王}", "{1 骑士}"] as const;

const parity = (move: number): string => (move % 2 ? "奇数" : "偶数");

export const story: typeof en.story = {
  key: {
    king: "国王",
    knight: "骑士",
    both: "双方",
    missed: "× 差一步",
    meeting: "相遇",
    exact: "只显示此刻恰好能在的格子",
  },
  start: (king, knight) =>
    `第 0 步：{0 国王}在 ${king}，{1 骑士}在 ${knight}。双方同时走，谁都不能等待。`,
  together: (square) => `双方一开始就同在 {m ${square}}：国王已经得救。`,
  reached: (move, king, knight) =>
    `第 ${grouped(move)} 步：{0 国王}新到达 ${grouped(king)} 格，{1 骑士}新到达 ${grouped(knight)} 格。`,
  standing: (move, king, knight) =>
    `第 ${grouped(move)} 步：{0 国王}可能在 ${grouped(king)} 个格子上，{1 骑士}可能在 ${grouped(knight)} 个格子上。`,
  touching: "两道波有重叠，但在每个重叠处都有一方早到一步，又不能等待。",
  overdue: "时间已经用完。",
  meeting: (move, square, others) =>
    `第 ${grouped(move)} 步：双方都能站在 {m ${square}}${others ? ` 和另外 ${grouped(others)} 个格子上` : ""}。`,
  met: (move, square) => `双方走 ${grouped(move)} 步后在 {m ${square}} 相遇。`,
  soonest: "不可能更早相遇。",
  spare: (moves) =>
    moves ? `国王得救了，比期限早 ${grouped(moves)} 步。` : "国王得救了，正好赶上期限。",
  late: (moves, deadline) => `可惜晚了 ${grouped(moves)} 步：期限是第 ${grouped(deadline)} 步。`,
  walk: (move, king, knight) =>
    `第 ${grouped(move)} 步，{0 国王}走到 ${king}，{1 骑士}跳到 ${knight}。`,
  idle: (side) => `${piece[side]}不能原地等待，只好走开再回来。`,
  never: {
    kingStuck: "永远无法相遇：{0 国王}无路可走，又不能原地等待。",
    knightStuck: "永远无法相遇：{1 骑士}无路可走，又不能原地等待。",
    apart: "永远无法相遇：没有哪一格是{0 国王}和{1 骑士}都能到达的。",
    outOfStep: "永远无法相遇：在双方都能到的格子上，一方只在偶数步出现，另一方只在奇数步出现。",
  },

  square: {
    sides: ["{0 国王}", "{1 骑士}"],
    together: (move) => `双方最早走 {m ${grouped(move)} 步}后同在此格`,
    unreachable: (side) => `无法在此相遇：${piece[side]}到不了`,
    stuck: "无法在此相遇：有一方无路可走",
    outOfStep: (even) =>
      `无法在此相遇：${piece[even]}只在偶数步到，${piece[even ? 0 : 1]}只在奇数步到`,
  },
};

export const teaching: typeof en.teaching = {
  sides: ["{0 国王}", "{1 骑士}"],
  queues: ["{0 国王}", "{1 骑士}"],
  opening: "{0 国王}和{1 骑士}各有一个队列。同一格可以入队两次：偶数步一次，奇数步一次。",
  took: (square, piece, move, fresh) =>
    `取出${piece}第 ${grouped(move)} 步到达的 ${square}。落点中 ${fresh} 个在${parity(move + 1)}步是新的`,
  roundDone: (move) => `第 ${grouped(move)} 步到此结束。`,
  queued: (count, move) => `第 ${grouped(move)} 步：${grouped(count)} 格`,
  fresh: (count) => `（新 ${grouped(count)}）`,
  queueNotes: {
    first: "同一格在奇数步和偶数步可以各入队一次，格子上的数字是第一次的。",
    exact: "棋子还能回到两步之前所在的格子，这些格子不再入队。",
  },
  charts: { first: "新格子数", exact: "可能的格数" },
  goesNext: (piece) => `现在轮到${piece}。`,
  lines: {
    queues: "两个队列 = [国王], [骑士]",
    starts: "国王, 骑士 = 各自的起点",
    eachMove: "对步数 = 1, 2, 3, …：",
    eachLayer: "对每个队列中的一层：",
    oldest: "取出最早的格子",
    pairs: "对每个 (落点, 步数 % 2)：",
    skip: "是墙或已访问则跳过",
    enqueue: "否则标记并入队",
    kingMoves: "国王 = 它的所有落点",
    knightMoves: "骑士 = 它的所有落点",
    coincide: "两者能同时同格则停止",
    share: "两者有公共格则停止",
    touch: "两片区域接触则停止",
    never: "被困或再无新格则放弃",
  },
  ask: (piece, move) => `${piece}在第 ${grouped(move)} 步会新到达哪些格子？`,
  askExact: (piece, move) => `恰好走 ${grouped(move)} 步后，${piece}可能在哪些格子上？`,
  wrongColour: (square, move) => `${square} 的颜色与${parity(move)}步不符：每走一步都会换颜色。`,
  swap: ["改猜国王", "改猜骑士"],
  meeting: { ask: "双方最少走几步、在哪里{m 相遇}？", number: "步数", none: "永不相遇" },
  met: (square, move) => `走 ${grouped(move)} 步后，双方都能在 {m ${square}}，不可能更早。`,
  unreachable: (square, piece) => `${piece}永远到不了 ${square}。`,
  tooFar: (square, piece, count) => `${piece}要走 ${grouped(count)} 步才能到 ${square}。`,
  knightColour: (square, move) => `${square} 的颜色不对，{1 骑士}在${parity(move)}步不可能在那里。`,
  outOfStep: (square, piece, move) =>
    `${piece}不能等待，恰好走 ${grouped(move)} 步到不了 ${square}。`,
  stuck: "有一方无路可走，又不能等待。",
  sooner: (square, move) =>
    `走 ${grouped(move)} 步后，双方确实都能在 ${square}，但还可以更早相遇。`,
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
  task: "国王和骑士同时走，谁都不能等待。在每格里写下双方各自到达它的最少步数，直到他们能同时站在一格上，并圈出这样的一格。",
  moves: "步数",
};
