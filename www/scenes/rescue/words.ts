import type { SideIndex } from "../../engine/squares.js";
import { counted, grouped } from "../../words/phrase.js";

const piece = ["{0 king}", "{1 knight}"] as const;

export const en = {
  key: {
    king: "King",
    knight: "Knight",
    both: "Both",
    meeting: "Meeting",
    exact: "Only where each can be on this very tick",
  },
  counter: (now: number, last: number) => `Tick ${grouped(now)} of ${grouped(last)}`,
  start: (king: string, knight: string) =>
    `Tick 0: the {0 king} is on ${king} and the {1 knight} on ${knight}. Both must move on every tick.`,
  together: (square: string) => `They start together on {m ${square}}: the king is already saved.`,
  reached: (tick: number, king: number, knight: number) =>
    `Tick ${grouped(tick)}: the {0 king} reaches ${counted(king, "new square")} and the {1 knight} ${grouped(knight)}.`,
  standing: (tick: number, king: number, knight: number) =>
    `Tick ${grouped(tick)}: the {0 king} can be on ${counted(king, "square")} and the {1 knight} on ${grouped(knight)}.`,
  touching: " Their areas touch, but they cannot share a square on this tick.",
  overdue: " Time has run out.",
  meeting: (tick: number, square: string, others: number) =>
    `Tick ${grouped(tick)}: both can stand on {m ${square}}${others ? ` and ${counted(others, "other square")}` : ""}.`,
  met: (tick: number, square: string) => `They meet on {m ${square}} at tick ${grouped(tick)}.`,
  saved: " The king is saved.",
  spare: (ticks: number) =>
    ` The king is saved ${ticks ? `with ${counted(ticks, "tick")} to spare` : "just in time"}.`,
  late: (ticks: number, deadline: number) =>
    ` That is ${counted(ticks, "tick")} too late: the deadline was tick ${grouped(deadline)}.`,
  walk: (tick: number, king: string, knight: string) =>
    `On tick ${grouped(tick)} the {0 king} steps to ${king} and the {1 knight} jumps to ${knight}.`,
  idle: (side: SideIndex) => ` The ${piece[side]} may not wait, so it moves away and back.`,
  never: {
    kingStuck: "They can never meet: the {0 king} has no legal move, and it may not wait.",
    knightStuck: "They can never meet: the {1 knight} has no legal move, and it may not wait.",
    apart: "They can never meet: no square can be reached by both the {0 king} and the {1 knight}.",
    outOfStep:
      "They can never meet: wherever both can go, one is there only on even ticks and the other only on odd ones.",
  },

  square: {
    sides: ["{0 king}", "{1 knight}"],
    together: (tick: number) => `both can first be here at {m tick ${grouped(tick)}}`,
    unreachable: (side: SideIndex) => `never both: the ${piece[side]} cannot get here`,
    stuck: "never both: one of them cannot move",
    outOfStep: (even: SideIndex) =>
      `never both: the ${piece[even]} comes on even ticks, the ${piece[even ? 0 : 1]} on odd`,
  },
};

export type RescueWords = typeof en;
