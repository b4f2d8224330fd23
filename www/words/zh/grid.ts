import type * as en from "../en/grid.js";
import { grouped } from "../phrase.js";
import { sayNote, sayQuestion } from "./grid-notes.js";

export const grid: typeof en.grid = {
  title: "你的网格",
  close: "关闭",
  accept: "使用这个网格",
  preview: "识别出的棋盘",
  text: "原文",
  kinds: "支持字符迷宫、数组、CSV、FEN 和 Moving AI 地图。也可以直接粘贴或拖放到页面的任何位置。",
  openFile: "打开文件…",
  size: (rows, columns) => `${grouped(rows)} 行，${grouped(columns)} 列`,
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
