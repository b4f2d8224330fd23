// The main page's own words.

import type { Language } from "../words/phrase.js";

const en = {
  title: "knightwave: breadth-first search on a chessboard",
  scenes: "Problems",
  judgeTab: ["Judge input", "Judge"],
  judgeIntro:
    "Paste a contest's input to get its exact output. Add your own program's output to see where it differs.",
  otherLanguage: "中文",
  theme: "Switch between light and dark",
  share: "Share",
  board: "Board",
  tools: { move: "Move", wall: "Draw", erase: "Erase" },
  undo: "Undo",
  redo: "Redo",
  width: "Width",
  height: "Height",
  outOfRange: (field: string, min: string, max: string) =>
    `${field} must be a whole number from ${min} to ${max}.`,
  walls: "Walls",
  clear: "Clear",
  scatter: "Scatter",
  maze: "Maze",
  seed: "Seed",
  density: "Scatter %",
  text: "Board as text",
  legend:
    ". open, # wall, K king, N knight, S start, T target, or a Moving AI map. You can also paste or drop one on the page.",
  load: "Load",
  openFile: "Open file…",
  copy: "Copy board",
  copied: "Copied.",
  copyByHand: "The browser did not allow copying. Select the text and copy it.",
  examples: "Examples",
  damagedLink: (cause: string) => `This link is damaged: ${cause}`,
  unknownName: (name: string, meant: string | undefined) =>
    `"${name}" is not a setting${meant ? `. Did you mean "${meant}"?` : ""}`,
  slip: (written: string, meant: string | undefined) =>
    `The link's "${written}" has no effect. Did you mean ${meant}?`,
  loading: "Loading…",
  backToOwn: "Back to my board",
  keepVisit: "Make this my board",
  cutOff: (name: string) => `it is cut off after "${name}"`,
  repeatedName: (name: string) => `"${name}" is given twice`,
};

export type PageWords = typeof en;

const zh: PageWords = {
  title: "knightwave：棋盘上的广度优先搜索",
  scenes: "问题",
  judgeTab: ["评测数据", "评测"],
  judgeIntro: "粘贴赛题的输入，得到精确的输出。再贴上你自己程序的输出，看看哪里不同。",
  otherLanguage: "English",
  theme: "切换浅色和深色",
  share: "分享",
  board: "棋盘",
  tools: { move: "移动", wall: "画墙", erase: "擦除" },
  undo: "撤销",
  redo: "重做",
  width: "宽",
  height: "高",
  outOfRange: (field, min, max) => `“${field}”必须是 ${min} 到 ${max} 之间的整数。`,
  walls: "墙",
  clear: "清除",
  scatter: "散布",
  maze: "迷宫",
  seed: "种子",
  density: "散布比例 %",
  text: "文本棋盘",
  legend:
    ". 空地，# 墙，K 国王，N 骑士，S 起点，T 终点；也支持 Moving AI 地图。还可以直接粘贴或拖放到页面上。",
  load: "载入",
  openFile: "打开文件…",
  copy: "复制棋盘",
  copied: "已复制。",
  copyByHand: "浏览器不允许复制，请选中文本后手动复制。",
  examples: "示例",
  damagedLink: (cause) => `链接已损坏：${cause}`,
  unknownName: (name, meant) => `没有名为“${name}”的设置${meant ? `。是不是想写“${meant}”？` : ""}`,
  slip: (written, meant) => `链接里的“${written}”不起作用。是不是想写 ${meant}？`,
  loading: "正在加载…",
  backToOwn: "回到我的棋盘",
  keepVisit: "设为我的棋盘",
  cutOff: (name) => `它在“${name}”之后被截断了`,
  repeatedName: (name) => `“${name}”出现了两次`,
};

export const pageWords: Record<Language, PageWords> = { en, zh };
