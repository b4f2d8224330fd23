import { MAX_DEADLINE } from "../../generated/limits.js";
import { NARROW_BOARD, type ScenePage } from "../../story/page.js";
import { counted, grouped } from "../../words/phrase.js";

const WORDS = {
  en: {
    intro:
      "A {0 king} and a {1 knight} must both move on every tick. How soon can they meet? Drag either one.",
    race: (ticks: number) =>
      `A {1 knight} has ${counted(ticks, "tick")} to meet a {0 king} and save him. Neither may wait. Drag either one.`,
    show: "Squares",
    views: { first: "First reached", exact: "Exactly now" },
    deadline: "Deadline",
    none: "none",
    task: "The king and the knight must both move on every tick. Write in each square the tick on which each first gets there, until they can stand on one square together. Ring such a square.",
    tick: "Tick",
  },
  zh: {
    intro: "{0 国王}和{1 骑士}每个时刻都必须走一步。他们最早何时能相遇？拖动任一棋子试试。",
    race: (ticks: number) =>
      `{1 骑士}要在 ${grouped(ticks)} 个时刻内与{0 国王}相遇，才能救下他。谁都不能原地等待。拖动任一棋子试试。`,
    show: "格子",
    views: { first: "首次到达", exact: "恰在此刻" },
    deadline: "期限",
    none: "无",
    task: "国王和骑士每个时刻都必须走一步。在每格里写下双方各自最早到达的时刻，直到他们能同时站在一格上，并圈出这样的一格。",
    tick: "时刻",
  },
};

const page: ScenePage = {
  tab: { en: "Rescue", zh: "营救" },
  intro: ({ deadline }, language) =>
    deadline ? WORDS[language].race(Number(deadline)) : WORDS[language].intro,
  narrow: { ...NARROW_BOARD, king: "b3", knight: "n10", deadline: "7" },
  viewControls: ({ language, state, edit, group, segments }) =>
    group(
      WORDS[language].show,
      segments(WORDS[language].views, state.view === "exact" ? "exact" : "first", (view) =>
        view === "exact" || state.view !== "tree" ? edit({ view }) : undefined,
      ),
    ),
  boardTitle: { en: "Size, walls and deadline", zh: "大小、墙和期限" },
  boardFields: ({ language, state, edit, numberField }) =>
    numberField({
      label: WORDS[language].deadline,
      value: state.deadline ?? "",
      place: "size",
      min: 0,
      max: MAX_DEADLINE,
      placeholder: WORDS[language].none,
      commit: (value) => edit({ deadline: value || undefined }, "size"),
    }),
  sheet: (_, language) => ({
    changes: { deadline: undefined },
    task: WORDS[language].task,
    blank: [WORDS[language].tick, "moves"],
  }),
};

export default page;
