// The labels along the two edges that meet at the origin.

import { countsFrom, fromTop, type Layout } from "../board/axes.js";
import { fileLetter, isLettered } from "../board/names.js";
import { grouped } from "../words/phrase.js";
import { mix, type Theme } from "./colour.js";
import { fontOf, type PaintContext } from "./paint.js";
import type { Shape } from "./shapes.js";

const labelSize = (theme: Theme): number => theme.fontSize * 0.7;

/** The room that the labels need. On the infinite board, rows are labelled inside the picture. */
export function axisMargins(
  { board, unlabelled }: { board?: Layout | undefined; unlabelled?: boolean },
  theme: Theme,
): { left: number; top: number; bottom: number } {
  if (unlabelled) return { left: 0, top: 0, bottom: 0 };
  const size = labelSize(theme);
  const left = board ? String(board.height).length * size * 0.64 + 7 : 0;
  return fromTop(board?.axes)
    ? { left, top: size + 7, bottom: 0 }
    : { left, top: 0, bottom: size + 7 };
}

/** The least of 1, 2, 5, 10, 20… that is large enough. */
function roundInterval(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function multiples(of: number, least: number, most: number): number[] {
  const found = [];
  for (let value = Math.ceil(least / of) * of; value <= most; value += of) found.push(value);
  return found;
}

export function axes({ view, theme, device }: PaintContext): Shape[] {
  const { area, board, cell } = view;
  const size = labelSize(theme);
  const lettered = isLettered(board);
  const [low, high] = view.corners();
  const font = fontOf(theme, size);
  const style = { kind: "text", font, fill: mix(theme.ground, theme.ink, 0.68) } as const;
  const shapes: Shape[] = [];

  const label = (value: number) => {
    if (board || value === 0) return String(value);
    const short = value.toExponential().replace("+", "");
    return (view.scale < 1e-6 && short.length < 9 ? short : grouped(value)).replace("-", "−");
  };
  const roughly = roundInterval((size * 6) / cell.width);
  const samples = [low[0], low[0] + roughly, high[0]].map((x) => Math.floor(x / roughly) * roughly);
  const widest = Math.max(...samples.map((x) => label(x).length));
  const across = roundInterval((lettered ? size * 0.9 : size * (widest * 0.62 + 1.4)) / cell.width);
  const downward = fromTop(board?.axes);
  const firstColumn = countsFrom(board?.axes);
  const baseline = downward ? area.top - 6 : area.top + area.height + size + 3;
  for (const column of multiples(across, low[0] + firstColumn, high[0] + firstColumn)) {
    const text = lettered ? fileLetter(column) : label(column);
    const x = view.x(column - firstColumn);
    const overhang = board ? 0 : device.measure(text, font) / 2;
    const fits = x - overhang >= area.left && x + overhang <= area.left + area.width;
    if (fits) shapes.push({ ...style, text, x, y: baseline });
  }

  const firstRow = lettered ? 1 : firstColumn;
  // Counting from the other edge is its own inverse.
  const counted = (row: number) => (board && downward ? board.height - 1 - row : row);
  const ranks = [low[1], high[1]].map((row) => counted(row) + firstRow);
  const up = roundInterval((size * (board ? (lettered ? 1.1 : 1.8) : 5)) / cell.height);
  // Inside the picture, a broad outline gives each label a backing.
  const place = board
    ? ({ x: area.left - 6, align: "right" } as const)
    : ({ x: area.left + 7, align: "left", stroke: theme.paper, lineWidth: size * 0.8 } as const);
  for (const rank of multiples(up, Math.min(...ranks), Math.max(...ranks))) {
    const y = view.y(counted(rank - firstRow));
    if (!view.covers(area.left, y) || (!board && y < area.top + size)) continue;
    shapes.push({ ...style, ...place, text: label(rank), y: y + size * 0.36 });
  }
  return shapes;
}
