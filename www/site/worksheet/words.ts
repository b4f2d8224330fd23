import { counted, type Language } from "../../words/phrase.js";
import { LONGEST_SIDE, MOST_SQUARES } from "./link.js";

const en = {
  title: "Worksheets",
  lead: "Each student gets another board of the same kind, and each can be solved. The key comes last.",
  back: "Back to the board",
  count: "Variants",
  seed: "Seed",
  print: "Print",
  saveSheets: "Save sheets (SVG)",
  saveKey: "Save key (SVG)",
  copyLink: "Copy link",
  working: "Drawing…",
  ready: (count: number, sheets: number, key: number) =>
    `${counted(count, "variant")} on ${counted(sheets, "page")}, and the key on ${key}.`,
  fewer: (count: number) => ` Only ${count} could be found for this board.`,
  simplified:
    " They ask for one search, from one end and with no estimate, which can be done by hand.",
  none: "No solvable variant of this board was found. Give the piece more room, or other moves.",
  tooLarge: `A worksheet needs a board of at most ${MOST_SQUARES} squares, and ${LONGEST_SIDE} a side.`,
  variant: (number: number) => `Variant ${number}`,
  name: "Name",
  key: "Key",
  keyNote: "Other routes may be as good.",
  set: (seed: number) => `knightwave · seed ${seed}`,
  answer: (label: string, value: number) => `${label}: ${value}`,
  piece: (name: string) => `Moves: ${name}.`,
  leaper: (a: number, b: number) => `(${a}, ${b})-leaper`,
  fire: (name: string) => `The fire moves as: ${name}.`,
  moves: (kind: string, list: string) => `Moves as (${kind}), in this order: ${list}.`,
  clockwise: "Try its moves clockwise from straight up.",
};

export type SheetWords = typeof en;

const zh: SheetWords = {
  title: "练习卷",
  lead: "每位学生拿到一个同类型的不同棋盘，每个都有解。答案在最后。",
  back: "回到棋盘",
  count: "份数",
  seed: "种子",
  print: "打印",
  saveSheets: "保存题目（SVG）",
  saveKey: "保存答案（SVG）",
  copyLink: "复制链接",
  working: "正在生成…",
  ready: (count, sheets, key) => `共 ${count} 份，题目 ${sheets} 页，答案 ${key} 页。`,
  fewer: (count) => `这个棋盘只找到了 ${count} 种。`,
  simplified: "为了便于手算，题目只要求做一种搜索：从一端开始，不用估计值。",
  none: "没有找到这个棋盘的有解变体。请给棋子更多空间，或换一种走法。",
  tooLarge: `练习卷的棋盘最多 ${MOST_SQUARES} 格，每边最多 ${LONGEST_SIDE} 格。`,
  variant: (number) => `第 ${number} 份`,
  name: "姓名",
  key: "答案",
  keyNote: "同样好的路线可能不止一条。",
  set: (seed) => `knightwave · 种子 ${seed}`,
  answer: (label, value) => `${label}：${value}`,
  piece: (name) => `棋子：${name}。`,
  leaper: (a, b) => `(${a}, ${b}) 跳法`,
  fire: (name) => `火的走法：${name}。`,
  moves: (kind, list) => `走法记作（${kind}），按此顺序尝试：${list}。`,
  clockwise: "从正上方起按顺时针尝试各种走法。",
};

export const sheetWords: Record<Language, SheetWords> = { en, zh };
