import type { SideIndex } from "../../engine/squares.js";
import { grouped } from "../../words/phrase.js";
import { awayZh, type Ends, NOUNS } from "./ends.js";
import type { PathWords } from "./words.js";

const end = ["{0 起点}", "{1 终点}"] as const;

const nearest = ({ many }: Ends, side: SideIndex) => (many[side] ? "最近的" : "") + NOUNS.zh[side];

const named = ({ many, counts }: Ends, side: SideIndex, square: string) =>
  many[side] ? ` ${grouped(counts[side])} 个${end[side]}` : `${end[side]} ${square} `;

const zh: PathWords = (ends) => ({
  key: {
    from: "从起点",
    to: ends.directed ? "到终点" : "从终点",
    seam: "会合处",
  },
  layers: (now, last) => `第 ${grouped(now)} ${now > last ? "层是空的" : `/ ${grouped(last)} 层`}`,
  rounds: (now, last) => `第 ${grouped(now)} / ${grouped(last)} 轮`,
  start: (from) => `第 0 层就是${named(ends, 0, from).trimEnd()}。每多一层，就远一步。`,
  starts: (from, to) =>
    `两个波前分别从${named(ends, 0, from)}和${named(ends, 1, to)}出发，${ends.directed ? "后者逆着走法扩展" : "每一轮把较小的那个扩展一层"}。`,
  there: (square) => `已经到了：{m ${square}} 既是起点也是终点，需要 0 步。`,
  layer: (side, depth, fresh, visited) =>
    `有 ${grouped(fresh)} 个新格子${awayZh(ends, side, depth)}，至此共访问 ${grouped(visited)} 格。`,
  found: (square, moves, visited) =>
    `波前用 ${grouped(moves)} 步到达${nearest(ends, 1)} {m ${square}}，共访问 ${grouped(visited)} 格。`,
  joined: (square, from, to, visited) =>
    `两个波前在 {m ${square}} 会合：{0 ${grouped(from)}} + {1 ${grouped(to)}} = ${grouped(from + to)} 步，共访问 ${grouped(visited)} 格。`,
  noPath: (side, reached) =>
    reached === 1
      ? `没有路径：${side && ends.directed ? "哪一步都走不到{1 终点}" : `${end[side]}被困住了，无路可走`}。`
      : `没有路径：从${end[side]}出发，访问 ${grouped(reached)} 格后就再无新格子。`,
  flooded: (farthest, unreached) =>
    `搜索完毕，最远的格子需要 ${grouped(farthest)} 步。${unreached ? `有 ${grouped(unreached)} 格无法到达` : "除了墙，每一格都能到达"}。`,
  walk: (move, square) => `路线的第 ${grouped(move)} 步落在 ${square}。`,
  arrived: (square, moves) => `用 ${grouped(moves)} 步到达 {m ${square}}，没有更短的路线。`,
  oneWay: (visited) => `单向：已访问 ${grouped(visited)} 格`,
  twoWay: (visited) => `双向：已访问 ${grouped(visited)} 格`,
  race: (rounds, oneWay, twoWay) =>
    `${grouped(rounds)} 轮之后，单向访问了 ${grouped(oneWay)} 格，双向访问了 ${grouped(twoWay)} 格。`,
  raced: (moves, oneWay, twoWay) =>
    `两种搜索的结果都是${moves === undefined ? "没有路径" : ` {m ${grouped(moves)} 步}`}。单向访问了 ${grouped(oneWay)} 格，双向访问了 ${grouped(twoWay)} 格。`,

  square: {
    sides: [`{0 距${nearest(ends, 0)}}`, `{1 ${ends.directed ? "到" : "距"}${nearest(ends, 1)}}`],
  },
});

export default zh;
