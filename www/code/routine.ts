// What a scene writes of a program.

import { type Layout, type NumberPair, pairOfMove, rowFirst } from "../board/axes.js";
import { engine } from "../engine/slot.js";
import { fillLines } from "../picture/wrap.js";
import type { Problem } from "../settings/scenes.js";
import type { Display, Mistake } from "../settings/schema.js";
import { mudCostOf, type Setup } from "../setup/setup.js";
import { boardAsText } from "../setup/text.js";
import type { Piece, Square } from "../types.js";
import type { Words } from "../words/en/index.js";
import type { Naming } from "./naming.js";

export type DialectName = Exclude<Display["code"], "pseudo">;

/** All that a program is written from. */
export interface Brief<Posed extends Problem = Problem> {
  problem: Posed;
  layout: Layout;
  /** For its comments. */
  say: Words["code"];
  /** Set to write the mistaken search. */
  mistake?: Mistake | undefined;
  /** What mud costs, if there is any. */
  mudCost: number | undefined;
  /** The board, from the top. */
  rows(): string[];
}

export function briefOf(setup: Setup, words: Words): Brief {
  const { problem } = setup;
  return {
    problem,
    layout: problem.layout as Layout,
    say: words.on(problem.layout).code,
    mudCost: mudCostOf(setup),
    rows: () => boardAsText(setup, {}).trimEnd().split("\n"),
  };
}

/** A list of moves, and the function that makes them. */
export interface Mover {
  /** The function's name. The list's is the same in capitals. */
  name: string;
  piece: Piece;
  /** The name of a second function, which follows the moves in reverse. */
  back?: string | undefined;
}

/** A variable that the search is given. */
export interface Argument {
  name: string;
  squares: Square[];
  /** A single square, a list, or a set. */
  kind: "one" | "list" | "set";
}

export interface Routine {
  /** One line on what it finds. */
  purpose: string;
  movers: Mover[];
  /**
   * Its functions. The lines between `@[` and `@]` are the code panel's, where a last word such as
   * `@take` gives a line's role. The helpers that it calls are added for it.
   */
  source: string;
  /** The function to call, and what that returns. */
  main: string;
  given: Argument[];
  returns: "route" | "priced route" | "table" | "count";
  /** Whether it asks what each move costs. */
  weighs?: boolean;
}

export interface SceneCode {
  python(brief: Brief): Routine;
  cpp(brief: Brief): Routine;
}

/** How one language says what all routines share. */
export interface Dialect {
  /** What begins a comment. */
  comment: string;
  pair(pair: NumberPair): string;
  /** What a list of moves has before its name, and around its items. */
  moveList: { type: string; open: string; close: string };
  /** Each with the call that brings it in, in the order that they are defined. */
  helpers(brief: Brief, naming: Naming): [call: string, source: string][];
  /** The program, around its lists of moves and its functions. */
  assemble(brief: Brief, routine: Routine, moveLists: string[], functions: string[]): string;
}

/** In the brief's axes. */
export const offsetsOf = ({ layout }: Brief, piece: Piece): NumberPair[] =>
  engine()
    .pieceMoves(piece)
    .map((move) => pairOfMove(move, layout.axes));

/** What the two numbers of a square are called, and those of a move. */
export const coordinates = ({ layout }: Brief): [a: string, b: string, da: string, db: string] =>
  rowFirst(layout.axes) ? ["row", "col", "dr", "dc"] : ["x", "y", "dx", "dy"];

/** Items separated by commas, in lines of limited length. The first line has a limit of its own. */
export function wrapped(items: string[], firstLimit: number, limit = firstLimit): string[] {
  if (!items.length) return [""];
  const words = items.map((item, index) => (index < items.length - 1 ? `${item},` : item));
  const fits = (line: string[], word: string, lineIndex: number) =>
    [...line, word].join(" ").length <= (lineIndex === 0 ? firstLimit : limit);
  return fillLines(words, fits).map((line) => line.join(" "));
}
