import { isContrast } from "../../engine/contrasts.js";
import { MAX_MUD_COST, MIN_MUD_COST, USUAL_MUD_COST } from "../../generated/limits.js";
import { html } from "../../lit/index.js";
import { NARROW_BOARD, type ScenePage } from "../../story/page.js";
import { pieceName, piecePicker } from "../piece/picker.js";
import { pieceWords } from "../piece/words.js";
import { searchControls } from "./search-controls.js";
import { sheet } from "./sheet.js";

const WORDS = {
  en: {
    intro:
      "How few moves lead from the piece to the flag? Search one layer at a time, and the first arrival is shortest. Drag either end.",
    flood:
      "How many moves away is each square? With no target, the search runs until nothing is left to reach. Drag the piece.",
    many: "Every start is in layer 0, so one search finds the nearest pair. Drag any of them, or add more.",
    floodMany:
      "How far is each square from its nearest start? They all begin in layer 0, so one search tells. Drag any of them.",
    others: {
      "depth-first":
        "Depth-first search follows one branch as far as it goes. It finds a route, but rarely a short one. Drag either end.",
      dijkstra:
        "When some squares cost more, take the cheapest first and not the oldest. Paint some mud, and drag either end.",
      "a-star":
        "A* is Dijkstra's algorithm with a sense of direction: it also counts the moves still to go. Drag either end.",
    },
    versus:
      "Two searches run on one clock, a square at a time. Compare their routes, and how many squares each takes.",
    mudCost: "Mud cost",
  },
  zh: {
    intro: "从棋子到旗子最少要几步？一层一层地搜索，最先到达的就是最短的。两端都可以拖动。",
    flood: "每一格各要几步才能到？没有终点时，搜索会一直进行到再无新格子为止。可以拖动棋子。",
    many: "所有起点都在第 0 层，所以搜索一次就能找到最近的一对。可以拖动它们，或再添加几个。",
    floodMany: "每一格距最近的起点有几步？所有起点都在第 0 层，搜索一次就够了。可以拖动它们。",
    others: {
      "depth-first": "深度优先搜索沿一条岔路走到底。它能找到路线，但很少是短的。两端都可以拖动。",
      dijkstra: "有些格子代价更高时，就先取最便宜的，而不是最早的。画些泥地，再拖动两端试试。",
      "a-star": "A* 是有方向感的 Dijkstra 算法：它把还要走的步数也算进去。两端都可以拖动。",
    },
    versus: "两种搜索同步进行，每步各取一格。比一比它们的路线，以及各自取出了多少格。",
    mudCost: "泥地代价",
  },
};

const page: ScenePage = {
  tab: { en: "Path", zh: "路径" },
  intro({ from, to, search, versus }, language) {
    const [words, many] = [WORDS[language], `${from}${to}`.includes(";")];
    if (versus) return words.versus;
    if (isContrast(search)) return words.others[search];
    if (from && !to) return many ? words.floodMany : words.flood;
    return many ? words.many : words.intro;
  },
  tools: { en: { from: "Starts", to: "Targets" }, zh: { from: "起点", to: "终点" } },
  answers: true,
  // The ends leave room for a large wave, so that Compare shows what two small ones save.
  opening: { board: "26x14", from: "m9", to: "y13", walls: "q5-r10 e11-f11 f12 g3-h3" },
  narrow: { ...NARROW_BOARD, from: "f6", to: "l10" },
  controls(kit) {
    const title = pieceWords[kit.language].piece;
    const piece = kit.folded("piece", title, piecePicker(kit), pieceName(kit));
    return html`${kit.borrowed ? "" : searchControls(kit)}${piece}`;
  },
  boardFields: ({ language, state, edit, numberField }) =>
    state.mud &&
    numberField({
      label: WORDS[language].mudCost,
      value: state["mud-cost"] ?? String(USUAL_MUD_COST),
      place: "size",
      min: MIN_MUD_COST,
      max: MAX_MUD_COST,
      commit: (value) => edit({ "mud-cost": value }, "size"),
    }),
  sheet,
  // Found by search. With four neighbours, eight or a knight, it shows each slip that one start can.
  testGrid: {
    scene: "path",
    board: "9x7",
    axes: "row-col",
    from: "4,2",
    to: "0,5",
    search: "one-way",
    walls: "b6 h6 f5-g5 d4 h3 c2 g2-i2 h1",
  },
};

export default page;
