import type { Pair } from "../../engine/squares.js";
import { counted, grouped, type Language } from "../../words/phrase.js";

const parity = (tick: number): string => (tick % 2 ? "odd" : "even");

const en = {
  sides: ["{0 king}", "{1 knight}"] as Pair<string>,
  queues: ["{0 King}", "{1 Knight}"] as Pair<string>,
  counter: (tick: number) => `Tick ${grouped(tick)}`,
  opening:
    "The {0 king} and the {1 knight} each have a queue. A square may join it twice: once on an even tick, once on an odd.",
  took: (square: string, piece: string, tick: number, fresh: number) =>
    `Take the ${piece}'s ${square}, from tick ${grouped(tick)}. Its moves: ${fresh} new on an ${parity(tick + 1)} tick`,
  roundDone: (tick: number) => ` That ends tick ${grouped(tick)}.`,
  queued: (count: number, tick: number) => `${grouped(count)} at tick ${grouped(tick)}`,
  // Without these, a queue that differs from its layer in the chart looks like a fault.
  fresh: (count: number) => ` (${grouped(count)} new)`,
  queueNotes: {
    first: "A square can join twice, on an even tick and an odd one. Its number is the first.",
    exact: "A piece can also be wherever it was two ticks ago. Those squares do not join again.",
  },
  charts: { first: "New squares", exact: "Possible squares" },
  goesNext: (piece: string) => `it is the ${piece}'s turn.`,
  lines: {
    queues: "queues = [king], [knight]",
    starts: "king, knight = their starts",
    ticks: "for tick = 1, 2, 3, …:",
    eachLayer: "for each queue's layer:",
    oldest: "take the oldest",
    pairs: "for each (move, tick % 2):",
    skip: "skip if wall or seen",
    enqueue: "else mark and queue",
    kingMoves: "king = its moves",
    knightMoves: "knight = its moves",
    coincide: "stop if they can coincide",
    share: "stop if they share a square",
    touch: "stop if their areas touch",
    never: "give up if stuck or done",
  },
  ask: (piece: string, tick: number) =>
    `Which new squares does the ${piece} reach on tick ${grouped(tick)}?`,
  askExact: (piece: string, tick: number) =>
    `Where can the ${piece} be on tick ${grouped(tick)} exactly?`,
  wrongColour: (square: string, tick: number) =>
    `${square} is the wrong colour for an ${parity(tick)} tick: every move changes colour.`,
  swap: ["King", "Knight"] as Pair<string>,
  meeting: { ask: "Where and when can they first {m meet}?", number: "Tick", none: "Never" },
  met: (square: string, tick: number) =>
    `Both can be on {m ${square}} at tick ${grouped(tick)}, and nowhere sooner.`,
  unreachable: (square: string, piece: string) => `The ${piece} can never reach ${square}.`,
  tooFar: (square: string, piece: string, count: number) =>
    `The ${piece} needs ${counted(count, "move")} to reach ${square}.`,
  knightColour: (square: string, tick: number) =>
    `${square} is the wrong colour for the {1 knight} on an ${parity(tick)} tick.`,
  outOfStep: (square: string, piece: string, tick: number) =>
    `The ${piece} may not wait, and no walk of exactly ${counted(tick, "move")} ends on ${square}.`,
  stuck: "One of them has no legal move, and may not wait.",
  sooner: (square: string, tick: number) =>
    `Both can be on ${square} at tick ${grouped(tick)}, but they can meet sooner.`,
};

const parityZh = (tick: number): string => (tick % 2 ? "奇数" : "偶数");

const zh: typeof en = {
  sides: ["{0 国王}", "{1 骑士}"],
  queues: ["{0 国王}", "{1 骑士}"],
  counter: (tick) => `时刻 ${grouped(tick)}`,
  opening: "{0 国王}和{1 骑士}各有一个队列。同一格可以入队两次：偶数时刻一次，奇数时刻一次。",
  took: (square, piece, tick, fresh) =>
    `取出${piece}在时刻 ${grouped(tick)} 的 ${square}。落点中 ${fresh} 个在${parityZh(tick + 1)}时刻是新的`,
  roundDone: (tick) => `时刻 ${grouped(tick)} 到此结束。`,
  queued: (count, tick) => `时刻 ${grouped(tick)}：${grouped(count)} 格`,
  fresh: (count) => `（新 ${grouped(count)}）`,
  queueNotes: {
    first: "同一格在奇、偶时刻可以各入队一次，格子上的数字是第一次的。",
    exact: "棋子还能回到两个时刻之前所在的格子，这些格子不再入队。",
  },
  charts: { first: "新格子数", exact: "可能的格数" },
  goesNext: (piece) => `现在轮到${piece}。`,
  lines: {
    queues: "两个队列 = [国王], [骑士]",
    starts: "国王, 骑士 = 各自的起点",
    ticks: "对时刻 = 1, 2, 3, …：",
    eachLayer: "对每个队列中的一层：",
    oldest: "取出最早的格子",
    pairs: "对每个 (落点, 时刻 % 2)：",
    skip: "是墙或已访问则跳过",
    enqueue: "否则标记并入队",
    kingMoves: "国王 = 它的所有落点",
    knightMoves: "骑士 = 它的所有落点",
    coincide: "两者能同时同格则停止",
    share: "两者有公共格则停止",
    touch: "两片区域接触则停止",
    never: "被困或再无新格则放弃",
  },
  ask: (piece, tick) => `${piece}在时刻 ${grouped(tick)} 会新到达哪些格子？`,
  askExact: (piece, tick) => `恰在时刻 ${grouped(tick)}，${piece}可能在哪些格子上？`,
  wrongColour: (square, tick) =>
    `${square} 的颜色与${parityZh(tick)}时刻不符：每走一步都会换颜色。`,
  swap: ["改猜国王", "改猜骑士"],
  meeting: { ask: "双方最早在何时、何地{m 相遇}？", number: "时刻", none: "永不相遇" },
  met: (square, tick) => `双方在时刻 ${grouped(tick)} 都能在 {m ${square}}，不可能更早。`,
  unreachable: (square, piece) => `${piece}永远到不了 ${square}。`,
  tooFar: (square, piece, count) => `${piece}要走 ${grouped(count)} 步才能到 ${square}。`,
  knightColour: (square, tick) =>
    `${square} 的颜色不对，{1 骑士}在${parityZh(tick)}时刻不可能在那里。`,
  outOfStep: (square, piece, tick) =>
    `${piece}不能等待，恰好走 ${grouped(tick)} 步到不了 ${square}。`,
  stuck: "有一方无路可走，又不能等待。",
  sooner: (square, tick) => `双方在时刻 ${grouped(tick)} 确实都能在 ${square}，但还可以更早相遇。`,
};

export const teachingWords: Record<Language, typeof en> = { en, zh };
