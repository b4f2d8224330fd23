// The preview's words.

import type { Fault, Note, Question } from "../../generated/engine.js";
import { faultInChinese } from "../../words/faults.zh.js";
import { noteInChinese, questionInChinese } from "../../words/notes.zh.js";
import { counted, grouped, type Language } from "../../words/phrase.js";

const en = {
  title: "Your grid",
  close: "Close",
  accept: "Use this grid",
  preview: "The board as it was understood",
  text: "The text",
  kinds:
    "A maze of characters, an array, CSV, a FEN or a Moving AI map. You can also paste or drop one anywhere on the page.",
  openFile: "Open a file…",
  size: (rows: number, columns: number) => `${counted(rows, "row")}, ${counted(columns, "column")}`,
  symbols: "What each symbol means",
  space: "space",
  roles: {
    open: "Open",
    wall: "Wall",
    start: "Start",
    target: "Target",
    fire: "Fire",
    mud: "Mud",
    king: "King",
    knight: "Knight",
  },
  unknown: "Pick…",
  question: (symbols: string[]) =>
    symbols.length > 1 ? `What do ${symbols.join(", ")} mean?` : `What does ${symbols[0]} mean?`,
  rest: { open: "All open", wall: "All walls" },
  noStart: "The grid has no start, so it has been given one. Drag it to where yours is.",
  closed: "Every square is a wall. Say which symbol is open.",
  notes: "Notes",
  note: (note: Note) => note.message,
  ask: (question: Question) => question.message,
  fault: (error: Error) => error.message,
};

const zh: typeof en = {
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
  note: (note) => noteInChinese(note.values),
  ask: (question) => questionInChinese(question.values),
  fault: (error) => (error.cause ? faultInChinese(error.cause as Fault) : error.message),
};

export type GridWords = typeof en;
export const gridWords: Record<Language, GridWords> = { en, zh };
