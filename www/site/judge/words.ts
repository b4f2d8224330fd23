import { counted, grouped, type Language } from "../../words/phrase.js";

const en = {
  format: "Format",
  formats: { rescue: "Rescue", path: "Path", infinite: "Infinite" },
  layouts: {
    rescue: "T, then per case N M K, the king's x y and the knight's x y, counted from 1",
    path: "T, then per case L, the start's x y and the target's x y, counted from 0",
    infinite: "xp yp xs ys, once or many times",
  },
  input: "Input",
  output: "Right output",
  yours: "Your output",
  yoursHint: "Paste or drop it here",
  sample: "Sample",
  restore: "My input",
  origin: (corner: string) => ` The input counts from 1, so its (1, 1) is ${corner} on this board.`,
  openFile: "Open input…",
  copy: "Copy output",
  notKept: " A reload will not keep it.",
  working: (cases: number) => `Answering… ${counted(cases, "case")} so far.`,
  answered: (cases: number) => `${counted(cases, "case")}. Choose one to watch it.`,
  agree: (cases: number) =>
    `Your output agrees on ${cases > 2 ? `all ${counted(cases, "case")}` : cases > 1 ? "both cases" : "the one case"}.`,
  agreeSoFar: (cases: number) => `Your output agrees on ${counted(cases, "valid case")}.`,
  restUnknown: " The rest of the input has errors, and was not compared.",
  noneCompared: "No case is valid, so your output was not compared.",
  invalidSkipped: " Invalid cases were not compared.",
  replaced: {
    input: "This replaced your input. Undo brings it back.",
    yours: "This replaced your output. Undo brings it back.",
  },
  emptyFile: (name: string) => `${name} is empty, so nothing was replaced.`,
  notText: (name: string) => `${name} is not a text file in UTF-8, so nothing was replaced.`,
  layoutDiffers: " Its layout or its case numbers differ, which a judge may refuse.",
  differ: (count: number, cases: number) =>
    `Your output differs on ${counted(count, "case")} of ${grouped(cases)}.`,
  extra: (count: number) => ` It has ${counted(count, "answer")} too many.`,
  moreErrors: (count: number) => `…and ${counted(count, "more error")}.`,
  onlyDiffering: "Only those that differ",
  cases: "Cases",
  yourAnswer: (answer: string | undefined) =>
    answer === undefined ? "yours is missing" : `yours: ${answer}`,
  previous: "Previous cases",
  next: "Next cases",
  goTo: "Go to case",
  tooLarge: (number: number, board: string) =>
    `Case ${grouped(number)} is on a ${board} board, too large to draw: the limit is 4096 a side. Its answer is still exact.`,
  invalid: (number: number, line: number) =>
    `Case ${grouped(number)}, at line ${grouped(line)}, is invalid and cannot be drawn.`,
  caption: (number: number, line: number) =>
    `Case ${grouped(number)}, from line ${grouped(line)} of the input.`,
};

export type JudgeWords = typeof en;

const zh: JudgeWords = {
  format: "格式",
  formats: { rescue: "营救", path: "路径", infinite: "无限" },
  layouts: {
    rescue: "先是 T，每组数据为 N M K、国王的 x y、骑士的 x y，坐标从 1 开始",
    path: "先是 T，每组数据为 L、起点的 x y、终点的 x y，坐标从 0 开始",
    infinite: "xp yp xs ys，一组或多组",
  },
  input: "输入",
  output: "正确输出",
  yours: "你的输出",
  yoursHint: "粘贴或拖放到这里",
  sample: "载入样例",
  restore: "恢复我的输入",
  origin: (corner) => `输入的坐标从 1 开始，其中的 (1, 1) 就是这块棋盘上的 ${corner}。`,
  openFile: "打开输入文件…",
  copy: "复制输出",
  notKept: "刷新页面后不会保留。",
  working: (cases) => `正在计算…已完成 ${grouped(cases)} 组。`,
  answered: (cases) => `共 ${grouped(cases)} 组数据。选择一组即可观看。`,
  agree: (cases) => `你的输出在全部 ${grouped(cases)} 组上都与正确输出一致。`,
  agreeSoFar: (cases) => `你的输出在 ${grouped(cases)} 组有效数据上都与正确输出一致。`,
  restUnknown: "输入的其余部分有错误，没有比较。",
  noneCompared: "没有一组数据是有效的，所以没有比较你的输出。",
  invalidSkipped: "无效的数据没有比较。",
  replaced: {
    input: "原来的输入已被替换，点“撤销”可以恢复。",
    yours: "你原来的输出已被替换，点“撤销”可以恢复。",
  },
  emptyFile: (name) => `${name} 是空文件，没有替换任何内容。`,
  notText: (name) => `${name} 不是 UTF-8 文本文件，没有替换任何内容。`,
  layoutDiffers: "但格式或编号不同，评测机可能不接受。",
  differ: (count, cases) => `在 ${grouped(cases)} 组中，你的输出有 ${grouped(count)} 组不同。`,
  extra: (count) => `另外多出了 ${grouped(count)} 个答案。`,
  moreErrors: (count) => `…另有 ${grouped(count)} 处错误。`,
  onlyDiffering: "只看不同的",
  cases: "各组数据",
  yourAnswer: (answer) => (answer === undefined ? "你的输出缺失" : `你的：${answer}`),
  previous: "上一页",
  next: "下一页",
  goTo: "跳到第几组",
  tooLarge: (number, board) =>
    `第 ${grouped(number)} 组的棋盘为 ${board}，太大而无法绘制：每边最多 4096 格。答案仍然是精确的。`,
  invalid: (number, line) => `第 ${grouped(number)} 组（第 ${grouped(line)} 行）无效，无法绘制。`,
  caption: (number, line) => `第 ${grouped(number)} 组数据，来自输入的第 ${grouped(line)} 行。`,
};

export const judgeWords: Record<Language, JudgeWords> = { en, zh };
