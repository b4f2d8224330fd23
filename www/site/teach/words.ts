import type { Language } from "../../words/phrase.js";

const en = {
  teach: "Teach",
  lesson: "Lesson",
  lessonFile: "lesson.html",
  stepBy: "Step by",
  grains: { layer: "Layer", square: "Square" },
  barGrains: { layer: "By layer", square: "By square" },
  panels: "Panels",
  panelNames: { tree: "Tree", parents: "Parents", queue: "Queue", code: "Code", chart: "Chart" },
  predict: "Predict",
  predictions: { off: "Off", layer: "Layer", square: "Square", meeting: "Meeting" },
  questions: {
    off: "Ask the class",
    layer: "Ask: the next layer",
    square: "Ask: the next square",
    meeting: "Ask: the answer",
  },
  noQuestion: "Stop asking",
  noMistake: "Show a mistake",
  unfold: "Board and search",
  worksheet: "Worksheets",
  mistake: "Run a mistake",
  mistakes: {
    off: "None",
    touch: "Stop when the areas touch",
    alternate: "Alternate single squares",
    stack: "A stack for the queue",
    "late-mark": "Mark when taken",
  },
  boards: { own: "My board", counterexample: "Counterexample" },
  present: "Present in full screen",
};

const zh: typeof en = {
  teach: "教学",
  lesson: "教程",
  lessonFile: "lesson.zh.html",
  stepBy: "每步前进",
  grains: { layer: "一层", square: "一格" },
  barGrains: { layer: "逐层", square: "逐格" },
  panels: "面板",
  panelNames: { tree: "树", parents: "父节点", queue: "队列", code: "代码", chart: "图表" },
  predict: "预测",
  predictions: { off: "关闭", layer: "下一层", square: "下一格", meeting: "相遇" },
  questions: {
    off: "向学生提问",
    layer: "提问：下一层",
    square: "提问：下一格",
    meeting: "提问：答案",
  },
  noQuestion: "停止提问",
  noMistake: "演示错误",
  unfold: "棋盘与搜索",
  worksheet: "练习卷",
  mistake: "运行错误的做法",
  mistakes: {
    off: "无",
    touch: "区域接触就停止",
    alternate: "逐格交替",
    stack: "用栈代替队列",
    "late-mark": "出队时才标记",
  },
  boards: { own: "我的棋盘", counterexample: "反例" },
  present: "全屏演示",
};

export const teachWords: Record<Language, typeof en> = { en, zh };
