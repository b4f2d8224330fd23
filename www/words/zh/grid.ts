import type * as en from "../en/grid.js";
import { grouped } from "../phrase.js";
import { sayNote, sayQuestion } from "./grid-notes.js";

export const grid: typeof en.grid = {
  title: "你的网格或图",
  close: "关闭",
  accept: "使用这个网格",
  acceptGraph: "使用这张图",
  preview: "识别的结果",
  text: "原文",
  kinds:
    "支持字符迷宫、数组、CSV、FEN 和 Moving AI 地图，以及图的边表、邻接表或箭头。也可以直接粘贴或拖放到页面的任何位置。",
  openFile: "打开文件…",
  size: (rows, columns) => `${grouped(rows)} 行，${grouped(columns)} 列`,
  graphSize: (nodes, edges) => `${nodes} 个节点，${edges} 条边`,
  whichKind: "这是网格，还是图的边？",
  asKind: { grid: (remark) => `网格：${remark}`, graph: (remark) => `图：${remark}` },
  ifGraph: (error) => `如果这是一张图：${error}`,
  gone: (names) => `图里不再有：${names.join("、")}。那里的起点、终点或标记也会去掉。`,
  directed: "每条边都是单向的",
  symbols: "各符号的含义",
  space: "空格",
  roles: {
    open: "空地",
    wall: "墙",
    start: "起点",
    target: "终点",
    fire: "火",
    mud: "泥地",
    king: "国王",
    knight: "骑士",
  },
  unknown: "请选择…",
  question: (symbols) => `${symbols.join("、")}表示什么？`,
  rest: { open: "都是空地", wall: "都是墙" },
  noStart: "网格里没有起点，已替你放了一个。请把它拖到你的起点。",
  closed: "所有格子都是墙。请指明哪个符号是空地。",
  notes: "说明",
  note: (note) => sayNote(note.values),
  ask: (question) => sayQuestion(question.values),
};
