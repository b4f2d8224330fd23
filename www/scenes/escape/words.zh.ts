import { grouped } from "../../words/phrase.js";
import type { EscapeWords } from "./words.js";

const zh: EscapeWords = {
  key: {
    runner: "逃生者",
    fire: "火",
    both: "先到，后着火",
    exit: "出口",
  },
  counter: (now, last) => `时刻 ${grouped(now)} / ${grouped(last)}`,
  start: (runner, fires) =>
    fires
      ? `时刻 0：{0 逃生者}在 ${runner}，有 ${grouped(fires)} 格着了{1 火}。双方每个时刻各扩展一步。`
      : `时刻 0：{0 逃生者}在 ${runner}，没有{1 火}。`,
  race: (tick, fire, runner) =>
    `时刻 ${grouped(tick)}：{1 火}烧到 ${grouped(fire)} 个新格子，{0 逃生者}抢在它之前到达 ${grouped(runner)} 个。`,
  stroll: (tick, runner) => `时刻 ${grouped(tick)}：{0 逃生者}到达 ${grouped(runner)} 个新格子。`,
  safe: (square) => `{0 逃生者}一开始就在 {m ${square}}，已经安全了：需要 0 步。`,
  out: (tick, square, border) =>
    `时刻 ${grouped(tick)}：{0 逃生者}可以从${border ? "边界上的" : "出口"} {m ${square}} 逃出去。`,
  burnt: "逃不出去：{0 逃生者}一开始就在{1 火}里。",
  trapped: (reached, border) =>
    `逃不出去：{0 逃生者}到达 ${grouped(reached)} 格后就再无新格子，其中没有${border ? "边界上的格子" : "出口"}。`,
  walk: (tick, square) => `时刻 ${grouped(tick)}，{0 逃生者}走到 ${square}。`,
  escaped: (square, moves) => `用 ${grouped(moves)} 步安全到达 {m ${square}}，没有更快的逃法。`,
  sides: ["{0 逃生者}", "{1 火}"],
};

export default zh;
