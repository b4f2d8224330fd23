// The teaching tools' words in Simplified Chinese.

import { grouped } from "../words/phrase.js";
import type { TeachWords } from "./words.js";

const parity = (odd: boolean): string => (odd ? "奇数" : "偶数");
const moves = (count: number): string => `${grouped(count)} 步`;
const PIECES = { king: "国王", knight: "骑士", leaper: "棋子" };

export const zh: TeachWords = {
  pieces: ["{0 国王}", "{1 骑士}"],
  ends: ["{0 起点}", "{1 终点}"],
  errors: {
    target: "这项练习需要终点，而全图搜索没有终点。",
    scene: (mistake) => `mistake="${mistake}" 不适用于这个棋盘的场景`,
  },
  turn: {
    key: ["+ 新格子", "= 已访问", "× 被墙挡住"],
    counter: (now, last) => `第 ${grouped(now)} / ${grouped(last)} 格`,
    start: {
      "one-way": "队列里起初只有{0 起点}。每一步取出最早入队的格子。",
      "two-way": "一个队列从{0 起点}开始，另一个从{1 终点}开始。每次由较短的队列处理完整的一层。",
      rescue: "{0 国王}和{1 骑士}各有一个队列。同一格可以入队两次：偶数时刻一次，奇数时刻一次。",
    },
    take: (square, side, distance, whose, rescue) =>
      rescue
        ? `取出${whose}在时刻 ${grouped(distance)} 的 {${side} ${square}}。`
        : `取出 {${side} ${square}}，它距${whose} ${moves(distance)}。`,
    fresh: (count) => `落点中 ${count} 个是新的`,
    freshOnTicks: (count, odd) => `落点中 ${count} 个在${parity(odd)}时刻是新的`,
    rest: (names, seen, blocked) =>
      `${names.length ? `（${names.join(" ")}）` : ""}，${seen} 个已访问${blocked ? `，${blocked} 个是墙` : ""}。`,
    layerDone: "这一层到此结束。",
    tickDone: (tick) => `时刻 ${grouped(tick)} 到此结束。`,
    race: (turns, twoWayDone, oneWayDone) =>
      twoWayDone || oneWayDone
        ? `${twoWayDone ? "双向搜索已经结束。单向" : "单向搜索已经结束。双向"}搜索取出了 ${grouped(turns)} 格，还在继续。`
        : `两种搜索每步各取出一格，现已各取出 ${grouped(turns)} 格。`,
  },
  queue: {
    title: () => "队列",
    stack: "栈",
    order: "最早 → 最新",
    pieces: ["{0 国王}", "{1 骑士}"],
    ends: ["{0 起点}", "{1 终点}"],
    layer: (count, distance) => `第 ${grouped(distance)} 层 ${grouped(count)} 格`,
    tick: (count, tick) => `时刻 ${grouped(tick)} 有 ${grouped(count)} 格`,
    waiting: (count) => (count ? `${grouped(count)} 格在等待` : "空"),
    entry: (square, distance) => `${square}，第 ${grouped(distance)} 层`,
    parity: "同一格在奇、偶时刻可以各入队一次。",
    tooLarge: "棋盘不超过 300×300 格时才显示队列。",
  },
  code: {
    title: "算法",
    mistaken: "错误的算法",
    lines: {
      queue: "队列 = [起点]",
      queues: "两个队列 = [起点], [终点]",
      pieceQueues: "两个队列 = [国王], [骑士]",
      stack: "栈 = [起点]",
      front: "波前 = {起点}",
      fronts: "两个波前 = {起点}, {终点}",
      starts: "国王, 骑士 = 各自的起点",
      whileQueue: "只要队列不空：",
      whileStack: "只要栈不空：",
      whileFront: "只要波前不空：",
      whileBoth: "只要两边都不空：",
      ticks: "对时刻 = 1, 2, 3, …：",
      layer: "对队列中现有的一层：",
      shorterLayer: "对较短队列中的一层：",
      eachLayer: "对每个队列中的一层：",
      otherQueue: "换到另一个队列",
      oldest: "取出最早的格子",
      newest: "取出最新的格子",
      moves: "对它的每种走法：",
      pairs: "对每个 (落点, 时刻 % 2)：",
      skip: "是墙或已访问则跳过",
      enqueue: "否则标记并入队",
      push: "否则标记并入栈",
      grow: "波前 = 它未访问的落点",
      growSmaller: "把较小的扩展一层",
      kingMoves: "国王 = 它的所有落点",
      knightMoves: "骑士 = 它的所有落点",
      targetMarked: "终点已标记则停止",
      targetInFront: "终点在其中则停止",
      bothMarked: "某格被两边标记则停止",
      pairInBoth: "两者能同时同格则停止",
      share: "两者有公共格则停止",
      areasTouch: "两片区域接触则停止",
      never: "被困或再无新格则放弃",
      noPath: "没有路径",
      flooded: "能到的格子都已标记",
    },
  },
  chart: {
    title: "每层的格数",
    exact: "每个时刻的格数",
    value: (layer, squares) => `第 ${grouped(layer)} 层：${squares}`,
  },
  mistakes: {
    moves: (label, count) => `${label}：${count === undefined ? "没有路径" : moves(count)}`,
    ticks: (label, tick) =>
      `${label}：${tick === undefined ? "永不相遇" : `时刻 ${grouped(tick)}`}`,
    waiting: (count) =>
      `错误的搜索已经停止，它的答案是${count === undefined ? "没有路径" : ` ${moves(count)}`}。正确的搜索还在继续。`,
    noPath: "两者的结果都是没有路径：顺序改变不了哪些格子能够到达。",
    lucky: (count) =>
      `两者的答案都是 {m ${moves(count)}}：错误的做法这次碰巧对了。移动一端，试着让它出错。`,
    touch: {
      wrong: "✗ 区域接触",
      right: "✓ 棋子相遇",
      flaw: (square, tick, piece) =>
        `两片区域于时刻 ${grouped(tick)} 在 {m ${square}} 接触，但${piece}不能等待，这一时刻它不可能在那里。`,
      truth: (tick) =>
        tick === undefined ? "双方永远无法相遇。" : `双方在{m 时刻 ${grouped(tick)}} 才相遇。`,
      same: (tick) =>
        `两者的答案都是{m 时刻 ${grouped(tick)}}：错误的做法这次碰巧对了。移动棋子，试着让它出错。`,
      neither: "区域还没接触，搜索就结束了，所以两者的答案都是永不相遇。",
    },
    alternate: {
      wrong: "✗ 逐格交替",
      right: "✓ 整层扩展",
      start: "错误的搜索从两端轮流各取一格，一接触就停止。正确的搜索每次处理完一整层。",
      left: "错误的搜索：",
      differs: (claimed, truth) =>
        `逐格交替得出 ${moves(claimed)}，其实 {m ${moves(truth)}}就够了。首次接触时这一层还没处理完，更短的路线就在剩下的格子里。`,
      safe: (count) =>
        `两者的答案都是 {m ${moves(count)}}。这种棋子每走一步都换颜色，不存在只多一步的路线。换成国王试试。`,
    },
    stack: {
      wrong: "✗ 栈",
      right: "✓ 队列",
      start: "错误的搜索先取最新的格子，正确的搜索先取最早的格子。",
      left: "错误的搜索：",
      differs: (claimed, truth) =>
        `用栈得出 ${moves(claimed)}，其实 {m ${moves(truth)}}就够了。它总是从最新的格子继续深入，所以最先到达的未必最短。`,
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
    counter: {
      tick: (now) => `时刻 ${grouped(now)}`,
      layer: (now) => `第 ${grouped(now)} 层`,
      square: (now) => `第 ${grouped(now)} 格`,
    },
    layer: {
      ask: (end, depth) => `哪些新格子距${end} ${moves(depth)}？`,
      askTick: (piece, tick) => `${piece}在时刻 ${grouped(tick)} 会新到达哪些格子？`,
      askExact: (piece, tick) => `恰在时刻 ${grouped(tick)}，${piece}可能在哪些格子上？`,
      how: "在棋盘上点选，或用方向键和 Enter 标出它们。",
      next: "下一层",
      swap: ["改猜国王", "改猜骑士"],
      reached: (square, from) => `从 ${from} 走一步就到 ${square}。`,
      already: (square, distance) => `${square} 在第 ${grouped(distance)} 步就已经到达了。`,
      colour: (square, odd, ticks) =>
        `${square} 的颜色与${parity(odd)}${ticks ? "时刻" : "层"}不符：每走一步都会换颜色。`,
      far: (square, piece) => `${PIECES[piece]}从波前走一步到不了 ${square}。`,
      complete: (size, wrong) =>
        `${size ? `这一层找全了，共 ${grouped(size)} 格` : "对了，这一层是空的"}${wrong ? `，另有 ${grouped(wrong)} 格标错` : ""}。`,
      missed: (count, named) =>
        `漏了 ${grouped(count)} 格：${named.map(([square, from]) => `从 ${from} 可到 ${square}`).join("，")}。${count > named.length ? "点选其余的格子可以查看原因。" : ""}`,
    },
    square: {
      ask: "下一个取出的是哪一格？",
      how: "在棋盘上或队列里选出它。",
      show: "看答案",
      oldest: (square) => `${square} 在它的队列里等得最久。`,
      behind: (square, ahead) => `${square} 还得等：有 ${grouped(ahead)} 格比它先入队。`,
      otherQueue: (square) => `${square} 在另一个队列里，而`,
      unfinished: (side) => `${side}的这一层还没处理完。`,
      order: (side) => `现在轮到${side}。`,
      shorter: (side) => `较短的队列先走，一样长则起点先走：现在轮到${side}。`,
      taken: (square) => `${square} 已经出队了。`,
      unreached: (square) => `${square} 还没有到达，不在队列里。`,
    },
    meeting: {
      ask: {
        rescue: "双方最早在何时、何地{m 相遇}？",
        "two-way": "两个波前在哪里{m 会合}？路线有多长？",
        "one-way": "最短路线要走几步？",
      },
      how: "选一格，输入一个数，然后检查。",
      howMany: "输入一个数，然后检查。",
      tick: "时刻",
      moves: "步数",
      never: "永不相遇",
      noPath: "没有路径",
      yours: "你的猜测",
      chosen: (square) => `你选的是 {m ${square}}。输入一个数，然后检查。`,
      needSquare: "请先在棋盘上选一格。",
      needNumber: "请输入整数，例如 4。",
      met: (square, tick) => `双方在时刻 ${grouped(tick)} 都能在 {m ${square}}，不可能更早。`,
      joined: (count) => `最短路线要走 ${moves(count)}。`,
      none: "走多少步都不行。",
      some: "其实是可以的，请看棋盘。",
      rightNumber: "不过数字猜对了。",
      unreachable: (square, piece) => `${piece}永远到不了 ${square}。`,
      tooFar: (square, piece, count) => `${piece}要走 ${moves(count)}才能到 ${square}。`,
      colour: (square, odd) => `${square} 的颜色不对，{1 骑士}在${parity(odd)}时刻不可能在那里。`,
      outOfStep: (square, piece, tick) =>
        `${piece}不能等待，恰好走 ${moves(tick)}到不了 ${square}。`,
      stuck: "有一方无路可走，又不能等待。",
      sooner: (square, tick) =>
        `双方在时刻 ${grouped(tick)} 确实都能在 ${square}，但还可以更早相遇。`,
      noRoute: (square) => `没有哪条从起点到终点的路线经过 ${square}。`,
      detour: (square, there, back) =>
        `经过 ${square} 要走 {0 ${grouped(there)}} + {1 ${grouped(back)}} 步，还有更短的路线。`,
      offSeam: (square, there) =>
        `${square} 在一条最短路线上，距{0 起点} ${moves(there)}，但波前在别处会合。`,
      tooFew: (count) => `只走 ${moves(count)}是到不了的。`,
      tooMany: (count) => `用不了 ${moves(count)}。`,
    },
  },
};
