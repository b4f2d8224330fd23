import type { Language } from "../../words/phrase.js";

const en = {
  teach: "Teach",
  grains: { layer: "By layer", square: "By square" },
  panelNames: { tree: "Tree", parents: "Parents", queue: "Queue", code: "Code", chart: "Chart" },
  questions: {
    off: "Ask the class",
    layer: "Ask: the next layer",
    square: "Ask: the next square",
    meeting: "Ask: the answer",
  },
  noQuestion: "Stop asking",
  unfold: "Board and search",
  worksheet: "Worksheets",
  noMistake: "No mistake",
  mistakes: {
    off: "Show a mistake",
    touch: "Stop when areas touch",
    alternate: "Alternate single squares",
    stack: "A stack for the queue",
    "late-mark": "Mark when taken",
  },
  boards: { own: "My board", counterexample: "Counterexample" },
};

const zh: typeof en = {
  teach: "教学",
  grains: { layer: "逐层", square: "逐格" },
  panelNames: { tree: "树", parents: "父节点", queue: "队列", code: "代码", chart: "图表" },
  questions: {
    off: "向学生提问",
    layer: "提问：下一层",
    square: "提问：下一格",
    meeting: "提问：答案",
  },
  noQuestion: "停止提问",
  unfold: "棋盘与搜索",
  worksheet: "练习卷",
  noMistake: "不演示错误",
  mistakes: {
    off: "演示错误",
    touch: "区域接触就停止",
    alternate: "逐格交替",
    stack: "用栈代替队列",
    "late-mark": "出队时才标记",
  },
  boards: { own: "我的棋盘", counterexample: "反例" },
};

export const teachWords: Record<Language, typeof en> = { en, zh };
