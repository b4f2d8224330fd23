import type * as en from "../en/figure.js";
import { grouped } from "../phrase.js";
import type { Vocabulary } from "./vocabulary.js";

export const controls = ({ unit, ground, piece }: Vocabulary): ReturnType<typeof en.controls> => ({
  figure: `${ground}上的广度优先搜索`,
  board: ground,
  keys: `← 和 → 单步，空格播放。按 Enter 逐${unit}查看。`,
  exploring: `方向键移动，Enter 拿起${piece}或使用工具，Backspace 退出。`,
  picking: `方向键移动，Enter 选中这一${unit}，Backspace 退出。`,
  nudging: "查看节点时，Shift 加方向键可以挪动节点。",
  leave: "Backspace 退出",
  carrying: `请选择要放到哪一${unit}。`,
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
});

export const key = ({ unit }: Vocabulary): ReturnType<typeof en.key> => ({
  first: "数字是步数，最新一层最鲜艳",
  none: "最新一层最鲜艳",
  order: `数字是各${unit}出队的顺序`,
  nowhere: "（无）",
  leg: "× 蹩马腿，这一跳走不了",
});

const outOf = (now: number, last?: number): string =>
  grouped(now) + (last === undefined ? "" : ` / ${grouped(last)}`);

export const counter = ({ unit }: Vocabulary): ReturnType<typeof en.counter> => ({
  move: (now, last) => `第 ${outOf(now, last)} 步`,
  square: (now, last) => `第 ${outOf(now, last)} ${unit}`,
});

export const square: typeof en.square = {
  wall: "墙",
  distance: (side, moves) =>
    `${side}：${moves === undefined ? "无法到达" : `${grouped(moves)} 步`}`,
};

export const answers: typeof en.answers = {
  kind: '答案只能是 "distances"、"route" 或 "letters"',
  noBoard: "无限棋盘没有可写出的答案。",
  noRoute: "没有可写出的路线。",
  noLetters: "路线里有上下左右以外的走法，无法用 L、R、U、D 表示。",
};

export const marks: typeof en.marks = {
  shapes: {
    ring: ([square]) => `${square} 上的圆圈`,
    arrow: ([from, ...rest]) => `从 ${from} 到 ${rest.join("，再到 ")} 的箭头`,
    box: ([from, to]) => `从 ${from} 到 ${to} 的方框`,
  },
  described: (shape, label) => `${shape}${label && `：${label}`}。`,
};

export const images: typeof en.images = {
  unreadable: "此浏览器隐藏了画布的像素。要保存图片，请允许本站读取画布数据。",
  tooLarge: (most: number, size: string) =>
    `SVG 最多支持 ${grouped(most)} 格，而这个棋盘是 ${size}`,
};

export const errors: typeof en.errors = {
  noBoard: "没有可写出的有界棋盘",
  blocked: (reason) =>
    `此图需要 WebAssembly，但它在这里被禁用了。内容安全策略须允许 'wasm-unsafe-eval'。（${reason}）`,
  unloaded: (reason) => `此图未能加载所需的文件。（${reason}）`,
};
