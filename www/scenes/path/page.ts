import { html } from "lit-html";
import type { Attributes } from "../../attributes.js";
import { NARROW_BOARD, type ScenePage } from "../../story/page.js";
import { parseSize, parseSquare } from "../../story/reader.js";
import { piecePicker } from "./piece-picker.js";

const WORDS = {
  en: {
    intro:
      "How few moves lead from the piece to the flag? Search one layer at a time, and the first arrival is shortest. Drag either end.",
    flood:
      "How many moves away is each square? With no target, the search runs until nothing is left to reach. Drag the piece.",
    search: "Search",
    searches: { "one-way": "One-way", "two-way": "Two-way", compare: "Compare", flood: "Flood" },
  },
  zh: {
    intro: "从棋子到旗子最少要几步？一层一层地搜索，最先到达的就是最短的。两端都可以拖动。",
    flood: "每一格各要几步才能到？没有终点时，搜索会一直进行到再无新格子为止。可以拖动棋子。",
    search: "搜索",
    searches: { "one-way": "单向", "two-way": "双向", compare: "对比", flood: "全图" },
  },
};

/** For a flood that gets a target: where it last stood, or else the corner farthest from the start. */
function targetFor({ board = "", from = "" }: Attributes, past: Attributes[]): string {
  const last = past.find(({ to }) => to)?.to;
  if (last && `${parseSquare(last)}` !== `${parseSquare(from)}`) return last;
  const [start, size] = [parseSquare(from) ?? [], parseSize(board) ?? []];
  return size.map((side, axis) => (2 * (start[axis] ?? 0) < side - 1 ? side - 1 : 0)).join();
}

const page: ScenePage = {
  tab: { en: ["Shortest path", "Path"], zh: ["最短路径", "路径"] },
  intro: ({ from, to }, language) => WORDS[language][from && !to ? "flood" : "intro"],
  narrow: { ...NARROW_BOARD, from: "a2", to: "l11" },
  controls(kit) {
    const { state, group, segments } = kit;
    const words = WORDS[kit.language];
    // A mistake has its own kind of search, and a prediction follows only one.
    const choose = (search: keyof typeof words.searches) =>
      kit.editPlain((now) => ({
        ...(search === "flood"
          ? { to: undefined }
          : { search, to: now.to ?? targetFor(now, kit.past) }),
        ...(search === "compare" && { predict: undefined }),
      }));
    const current = state.to ? (state.search ?? "") : "flood";
    const searches = group(words.search, segments(words.searches, current, choose));
    return html`${kit.borrowed ? "" : searches}${piecePicker(kit)}`;
  },
  examples: [
    {
      attributes: { scene: "path", board: "8", from: "a1", to: "b2", search: "one-way" },
      en: [
        "a1 to b2",
        "In the open, a diagonal neighbour is two moves away. The corner makes it four.",
      ],
      zh: ["从 a1 到 b2", "在开阔处，斜对角的邻格只要两步；在角落里却要四步。"],
    },
    {
      attributes: { scene: "path", board: "100", from: "0,0", to: "30,50", search: "compare" },
      en: [
        "Contest sample: a race",
        "A sample from the Knight Moves contest. Both searches agree, but count the squares.",
      ],
      zh: ["赛题样例：比一比", "Knight Moves 赛题的样例。两种搜索答案相同，请比较访问的格数。"],
    },
    {
      attributes: {
        scene: "path",
        board: "61x37",
        from: "30,18",
        to: "0,36",
        piece: "0,1",
        search: "one-way",
        walls: "maze:7",
      },
      en: ["A maze", "At each fork the wave takes every branch at once, so it never has to guess."],
      zh: ["迷宫", "每到岔路口，波都同时进入所有分支，所以从来不必猜。"],
    },
  ],
};

export default page;
