// Moves as programs declare them: two arrays such as `dx` and `dy`, or a list of pairs.

import { type Axes, moveOfPair, type NumberPair, rowFirst } from "../../board/axes.js";
import { tidy } from "../../settings/syntax.js";

export type Typed =
  /** `rows` names the arrays that were taken for rows and columns, where their names did not say. */
  | { moves: NumberPair[]; rows?: [string, string]; stayed?: true }
  | { fault: "none" | "notWhole" | "notPair" | "unequal"; found: string };

const COMMENT = /\/\*.*?\*\/|(?:\/\/|#)[^\n]*/gs;
/** The numbers of a declaration, as in `dx[4]`, `array<int, 4>` and `[i32; 4] =`. */
const SIZES = /(?<=\w)(?: ?\[\w*\])+|<[^<>=]*>|; ?\d+\](?= ?=)/g;
const NAME = /[a-z_]\w*/g;
const COORDINATE =
  /^(?:d|delta|dir|move|step|offset)?_?(x|y|row|col|r|c|i|j)_?(?:s|\d+|moves?|offsets?|dirs?|steps?|num)?$/;

const isRow = (name: string | undefined) => /^[ri]/.test(name ?? "");
const isColumn = (name: string | undefined) => /^[cj]/.test(name ?? "");

/** The innermost brackets or, without any, the lines and the parts between semicolons. */
function lists(code: string): string[] {
  const bare = code.replace(NAME, " ");
  const bracketed = bare.match(/[[({][^[\](){}]*[\])}]/g)?.filter((list) => /\d/.test(list));
  const outside = /\d/.test(bare.replace(/[[({][^[\](){}]*[\])}]/g, ""));
  const parts = bracketed?.length && !outside ? bracketed : bare.split(/[;\n]/);
  return parts.filter((part) => /\d/.test(part));
}

/** `{0, 1, 0, -1, 0}`, in which each number and the next are a move. */
const isRolling = (list: number[]): boolean =>
  list.length > 4 && list.length % 2 === 1 && list[0] === list.at(-1);

/** Whether a text that was pasted with no field in mind declares moves, and not a grid. */
export const declaresMoves = (text: string): boolean =>
  text.length < 2000 &&
  /^[^=]{0,60}\b(?:d[xyrcij]|dirs?|directions|moves)\s*(?:\[\w*\])*\s*=/i.test(text) &&
  "moves" in readMoves(text, undefined);

/** Staying put, as in `dx = {0, 1, …}` counted from 1, changes no distance. */
export function readMoves(text: string, axes: Axes | undefined): Typed {
  const read = readAll(text, axes);
  if ("fault" in read) return read;
  const moves = read.moves.filter(([x, y]) => x || y);
  if (!moves.length) return { fault: "none", found: "" };
  return moves.length < read.moves.length ? { ...read, moves, stayed: true } : read;
}

function readAll(text: string, axes: Axes | undefined): Typed {
  const lines = text.replace(COMMENT, "").split("\n").map(tidy);
  const code = lines.join("\n").replace(SIZES, "");
  const names = (code.match(NAME) ?? []).filter((name) => COORDINATE.test(name));
  const [first, second] = names.map((name) => COORDINATE.exec(name)?.[1]);
  const words = lists(code).map((list) => list.match(/[+-]? ?[\d.]*\d[\d.]*/g) ?? []);
  const fraction = words.flat().find((word) => word.includes("."));
  if (fraction) return { fault: "notWhole", found: fraction.trim() };
  const numbers = words.map((list) => list.map((word) => Number(word.replace(" ", "")) + 0));
  const [along = [], across = []] = numbers;
  if (!along.length) return { fault: "none", found: "" };
  if (numbers.length === 1 && isRolling(along))
    return {
      moves: along.slice(1).map((next, index) => moveOfPair([along[index] ?? 0, next], axes)),
    };

  // Lists inside a list are pairs, whatever a loop over them calls their numbers.
  const nested = /[[({]\s*[[({][^[\](){}]*\d/.test(code);
  const named = names.length === 2 && !nested;
  if (numbers.length !== 2 || nested || (!named && along.length === 2 && across.length === 2)) {
    const odd = numbers.find(({ length }) => length !== 2);
    if (odd) return { fault: "notPair", found: odd.join(", ").slice(0, 40) };
    return { moves: (numbers as NumberPair[]).map((pair) => moveOfPair(pair, axes)) };
  }
  if (along.length !== across.length)
    return { fault: "unequal", found: `${along.length} ≠ ${across.length}` };
  const swapped = named && (first === "y" || isColumn(first));
  const byName =
    named && ((isRow(first) && isColumn(second)) || (isColumn(first) && isRow(second)));
  const moves = along.map((value, index) => {
    const pair: NumberPair = [value, across[index] ?? 0];
    return moveOfPair(swapped ? [pair[1], pair[0]] : pair, byName ? "row-col" : axes);
  });
  const [rows = "", columns = ""] = swapped ? names.toReversed() : names;
  return named && !byName && rowFirst(axes) ? { moves, rows: [rows, columns] } : { moves };
}
