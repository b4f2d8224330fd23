import { MAX_LATE_ENTRIES } from "../../generated/limits.js";
import type * as en from "../en/teaching.js";
import { grouped } from "../phrase.js";
import type { Vocabulary } from "./vocabulary.js";

const moves = (count: number): string => `${grouped(count)} 步`;

const PIECES = { king: "国王", knight: "骑士", horse: "马", leaper: "棋子" };

export const teaching = ({
  place,
  unit,
  ground,
  landing,
  blockedKey,
}: Vocabulary): ReturnType<typeof en.teaching> => ({
  turn: {
    key: [`+ 新${place}`, "= 已访问", ...blockedKey],
    rest: (names, seen, blocked) =>
      `${names.length ? `（${names.join(" ")}）` : ""}，${seen} 个已访问${blocked ? `，${blocked} 个是墙` : ""}。`,
    race: (turns, twoWayDone, oneWayDone) =>
      twoWayDone || oneWayDone
        ? `${twoWayDone ? "双向搜索已经结束。单向" : "单向搜索已经结束。双向"}搜索又取出一${unit}，共 ${grouped(turns)} ${unit}。`
        : `两种搜索每步各取出一${unit}，现已各取出 ${grouped(turns)} ${unit}。`,
  },
  queue: {
    title: () => "队列",
    stack: "栈",
    heap: "堆",
    ranks: { dijkstra: "代价小的在前", "a-star": "代价 + 估计，小的在前" },
    racing: "双向搜索的队列",
    order: "最早 → 最新",
    onStack: (count) => `${grouped(count)} ${unit}在栈里`,
    waiting: (count) => (count ? `${grouped(count)} ${unit}在等待` : "空"),
    entry: (square, distance) => `${square}，第 ${grouped(distance)} 层`,
    stacked: (square, count) => `${square}，走了 ${moves(count)}到达`,
    tooLarge: "棋盘不超过 300×300 格时才显示队列。",
  },
  code: {
    title: "算法",
    mistaken: "错误的算法",
    dialects: { pseudo: "文字", python: "Python", cpp: "C++" },
    copy: "复制程序",
    copyRight: "复制正确的程序",
    copied: "已复制",
    byHand: "浏览器不允许复制，请选中程序后手动复制。",
    fresh: (count) => `${grouped(count)} 个新`,
    cheaper: (count) => `${grouped(count)} 个是`,
    recovery: [
      `路线 = [找到的${place}]`,
      `只要最后一${unit}有父节点：`,
      "加入那个父节点",
      "把路线倒过来",
    ],
  },
  chart: {
    racing: "双向搜索",
    right: "正确的搜索",
    value: (layer, squares) => `${layer}：${squares}`,
    part: (found, all) => `${grouped(found)} / ${grouped(all)}`,
  },
  mistakes: {
    moves: (label, count) => `${label}：${count === undefined ? "没有路径" : moves(count)}`,
    meeting: (label, count) => `${label}：${count === undefined ? "永不相遇" : moves(count)}`,
    waiting: (count) =>
      `错误的搜索已经停止，它的答案是${count === undefined ? "没有路径" : ` ${moves(count)}`}。正确的搜索又取出一${unit}。`,
    noPath: `两者的结果都是没有路径：顺序改变不了哪些${place}能够到达。`,
    same: (count) => `两者的答案都是 {m ${moves(count)}}`,
    luck: {
      colour: "。这种棋子每走一步都换颜色，不存在只多一步的路线。换成国王试试。",
      parity:
        "。这种棋子在两格之间的步数要么全是偶数，要么全是奇数，不存在只多一步的路线。换成国王试试。",
      catchable: "：错误的做法这次碰巧对了。把任一方拖到别处，试着让它出错。",
      uncaught: `：错误的做法这次碰巧对了，在别的${ground}上会出错。`,
    },
    touch: {
      wrong: "✗ 区域接触",
      right: "✓ 棋子相遇",
      flaw: (square, count, piece) =>
        `走了 ${moves(count)}后，两片区域在 {m ${square}} 接触，但${piece}不能等待，这时它不可能在那里。`,
      truth: (count) =>
        count === undefined ? "双方永远无法相遇。" : `双方走 {m ${moves(count)}}才相遇。`,
      neither: "区域还没接触，搜索就结束了，所以两者的答案都是永不相遇。",
    },
    alternate: {
      wrong: `✗ 逐${unit}交替`,
      right: "✓ 整层扩展",
      start: `错误的搜索从两端轮流各取一${unit}，一接触就停止。正确的搜索每次处理完一整层。`,
      left: "错误的搜索：",
      differs: (claimed, truth) =>
        `逐${unit}交替得出 ${moves(claimed)}，其实 {m ${moves(truth)}}就够了。首次接触时这一层还没处理完，更短的路线就在剩下的${place}里。`,
    },
    stack: {
      wrong: "✗ 栈",
      right: "✓ 队列",
      start: `错误的搜索先取最新的${place}，正确的搜索先取最早的${place}。`,
      left: "错误的搜索：",
      took: (square, side, count, fresh) =>
        `取出 {${side} ${square}}，它是走了 ${moves(count)}到达的。${landing}中 ${fresh} 个是新的`,
      differs: (claimed, truth) =>
        `用栈得出 ${moves(claimed)}，其实 {m ${moves(truth)}}就够了。顺序一乱，最先到达的就未必最短。`,
    },
  },
  predict: {
    title: "预测",
    yes: "对了。",
    no: "不对。",
    check: "检查",
    again: "再试一次",
    over: "搜索已经结束。",
    blank: "未标记",
    wall: (square) => `${square} 是墙。`,
    layer: {
      how: `在${ground}上点选，或用方向键和 Enter 标出它们。`,
      next: "下一层",
      reached: (square, from, backward) =>
        backward ? `从 ${square} 走一步就到 ${from}。` : `从 ${from} 走一步就到 ${square}。`,
      hobbled: (from, to, leg) => `${leg} 的墙蹩住了马腿，所以马不能从 ${from} 跳到 ${to}。`,
      already: (square, distance) => `第 ${grouped(distance)} 步就已经到过 ${square} 了。`,
      far: (square, piece) => `${piece ? PIECES[piece] : ""}从波前走一步到不了 ${square}。`,
      farBack: (square) => `从 ${square} 走一步到不了波前。`,
      complete: (size, wrong) =>
        `${size ? `这一层找全了，共 ${grouped(size)} ${unit}` : "对了，这一层是空的"}${wrong ? `，另有 ${grouped(wrong)} ${unit}标错` : ""}。`,
      missed: (count, named, backward) =>
        `漏了 ${grouped(count)} ${unit}：${named.map(([square, from]) => (backward ? `从 ${square} 可到 ${from}` : `从 ${from} 可到 ${square}`)).join("，")}。${count > named.length ? `点选其余的${place}可以查看原因。` : ""}`,
    },
    square: {
      ask: `下一个取出的是哪一${unit}？`,
      how: `在${ground}上或队列里选出它。`,
      show: "看答案",
      oldest: (square) => `${square} 在它的队列里等得最久。`,
      behind: (square, ahead) => `${square} 还得等：有 ${grouped(ahead)} ${unit}比它先入队。`,
      otherQueue: (square) => `${square} 在另一个队列里，而`,
      unfinished: (side) => `${side}的这一层还没处理完。`,
      taken: (square) => `${square} 已经出队了。`,
      unreached: (square) => `搜索还没到达 ${square}，所以它不在队列里。`,
    },
    meeting: {
      how: `选一${unit}，输入一个数，然后检查。`,
      howMany: "输入一个数，然后检查。",
      yours: "你的猜测",
      chosen: (square) => `你选的是 {m ${square}}。输入一个数，然后检查。`,
      needSquare: `请先在${ground}上选一${unit}。`,
      needNumber: "请输入整数，例如 4。",
      none: "走多少步都不行。",
      some: `其实是可以的，请看${ground}。`,
      rightNumber: "不过数字猜对了。",
    },
  },
});

