// The rescue.

import type { Pair, SideIndex } from "../../board/squares.js";
import { counted, grouped } from "../phrase.js";

const piece = ["{0 king}", "{1 knight}"] as const;

const parity = (move: number): string => (move % 2 ? "odd" : "even");

/** What the figure says, layer by layer. */
export const story = {
  key: {
    king: "King",
    knight: "Knight",
    both: "Both",
    missed: "× a move apart",
    meeting: "Meeting",
    exact: "Only where each can be right now",
  },
  start: (king: string, knight: string) =>
    `Move 0: the {0 king} is on ${king} and the {1 knight} on ${knight}. Both move at once, and neither may wait.`,
  together: (square: string) => `They start together on {m ${square}}: the king is already saved.`,
  reached: (move: number, king: number, knight: number) =>
    `Move ${grouped(move)}: the {0 king} reaches ${counted(king, "new square")} and the {1 knight} ${grouped(knight)}.`,
  standing: (move: number, king: number, knight: number) =>
    `Move ${grouped(move)}: the {0 king} can be on ${counted(king, "square")} and the {1 knight} on ${grouped(knight)}.`,
  touching:
    " The waves overlap, but wherever they do, one piece comes a move too early and may not wait.",
  overdue: " Time has run out.",
  meeting: (move: number, square: string, others: number) =>
    `Move ${grouped(move)}: both can stand on {m ${square}}${others ? ` and ${counted(others, "other square")}` : ""}.`,
  met: (move: number, square: string) =>
    `They meet on {m ${square}} after ${counted(move, "move")}.`,
  soonest: " No meeting is sooner.",
  spare: (moves: number) =>
    ` The king is saved ${moves ? `with ${counted(moves, "move")} to spare` : "just in time"}.`,
  late: (moves: number, deadline: number) =>
    ` That is ${counted(moves, "move")} too late: the deadline was move ${grouped(deadline)}.`,
  walk: (move: number, king: string, knight: string) =>
    `On move ${grouped(move)} the {0 king} steps to ${king} and the {1 knight} jumps to ${knight}.`,
  idle: (side: SideIndex) => ` The ${piece[side]} may not wait, so it moves away and back.`,
  never: {
    kingStuck: "They can never meet: the {0 king} has no legal move, and it may not wait.",
    knightStuck: "They can never meet: the {1 knight} has no legal move, and it may not wait.",
    apart: "They can never meet: no square can be reached by both the {0 king} and the {1 knight}.",
    outOfStep:
      "They can never meet: wherever both can go, one comes on even moves, the other on odd.",
  },

  square: {
    sides: ["{0 king}", "{1 knight}"],
    together: (move: number) => `both can first be here after {m ${counted(move, "move")}}`,
    unreachable: (side: SideIndex) => `never both: the ${piece[side]} cannot get here`,
    stuck: "never both: one of them cannot move",
    outOfStep: (even: SideIndex) =>
      `never both: the ${piece[even]} comes on even moves, the ${piece[even ? 0 : 1]} on odd`,
  },
};

/** What the teaching tools say of it. */
export const teaching = {
  sides: ["{0 king}", "{1 knight}"] as Pair<string>,
  queues: ["{0 King}", "{1 Knight}"] as Pair<string>,
  opening:
    "The {0 king} and the {1 knight} each have a queue. A square may join it twice: once on an even move, once on an odd.",
  took: (square: string, piece: string, move: number, fresh: number) =>
    `Take the ${piece}'s ${square}, from move ${grouped(move)}. Its moves: ${fresh} new on an ${parity(move + 1)} move`,
  roundDone: (move: number) => ` That ends move ${grouped(move)}.`,
  queued: (count: number, move: number) => `${grouped(count)} at move ${grouped(move)}`,
  // Without these, a queue that differs from its layer in the chart looks like a fault.
  fresh: (count: number) => ` (${grouped(count)} new)`,
  queueNotes: {
    first: "A square can join twice, on an even move and an odd one. Its number is the first.",
    exact: "A piece can also be wherever it was two moves ago. Those squares do not join again.",
  },
  charts: { first: "New squares", exact: "Possible squares" },
  goesNext: (piece: string) => `it is the ${piece}'s turn.`,
  lines: {
    queues: "queues = [king], [knight]",
    starts: "king, knight = their starts",
    eachMove: "for move = 1, 2, 3, …:",
    eachLayer: "for each queue's layer:",
    oldest: "take the oldest",
    pairs: "for each (landing, move % 2):",
    skip: "skip if wall or seen",
    enqueue: "else mark and queue",
    kingMoves: "king = its moves",
    knightMoves: "knight = its moves",
    coincide: "stop if they can coincide",
    share: "stop if they share a square",
    touch: "stop if their areas touch",
    never: "give up if stuck or done",
  },
  ask: (piece: string, move: number) =>
    `Which new squares does the ${piece} reach on move ${grouped(move)}?`,
  askExact: (piece: string, move: number) =>
    `Where can the ${piece} be after exactly ${counted(move, "move")}?`,
  wrongColour: (square: string, move: number) =>
    `${square} is the wrong colour for an ${parity(move)} move: every move changes colour.`,
  swap: ["King", "Knight"] as Pair<string>,
  meeting: { ask: "Where and when can they first {m meet}?", number: "Moves", none: "Never" },
  met: (square: string, move: number) =>
    `Both can be on {m ${square}} after ${counted(move, "move")}, and nowhere sooner.`,
  unreachable: (square: string, piece: string) => `The ${piece} can never reach ${square}.`,
  tooFar: (square: string, piece: string, count: number) =>
    `The ${piece} needs ${counted(count, "move")} to reach ${square}.`,
  knightColour: (square: string, move: number) =>
    `${square} is the wrong colour for the {1 knight} on an ${parity(move)} move.`,
  outOfStep: (square: string, piece: string, move: number) =>
    `The ${piece} may not wait, and no walk of exactly ${counted(move, "move")} ends on ${square}.`,
  stuck: "One of them has no legal move, and may not wait.",
  sooner: (square: string, move: number) =>
    `Both can be on ${square} after ${counted(move, "move")}, but they can meet sooner.`,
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
  task: "The king and the knight move at once, and neither may wait. Write in each square the fewest moves that each needs to get there, until they can stand on one square together. Ring such a square.",
  moves: "Moves",
};
