// What both languages write alike: the grid, the moves and the search's arguments.

import { countsFrom, fromTop, pairOfSquare, rowFirst } from "../board/axes.js";
import { isLettered, squareCode } from "../board/names.js";
import {
  type Argument,
  type Brief,
  coordinates,
  type Dialect,
  type Routine,
  wrapped,
} from "./routine.js";

const ITEM_COLUMNS = 80;
const LINE_COLUMNS = 88;
const MOST_NAMED_SQUARES = 5;

/** The names of the coordinate along a row, and of the one along a column. */
export function directions(brief: Brief): [across: string, down: string] {
  const [a, b] = coordinates(brief);
  return rowFirst(brief.layout.axes) ? [b, a] : [a, b];
}

/** Each coordinate's name, with that of its limit. */
export function bounds(brief: Brief): [name: string, limit: string][] {
  const [a, b] = coordinates(brief);
  const [across] = directions(brief);
  return [a, b].map((name) => [name, name === across ? "WIDTH" : "HEIGHT"]);
}

/** The expression that looks a square up in the grid. */
export function gridEntry(brief: Brief): string {
  const { axes } = brief.layout;
  const [across, down] = directions(brief);
  const fromZero = (name: string) => (countsFrom(axes) ? `${name} - 1` : name);
  const lastRow = countsFrom(axes) ? "HEIGHT" : "HEIGHT - 1";
  const row = fromTop(axes) ? fromZero(down) : `${lastRow} - ${down}`;
  return `GRID[${row}][${fromZero(across)}]`;
}

/** The grid's definition, under a comment that explains it. */
export function gridText(brief: Brief, { comment }: Dialect, open: string, close: string): string {
  const { say, layout, mudCost } = brief;
  const [a, b] = coordinates(brief);
  return [
    `${comment} ${say.symbols(!!mudCost)}`,
    `${comment} ${say.axes(a, b, countsFrom(layout.axes), fromTop(layout.axes))}`,
    open,
    ...brief.rows().map((row) => `    "${row}",`),
    close,
  ].join("\n");
}

/** The parts of a function that gives the squares one move away. */
export interface MoveFunction {
  name: string;
  purpose: string;
  /** The name of its list of moves. */
  list: string;
  /** The coordinates of the square that a move lands on. */
  there: string;
  /** For a horse, the coordinates of the square that blocks the move. */
  leg: string | undefined;
}

/** `halved` writes half of a number, rounded toward zero. */
export function moveFunctions(
  brief: Brief,
  { movers }: Routine,
  halved: (name: string) => string,
): MoveFunction[] {
  const [a, b, da, db] = coordinates(brief);
  return movers.flatMap(({ name, piece, back }) => {
    const isHorse = piece === "horse";
    const list = name.toUpperCase();
    const plus = `${a} + ${da}, ${b} + ${db}`;
    const minus = `${a} - ${da}, ${b} - ${db}`;
    const leg = isHorse ? `${a} + ${halved(da)}, ${b} + ${halved(db)}` : undefined;
    const forward = { name, purpose: brief.say.moves, list, there: plus, leg };
    if (!back) return [forward];
    const backward = { name: back, purpose: brief.say.movesBack, list, there: minus, leg };
    if (!isHorse) return [forward, backward];
    // A horse's jumps are the same both ways, but in reverse the leg is next to the far square.
    const farLeg = `${a} + ${da} - ${halved(da)}, ${b} + ${db} - ${halved(db)}`;
    return [forward, { ...backward, there: plus, leg: farLeg }];
  });
}

export const mainCall = ({ main, given }: Pick<Routine, "main" | "given">): string =>
  `${main}(${given.map(({ name }) => name).join(", ")})`;

/** Items between brackets: on the opening's line if they fit, and otherwise under it. */
export function enclosed(open: string, items: string[], close: string, indent = ""): string {
  const lines = wrapped(items, ITEM_COLUMNS);
  const oneLine = indent + open + lines[0] + close;
  if (lines.length === 1 && oneLine.length <= LINE_COLUMNS) return oneLine;
  return [open, ...lines.map((line) => `    ${line}`), close]
    .map((line) => indent + line)
    .join("\n");
}

export const pairsOf = ({ layout }: Brief, { pair }: Dialect, { squares }: Argument): string[] =>
  squares.map((square) => pair(pairOfSquare(square, layout)));

/** A comment with the chess names of a few squares, where the figure uses those. */
export function namesComment(
  { layout }: Brief,
  { comment }: Dialect,
  { squares }: Argument,
): string {
  if (!isLettered(layout) || !squares.length || squares.length > MOST_NAMED_SQUARES) return "";
  return `  ${comment} ${squares.map((square) => squareCode(square, layout)).join(", ")}`;
}
