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
  start: (runner: string, fires: number) =>
    fires
      ? `Move 0: the {0 runner} is on ${runner}, and ${counted(fires, "square")} ${fires === 1 ? "is" : "are"} on {1 fire}. Both spread one move at a time.`
      : `Move 0: the {0 runner} is on ${runner}, and there is no {1 fire}.`,
  race: (move: number, fire: number, runner: number) =>
    `Move ${grouped(move)}: the {1 fire} takes ${counted(fire, "new square")}, and the {0 runner} safely reaches ${grouped(runner)}.`,
  stroll: (move: number, runner: number) =>
    `Move ${grouped(move)}: the {0 runner} reaches ${counted(runner, "new square")}.`,
  safe: (square: string) =>
    `The {0 runner} starts on {m ${square}}, which is already safe: 0 moves.`,
  out: (move: number, square: string, border: boolean) =>
    `Move ${grouped(move)}: the {0 runner} can get out ${border ? "at the border, on" : "by the exit on"} {m ${square}}.`,
  burnt: "There is no escape: the {0 runner} starts in the {1 fire}.",
  trapped: (reached: number, border: boolean) =>
    `There is no escape: the {0 runner}'s wave runs dry after ${counted(reached, "square")}, with ${border ? "none on the border" : "no exit among them"}.`,
  tie: (square: string, move: number) =>
    ` Both would reach ${square} on move ${grouped(move)}, and the {1 fire} wins a tie.`,
  offBoard: " Stepping off the board is one more move.",
  walk: (move: number, square: string) =>
    `On move ${grouped(move)} the {0 runner} lands on ${square}.`,
  escaped: (square: string, moves: number) =>
    `It is safe on {m ${square}} after ${counted(moves, "move")}. No escape is quicker.`,
  sides: ["{0 runner}", "{1 fire}"],
};

/** What the teaching tools say of it. */
export const teaching = {
  sides: ["{0 runner}", "{1 fire}"] as Pair<string>,
  queues: ["{0 Runner}", "{1 Fire}"] as Pair<string>,
  race: "The {1 fire} and the {0 runner} each have a queue. On every move the fire's layer goes first.",
  alone: "The queue begins with the {0 runner} alone. Each step takes its oldest square.",
  took: (square: string, side: string, move: number, fresh: number) =>
    `Take the ${side}'s ${square}, from move ${grouped(move)}. Its moves: ${fresh} new`,
  roundDone: (move: number) => ` That ends move ${grouped(move)}.`,
  queued: (count: number, move: number) => `${grouped(count)} at move ${grouped(move)}`,
  chart: "New squares",
  goesNext: (side: SideIndex): string =>
    side ? "on every move the {1 fire} goes first." : "the {1 fire} has had its turn on this move.",
  lines: {
    queues: "queues = [fires], [runner]",
    starts: "fire, runner = their starts",
    eachMove: "for move = 1, 2, 3, …:",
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
  ask: (side: SideIndex, move: number) =>
    `Which new squares does the ${side ? "{1 fire} take" : "{0 runner} get to in time"} on move ${grouped(move)}?`,
  wrongColour: (square: string, move: number) =>
    `${square} is the wrong colour for move ${grouped(move)}: every move changes colour.`,
  burning: (square: string) => `The {1 fire} is on ${square} by then, and it wins a tie.`,
  swap: ["Runner", "Fire"] as Pair<string>,
  meeting: {
    ask: "Where does the {0 runner} first {m get out}, and when?",
    number: "Moves",
    none: "Never",
  },
  out: (square: string, move: number) =>
    `The {0 runner} is out on {m ${square}} after ${counted(move, "move")}, and nowhere sooner.`,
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
    `The {0 runner} and the {1 fire} each spread one move at a time. Can the runner reach ${goal} first? Drag either one.`,
  goals: { border: "the border", exit: "an exit" },
  task: (goal: string) =>
    `On each move the fire spreads first, and then the runner goes to squares that it has not reached. Write in each square the move on which each gets there, until the runner reaches ${goal}.`,
  moves: "Moves",
  runner: "Runner",
  fire: "Fire",
  likeRunner: "Moves as the runner does",
};
