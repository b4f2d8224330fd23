// The escape.

import type { Pair, SideIndex } from "../../board/squares.js";
import { counted, grouped } from "../phrase.js";

/** What the figure says, layer by layer. */
export const story = {
  key: {
    runner: "Runner",
    fire: "Fire",
    both: "Runner, then fire",
    exit: "Way out",
  },
  counter: (now: number, last: number) => `Tick ${grouped(now)} of ${grouped(last)}`,
  start: (runner: string, fires: number) =>
    fires
      ? `Tick 0: the {0 runner} is on ${runner}, and ${counted(fires, "square")} ${fires === 1 ? "is" : "are"} on {1 fire}. Both spread one move a tick.`
      : `Tick 0: the {0 runner} is on ${runner}, and there is no {1 fire}.`,
  race: (tick: number, fire: number, runner: number) =>
    `Tick ${grouped(tick)}: the {1 fire} takes ${counted(fire, "new square")}, and the {0 runner} safely reaches ${grouped(runner)}.`,
  stroll: (tick: number, runner: number) =>
    `Tick ${grouped(tick)}: the {0 runner} reaches ${counted(runner, "new square")}.`,
  safe: (square: string) =>
    `The {0 runner} starts on {m ${square}}, which is already safe: 0 moves.`,
  out: (tick: number, square: string, border: boolean) =>
    `Tick ${grouped(tick)}: the {0 runner} can get out ${border ? "at the border, on" : "by the exit on"} {m ${square}}.`,
  burnt: "There is no escape: the {0 runner} starts in the {1 fire}.",
  trapped: (reached: number, border: boolean) =>
    `There is no escape: the {0 runner}'s wave runs dry after ${counted(reached, "square")}, with ${border ? "none on the border" : "no exit among them"}.`,
  tie: (square: string, tick: number) =>
    ` Both would reach ${square} on tick ${grouped(tick)}, and the {1 fire} wins a tie.`,
  offBoard: " Stepping off the board is one more move.",
  walk: (tick: number, square: string) =>
    `On tick ${grouped(tick)} the {0 runner} lands on ${square}.`,
  escaped: (square: string, moves: number) =>
    `It is safe on {m ${square}} after ${counted(moves, "move")}. No escape is quicker.`,
  sides: ["{0 runner}", "{1 fire}"],
};

/** What the teaching tools say of it. */
export const teaching = {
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

/** Its tab on the main page. */
export const page = {
  tab: "Escape",
  tools: { fire: "Fire", to: "Exits" },
  intro: (goal: string) =>
    `The {0 runner} and the {1 fire} each spread one move a tick. Can the runner reach ${goal} first? Drag either one.`,
  goals: { border: "the border", exit: "an exit" },
  task: (goal: string) =>
    `On each tick the fire spreads, and then the runner moves to squares that it has not reached. Write in each square the tick on which each gets there, until the runner reaches ${goal}.`,
  moves: "Moves",
  runner: "Runner",
  fire: "Fire",
  likeRunner: "Moves as the runner does",
};
