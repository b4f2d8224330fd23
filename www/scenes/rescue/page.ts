import { MAX_DEADLINE } from "../../generated/limits.js";
import { NARROW_BOARD, type ScenePage } from "../../story/page.js";

const WORDS = {
  en: {
    intro:
      "The {0 king} and the {1 knight} must both move on every tick. How soon can they share a square? Drag either one.",
    show: "Show",
    views: { first: "First reached", exact: "Exactly now" },
    deadline: "Deadline",
    none: "none",
    task: "The king and the knight must both move on every tick. Write in each square the tick on which each first gets there, until they can stand on one square together. Ring such a square.",
    tick: "Tick",
  },
  zh: {
    intro: "{0 国王}和{1 骑士}每个时刻都必须走一步。他们最早何时能同处一格？拖动任一棋子试试。",
    show: "显示",
    views: { first: "首次到达", exact: "恰在此刻" },
    deadline: "期限",
    none: "无",
    task: "国王和骑士每个时刻都必须走一步。在每格里写下双方各自最早到达的时刻，直到他们能同时站在一格上，并圈出这样的一格。",
    tick: "时刻",
  },
};

const page: ScenePage = {
  tab: { en: ["Rescue the king", "Rescue"], zh: ["营救国王", "营救"] },
  intro: (_, language) => WORDS[language].intro,
  narrow: { ...NARROW_BOARD, king: "a2", knight: "l11", deadline: "7" },
  controls: ({ language, state, edit, group, segments }) =>
    group(
      WORDS[language].show,
      segments(WORDS[language].views, state.view === "exact" ? "exact" : "first", (view) =>
        view === "exact" || state.view !== "tree" ? edit({ view }) : undefined,
      ),
    ),
  boardFields: ({ language, state, edit, numberField }) =>
    numberField({
      label: WORDS[language].deadline,
      value: state.deadline ?? "",
      place: "board",
      min: 0,
      max: MAX_DEADLINE,
      placeholder: WORDS[language].none,
      commit: (value) => edit({ deadline: value || undefined }),
    }),
  sheet: (_, language) => ({
    changes: { deadline: undefined },
    task: WORDS[language].task,
    blank: [WORDS[language].tick, "moves"],
  }),
  examples: [
    {
      attributes: { scene: "rescue", board: "3x2", king: "a1", knight: "c1", deadline: "1" },
      en: ["Contest sample: saved", "The rescue contest's first sample. One move each is enough."],
      zh: ["赛题样例：得救", "营救赛题的第一个样例：各走一步就够了。"],
    },
    {
      attributes: { scene: "rescue", board: "3", king: "a1", knight: "a2", deadline: "1" },
      en: [
        "Contest sample: too late",
        "The second sample. They start side by side, but neither may wait.",
      ],
      zh: ["赛题样例：太迟", "第二个样例：双方起初紧挨着，但谁都不能原地等待。"],
    },
    {
      attributes: {
        scene: "rescue",
        board: "4x3",
        king: "a2",
        knight: "a3",
        walls: "b1-b3",
        view: "exact",
      },
      en: [
        "Touching, never meeting",
        "Both can reach a1, but one is there on odd ticks and the other on even ones.",
      ],
      zh: ["相触却不相遇", "双方都能到 a1，但一个在奇数时刻到，另一个在偶数时刻到。"],
    },
    {
      attributes: { scene: "rescue", board: "3", king: "a1", knight: "b2" },
      en: [
        "The centre of 3×3",
        "Every jump from the centre leaves the board, so the {1 knight} cannot make its move.",
      ],
      zh: ["3×3 的中心", "从中心出发的每一跳都会出界，{1 骑士}一步也走不了。"],
    },
    {
      attributes: {
        scene: "rescue",
        board: "1000",
        king: "300,400",
        knight: "820,640",
        deadline: "200",
        walls: "480,250-495,640 640,720-900,735 120,640-330,655",
      },
      en: [
        "A million squares",
        "The contest's largest board. Drag a piece: the whole search runs again as you move.",
      ],
      zh: ["一百万格", "赛题中最大的棋盘。拖动棋子，整个搜索会随之重新运行。"],
    },
  ],
};

export default page;
