// The figure's words in Simplified Chinese.

import type { Fault } from "../generated/engine.js";
import type { Words } from "./en.js";
import { faultInChinese } from "./faults.zh.js";
import { grouped } from "./phrase.js";

export const zh: Omit<Words, "scenes"> = {
  controls: {
    figure: "棋盘上的广度优先搜索",
    board: "棋盘",
    keys: "← 和 → 单步，空格播放。按 Enter 逐格查看。",
    exploring: "方向键移动，Enter 拿起棋子或使用工具，Backspace 退出。",
    picking: "方向键移动，Enter 选中这一格，Backspace 退出。",
    leave: "Backspace 退出",
    carrying: "请选择要放到哪一格。",
    marking: "在此按 Enter 画圈，在别处按 Enter 画箭头。",
    play: "播放",
    pause: "暂停",
    back: "上一步",
    forward: "下一步",
    timeline: "时间轴",
    speed: "速度",
    present: "全屏",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示全貌",
    searching: "正在搜索…",
  },
  key: {
    first: "数字是步数，最新一层最鲜艳",
    none: "最新一层最鲜艳",
    order: "数字是各格出队的顺序",
    leg: "× 蹩马腿，这一跳走不了",
  },
  counter: {
    move: (now, last) => `第 ${grouped(now)} / ${grouped(last)} 步`,
  },
  square: {
    wall: "墙",
    distance: (side, moves) =>
      `${side}：${moves === undefined ? "无法到达" : `${grouped(moves)} 步`}`,
  },
  errors: {
    attribute: (name, value, expected) => `${name}="${value}" 应为${expected}`,
    size: "棋盘大小，如 24x15 或 8",
    square: "一个格子，如 c6 或 2,5",
    squares: "一个或多个格子，如 c6 或 2,5，用 ; 分隔",
    count: "不小于 0 的整数",
    piece: " knight、king、horse 或跳法，如 1,3",
    moves: "若干数对，如 -1,0; 0,1",
    legend: "若干“符号=作用”，如 *=fire 0=wall",
    endless: "空：无限棋盘没有可以作为原点的角",
    extent: (first, last) => `，棋盘的范围是 ${first} 到 ${last}`,
    walls: "格子列表（如 e5 j1-k6）、生成器（如 maze:7）或压缩编码",
    camera: " x,y,列数，如 10,10,40",
    oneOf: (choices) => `以下之一：${choices.join("、")}`,
    tooManyWalls: "walls 中的矩形累计覆盖超过 2.68 亿格",
    allWalls: "棋盘上全是墙",
    noBoard: "没有可写出的有界棋盘",
    blocked: (reason) =>
      `此图需要 WebAssembly，但它在这里被禁用了。内容安全策略须允许 'wasm-unsafe-eval'。（${reason}）`,
    unloaded: (reason) => `此图未能加载所需的文件。（${reason}）`,
    translate: (error) => (error.cause ? faultInChinese(error.cause as Fault) : error.message),
  },
};