export const lateMark = ({
  place,
  landing,
  roomier,
}: Vocabulary): ReturnType<typeof en.lateMark> => ({
  wrong: "✗ 出队时标记",
  right: "✓ 入队时标记",
  title: (label, entries) => `${label}：入队 ${grouped(entries)} 次`,
  key: ["+ 未标记", "= 已标记", "×2 入队两次"],
  start: `错误的搜索在取出${place}时才标记它，正确的搜索在它入队时就标记。`,
  took: (square, again, added, waiting) =>
    `错误的搜索：${again ? "再次" : ""}取出 ${square}，把它的 ${grouped(added)} 个未标记的${landing}入队。现在有 ${grouped(waiting)} 个在等待。`,
  stopped: (entries) =>
    `错误的搜索在入队 ${grouped(MAX_LATE_ENTRIES)} 次时被叫停。正确的搜索总共只需 ${grouped(entries)} 次。`,
  found: (moves) => `两者的答案都是 {m ${grouped(moves)} 步}`,
  noPath: "两者的结果都是没有路径",
  flooded: `两者到达的${place}相同`,
  exploded: (wrong, right) =>
    `，但标记晚了就入队了 ${grouped(wrong)} 次，而${place}只有 ${grouped(right)} 个：等待中的${place}还会再次入队。`,
  lucky: `，而且这里没有${place}重复入队。换个${roomier}试试。`,
});
