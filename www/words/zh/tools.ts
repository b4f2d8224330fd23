import type * as en from "../en/tools.js";
import { grouped } from "../phrase.js";
import type { Vocabulary } from "./vocabulary.js";

export const routes = ({ unit }: Vocabulary): ReturnType<typeof en.routes> => ({
  key: `数字是到各${unit}的最短路线条数`,
  square: (count) => `${count} 条最短路线`,
  total: (count) => (count === "1" ? "没有别的路线和它一样短。" : `最短路线共有 ${count} 条。`),
  about: (lead, power) => `约 ${lead} × 10^${power}`,
});

export const mud = ({ costs }: Vocabulary): ReturnType<typeof en.mud> => ({
  key: (cost) => `泥地代价为 ${cost}`,
  square: (cost) => `泥地，代价为 ${cost}`,
  costs: (cost) => `BFS 不理会${costs}：这条路线的代价是 ${grouped(cost)}`,
  cheapest: (cost) => `，而最小的代价是 ${grouped(cost)}。`,
  lucky: "，在这里恰好也是最小的。",
  stop: "。",
});

export const parents: typeof en.parents = {
  key: "箭头指向父节点",
  parent: (square) => `父节点 ${square}`,
  follow: (child, parent) => `沿箭头从 ${child} 回到它的父节点 ${parent}。`,
  root: (side) => `${side}的搜索就是从这里开始的。`,
  route: (moves, cost) =>
    `父节点给出了整条路线：{m ${grouped(moves)} 步}${cost === undefined ? "" : `，代价为 ${grouped(cost)}`}。`,
  routes: "父节点给出了双方的路线。",
  each: (arrows) => `每条路线都在倒着读，每步一个父节点，已读 ${grouped(arrows)} 个。`,
};

export const tree = ({ unit }: Vocabulary): ReturnType<typeof en.tree> => ({
  key: "每行多一步，实线构成搜索树",
  twice: "偶数步和奇数步到达同一格时，各画一次",
  described: (sizes) =>
    `这棵树有 ${grouped(sizes.length)} 行${sizes.length > 12 ? "" : `，各有 ${sizes.join("、")} ${unit}`}。`,
});
