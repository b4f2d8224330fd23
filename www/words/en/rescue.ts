// The rescue.

import type { Pair, SideIndex } from "../../board/squares.js";
import { counted, grouped } from "../phrase.js";

const piece = ["{0 king}", "{1 knight}"] as const;

const parity = (tick: number): string => (tick % 2 ? "odd" : "even");

/** What the figure says, layer by layer. */
export const story = {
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

/** What the teaching tools say of it. */
export const teaching = {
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

/** Its tab on the main page. */
export const page = {
  tab: "Rescue",
  boardTitle: "Size, walls and deadline",
  question: "How soon can the {0 king} and the {1 knight} meet?",
  intro: "Breadth-first search tries every move at once, so the first meeting is the soonest.",
  race: (moves: number) =>
    `Breadth-first search tries every move at once. They have ${counted(moves, "move")} to save the king.`,
  show: "Squares",
  views: { first: "First reached", exact: "Exactly now" },
  deadline: "Deadline",
  none: "none",
  task: "The king and the knight must both move on every tick. Write in each square the tick on which each first gets there, until they can stand on one square together. Ring such a square.",
  tick: "Tick",
};
