import { html } from "lit-html";
import type { Attributes } from "../../attributes.js";
import { sameSquare } from "../../engine/squares.js";
import { layoutOf, NARROW_BOARD, readerOf, type ScenePage } from "../../story/page.js";
import type { Square } from "../../types.js";
import { squaresCode } from "../../words/names.js";
import { piecePicker } from "../piece/picker.js";

const WORDS = {
  en: {
    intro:
      "How few moves lead from the piece to the flag? Search one layer at a time, and the first arrival is shortest. Drag either end.",
    flood:
      "How many moves away is each square? With no target, the search runs until nothing is left to reach. Drag the piece.",
    many: "Every start is in layer 0, so one search finds the nearest pair. Drag any of them, or add more.",
    floodMany:
      "How far is each square from its nearest start? They all begin in layer 0, so one search tells. Drag any of them.",
    search: "Search",
    searches: { "one-way": "One-way", "two-way": "Two-way", compare: "Compare", flood: "Flood" },
  },
  zh: {
    intro: "从棋子到旗子最少要几步？一层一层地搜索，最先到达的就是最短的。两端都可以拖动。",
    flood: "每一格各要几步才能到？没有终点时，搜索会一直进行到再无新格子为止。可以拖动棋子。",
    many: "所有起点都在第 0 层，所以搜索一次就能找到最近的一对。可以拖动它们，或再添加几个。",
    floodMany: "每一格距最近的起点有几步？所有起点都在第 0 层，搜索一次就够了。可以拖动它们。",
    search: "搜索",
    searches: { "one-way": "单向", "two-way": "双向", compare: "对比", flood: "全图" },
  },
};

/** For a flood that gets a target: where it last stood on this board, or else the corner farthest from the start. */
function targetFor(now: Attributes, past: Attributes[]): string | undefined {
  const [layout, [start = [0, 0] as Square]] = [layoutOf(now), readerOf(now).squares("from") ?? []];
  const earlier =
    readerOf(past.find(({ to, board }) => to && board === now.board) ?? {}).squares("to") ?? [];
  const last = earlier.filter((square) => !sameSquare(square, start));
  const far = (at: number, side: number) => (2 * at < side - 1 ? side - 1 : 0);
  const corner: Square = [far(start[0], layout.width), far(start[1], layout.height)];
  return squaresCode(last.length ? last : [corner], layout);
}

const page: ScenePage = {
  tab: { en: ["Shortest path", "Path"], zh: ["最短路径", "路径"] },
  intro({ from, to }, language) {
    const [words, many] = [WORDS[language], `${from}${to}`.includes(";")];
    if (from && !to) return many ? words.floodMany : words.flood;
    return many ? words.many : words.intro;
  },
  tools: { en: { from: "Starts", to: "Targets" }, zh: { from: "起点", to: "终点" } },
  answers: true,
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
    {
      attributes: {
        scene: "path",
        board: "11x7",
        axes: "row-col",
        from: "0,0",
        to: "6,10",
        piece: "0,1",
        search: "one-way",
        walls: "0,2-2,2 4,0-4,4 1,4-3,4 1,5-1,8 3,6-6,6 3,8-3,10 5,8-6,8 2,1",
      },
      en: [
        "A homework grid",
        "Rows and columns from the top left, as in grid[row][col]. Paste a maze anywhere on this page to see your own.",
      ],
      zh: [
        "作业里的网格",
        "行和列从左上角数起，与 grid[row][col] 一致。把迷宫粘贴到本页任何位置，就能看到你自己的。",
      ],
    },
    {
      attributes: {
        scene: "path",
        board: "7x6",
        from: "c3",
        to: "e4",
        piece: "horse",
        search: "one-way",
        walls: "d3 c4",
      },
      en: [
        "The horse's leg",
        "A knight would be there in one jump. The xiangqi horse cannot jump past a wall that stands beside it.",
      ],
      zh: ["蹩马腿", "骑士一跳就到。中国象棋的马却会被紧挨着它的墙蹩住马腿。"],
    },
    {
      attributes: {
        scene: "path",
        board: "23x15",
        from: "g7",
        to: "q9",
        moves: "1,0;0,1;-1,-1",
        search: "two-way",
      },
      en: [
        "One-way moves",
        "None of these three moves can be taken back, so the search from the target must follow them in reverse.",
      ],
      zh: ["单向的走法", "这三种走法都不能原路返回，所以从终点出发的搜索必须逆着它们走。"],
    },
    {
      attributes: {
        scene: "path",
        board: "25x15",
        axes: "row-col",
        from: "2,3;11,6;4,14;12,20;1,22",
        piece: "0,1",
        walls: "0,9-6,9 9,11-14,11 7,16-7,22 8,2-8,6",
      },
      en: [
        "Many starts",
        "Five starts share layer 0. One flood gives each square its distance to the nearest of them.",
      ],
      zh: ["多个起点", "五个起点同在第 0 层。搜索一次，就得到每一格到最近起点的距离。"],
    },
  ],
};

export default page;
