// What a worksheet asks of a path.

import { weighsCosts } from "../../engine/contrasts.js";
import { USUAL_MUD_COST } from "../../generated/limits.js";
import type { ScenePage } from "../../story/page.js";

const WORDS = {
  en: {
    layers: "Write in each square its fewest moves from the start, one layer at a time.",
    layersEnd: "Stop with the layer that first reaches a flag, and draw a shortest route.",
    deep: "Search depth first. As you enter a square, write in it how many moves deep you are.",
    deepEnd: "Stop on entering a flag, and draw the route.",
    costs: (mud: string) =>
      `Write in each square its least cost from the start, cheapest first. Landing on mud costs ${mud}, and elsewhere 1.`,
    costsEnd: "Stop when a flag is the cheapest, and draw its route.",
    nearest: "Every start is at 0.",
    moves: "Moves",
    cost: "Cost",
  },
  zh: {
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
  },
};

export const sheet: ScenePage["sheet"] = (state, language) => {
  const [words, { from = "", to, search, versus, mud }] = [WORDS[language], state];
  // By hand, two fronts and estimates would need their rules for ties.
  const weighed = (weighsCosts(search) || weighsCosts(versus)) && !!mud;
  const kind = weighed ? "costs" : search === "depth-first" ? "deep" : "layers";
  const how =
    kind === "costs" ? words.costs(state["mud-cost"] ?? String(USUAL_MUD_COST)) : words[kind];
  const searches = { costs: "dijkstra", deep: "depth-first", layers: "one-way" };
  return {
    changes: { search: searches[kind], versus: undefined, ...(!weighed && { mud: undefined }) },
    task: [how, from.includes(";") && words.nearest, to && words[`${kind}End`]]
      .filter(Boolean)
      .join(language === "en" ? " " : ""),
    blank: to ? (weighed ? [words.cost, "cost"] : [words.moves, "moves"]) : undefined,
  };
};
