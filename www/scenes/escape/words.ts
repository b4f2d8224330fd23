import { counted, grouped } from "../../words/phrase.js";

export const en = {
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
  walk: (tick: number, square: string) =>
    `On tick ${grouped(tick)} the {0 runner} lands on ${square}.`,
  escaped: (square: string, moves: number) =>
    `It is safe on {m ${square}} after ${counted(moves, "move")}. No escape is quicker.`,
  sides: ["{0 runner}", "{1 fire}"],
};

export type EscapeWords = typeof en;
