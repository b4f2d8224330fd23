import { grouped } from "../../words/phrase.js";
import type { RescueWords } from "./words.js";

const piece = ["{0 国王}", "{1 骑士}"] as const;

const zh: RescueWords = {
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

export default zh;
