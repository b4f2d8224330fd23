import type { Pair, SideIndex } from "../../engine/squares.js";
import { counted, grouped, type Language } from "../../words/phrase.js";

const en = {
  sides: ["{0 runner}", "{1 fire}"] as Pair<string>,
  queues: ["{0 Runner}", "{1 Fire}"] as Pair<string>,
  counter: (tick: number) => `Tick ${grouped(tick)}`,
  race: "The {1 fire} and the {0 runner} each have a queue. On every tick the fire's layer goes first.",
  alone: "The queue begins with the {0 runner} alone. Each step takes its oldest square.",
  took: (square: string, side: string, tick: number, fresh: number) =>
    `Take the ${side}'s ${square}, from tick ${grouped(tick)}. Its moves: ${fresh} new`,
  roundDone: (tick: number) => ` That ends tick ${grouped(tick)}.`,
  queued: (count: number, tick: number) => `${grouped(count)} at tick ${grouped(tick)}`,
  chart: "New squares",
  goesNext: (side: SideIndex): string =>
    side ? "on every tick the {1 fire} goes first." : "the {1 fire} has had its turn on this tick.",
  lines: {
    queues: "queues = [fires], [runner]",
    starts: "fire, runner = their starts",
    ticks: "for tick = 1, 2, 3, …:",
    eachLayer: "for each layer, fire's first:",
    oldest: "take the oldest",
    moves: "for each of its moves:",
    skip: "skip unless safe and new",
    enqueue: "else mark and queue",
    fire: "fire = its unburnt moves",
    runner: "runner = its safe new moves",
    out: "stop if runner is at an exit",
    never: "give up if runner has none",
  },
  ask: (side: SideIndex, tick: number) =>
    `Which new squares does the ${side ? "{1 fire} take" : "{0 runner} get to in time"} on tick ${grouped(tick)}?`,
  wrongColour: (square: string, tick: number) =>
    `${square} is the wrong colour for tick ${grouped(tick)}: every move changes colour.`,
  burning: (square: string) => `The {1 fire} is on ${square} by then, and it wins a tie.`,
  swap: ["Runner", "Fire"] as Pair<string>,
  meeting: {
    ask: "Where does the {0 runner} first {m get out}, and when?",
    number: "Tick",
    none: "Never",
  },
  out: (square: string, tick: number) =>
    `The {0 runner} is out on {m ${square}} at tick ${grouped(tick)}, and nowhere sooner.`,
  none: "The {0 runner} gets to no way out in time.",
  noExit: (square: string) => `${square} is no way out.`,
  unreachable: (square: string) => `The {0 runner} cannot get to ${square} in time.`,
  needs: (square: string, moves: number, nearest: boolean) =>
    `The {0 runner} needs ${counted(moves, "move")} to reach ${square}${nearest ? "" : ", and another way out is nearer"}.`,
};

const zh: typeof en = {
  sides: ["{0 逃生者}", "{1 火}"],
  queues: ["{0 逃生者}", "{1 火}"],
  counter: (tick) => `时刻 ${grouped(tick)}`,
  race: "{1 火}和{0 逃生者}各有一个队列。每个时刻都先处理火的一层。",
  alone: "队列里起初只有{0 逃生者}。每一步取出最早入队的格子。",
  took: (square, side, tick, fresh) =>
    `取出${side}在时刻 ${grouped(tick)} 到达的 ${square}。落点中 ${fresh} 个是新的`,
  roundDone: (tick) => `时刻 ${grouped(tick)} 到此结束。`,
  queued: (count, tick) => `时刻 ${grouped(tick)} 的 ${grouped(count)} 格`,
  chart: "新格子",
  goesNext: (side) => (side ? "每个时刻都是{1 火}先走。" : "这个时刻{1 火}已经走过了。"),
  lines: {
    queues: "两个队列 = [所有火], [逃生者]",
    starts: "火, 逃生者 = 各自的起点",
    ticks: "对时刻 = 1, 2, 3, …：",
    eachLayer: "对每个队列的一层，火在先：",
    oldest: "取出最早的格子",
    moves: "对它的每种走法：",
    skip: "受阻、着火或已访问则跳过",
    enqueue: "否则标记并入队",
    fire: "火 = 它还没烧到的落点",
    runner: "逃生者 = 它安全的新落点",
    out: "逃生者到了出口则停止",
    never: "逃生者无路可走则放弃",
  },
  ask: (side, tick) =>
    `时刻 ${grouped(tick)}，${side ? "{1 火}会烧到" : "{0 逃生者}来得及到达"}哪些新格子？`,
  wrongColour: (square, tick) =>
    `${square} 的颜色与时刻 ${grouped(tick)} 不符：每走一步都会换颜色。`,
  burning: (square) => `那时{1 火}已经烧到 ${square} 了；同时到达也算火先到。`,
  swap: ["逃生者", "火"],
  meeting: { ask: "{0 逃生者}最早何时、从哪里{m 逃出去}？", number: "时刻", none: "逃不出去" },
  out: (square, tick) => `{0 逃生者}在时刻 ${grouped(tick)} 从 {m ${square}} 逃出，不可能更早。`,
  none: "{0 逃生者}来不及到达任何出口。",
  noExit: (square) => `${square} 不是出口。`,
  unreachable: (square) => `{0 逃生者}来不及到达 ${square}。`,
  needs: (square, moves, nearest) =>
    `{0 逃生者}要走 ${grouped(moves)} 步才能到 ${square}${nearest ? "" : "，还有更近的出口"}。`,
};

export const teachingWords: Record<Language, typeof en> = { en, zh };
