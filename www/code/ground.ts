// What both languages write alike: where a square lies in the grid, and what stops a move.

import { countsFrom, fromTop, pairOfSquare, rowFirst } from "../board/axes.js";
import { isLettered, squareCode } from "../board/names.js";
import { type Argument, type Brief, coordinates, type Dialect, wrapped } from "./routine.js";

/** The two coordinates' limits, and the grid's entry for them. */
export function lookup(brief: Brief): { bounds: [name: string, limit: string][]; entry: string } {
  const { axes } = brief.layout;
  const [a, b] = coordinates(brief);
  const [across, down] = rowFirst(axes) ? [b, a] : [a, b];
  const less = countsFrom(axes) ? " - 1" : "";
  const row = fromTop(axes) ? down + less : `HEIGHT${less ? "" : " - 1"} - ${down}`;
  const limit = (name: string): [string, string] => [name, name === across ? "WIDTH" : "HEIGHT"];
  return { bounds: [limit(a), limit(b)], entry: `GRID[${row}][${across}${less}]` };
}

export function gridNote(brief: Brief): string[] {
  const { say, layout, mudCost } = brief;
  const [a, b] = coordinates(brief);
  return [say.symbols(!!mudCost), say.axes(a, b, countsFrom(layout.axes), fromTop(layout.axes))];
}

/** Items between brackets: on the opening's line if they fit, and otherwise under it. */
export function enclosed(open: string, items: string[], close: string, indent = ""): string {
  const lines = wrapped(items, 80, 80);
  if (lines.length === 1 && (indent + open + lines[0] + close).length <= 88)
    return indent + open + lines[0] + close;
  return [open, ...lines.map((line) => `    ${line}`), close]
    .map((line) => indent + line)
    .join("\n");
}

export const pairsOf = ({ layout }: Brief, { pair }: Dialect, { squares }: Argument): string[] =>
  squares.map((square) => pair(pairOfSquare(square, layout)));

/** A comment with the chess names of a few squares, where the figure uses those. */
export const named = ({ layout }: Brief, { comment }: Dialect, { squares }: Argument): string =>
  isLettered(layout) && squares.length && squares.length < 6
    ? `  ${comment} ${squares.map((square) => squareCode(square, layout)).join(", ")}`
    : "";
