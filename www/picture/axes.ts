// The labels along the two edges that meet at the origin.

import { countsFrom, fromTop, type Layout } from "../board/axes.js";
import { fileLetter, isLettered } from "../board/names.js";
import { grouped } from "../words/phrase.js";
import { mix, type Theme } from "./colour.js";
import { fontOf, type PaintContext } from "./paint.js";
import { BASELINE_DROP, type Shape, type Text } from "./shapes.js";
import type { Viewport } from "./viewport.js";

type Style = Pick<Text, "kind" | "font" | "fill">;

const labelSize = (theme: Theme): number => theme.fontSize * 0.7;

/** The room that the labels need. On the infinite board, rows are labelled inside the picture. */
export function axisMargins(
  { board, unlabelled }: { board?: Layout | undefined; unlabelled?: boolean },
  theme: Theme,
): { left: number; top: number; bottom: number } {
  if (unlabelled) return { left: 0, top: 0, bottom: 0 };
  const size = labelSize(theme);
  const left = board ? String(board.height).length * size * 0.64 + 7 : 0;
  if (fromTop(board?.axes)) return { left, top: size + 7, bottom: 0 };
  return { left, top: 0, bottom: size + 7 };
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

/** Far out on the infinite board, a round number is written short, as in 2e9. */
function numberLabel({ board, scale }: Viewport, value: number): string {
  if (board || value === 0) return String(value);
  const short = value.toExponential().replace("+", "");
  const text = scale < 1e-6 && short.length < 9 ? short : grouped(value);
  return text.replace("-", "−");
}

function columnLabels({ view, device }: PaintContext, style: Style): Shape[] {
  const { area, board, cell } = view;
  const { size } = style.font;
  const [[low], [high]] = view.corners();
  const lettered = isLettered(board);
  // The interval depends on the labels' length, so that is estimated from a rough interval.
  const rough = roundInterval((size * 6) / cell.width);
  const samples = [low, low + rough, high].map((x) => Math.floor(x / rough) * rough);
  const longest = Math.max(...samples.map((x) => numberLabel(view, x).length));
  const spacing = lettered ? 0.9 : longest * 0.62 + 1.4;
  const interval = roundInterval((size * spacing) / cell.width);
  const first = countsFrom(board?.axes);
  const y = fromTop(board?.axes) ? area.top - 6 : area.top + area.height + size + 3;
  return multiples(interval, low + first, high + first).flatMap((column) => {
    const text = lettered ? fileLetter(column) : numberLabel(view, column);
    const x = view.x(column - first);
    const overhang = board ? 0 : device.measure(text, style.font) / 2;
    const fits = x - overhang >= area.left && x + overhang <= area.left + area.width;
    return fits ? { ...style, text, x, y } : [];
  });
}

function rowLabels({ view, theme }: PaintContext, style: Style): Shape[] {
  const { area, board, cell } = view;
  const { size } = style.font;
  const lettered = isLettered(board);
  const first = lettered ? 1 : countsFrom(board?.axes);
  // This turns a row into its count from the top, and that count back into the row.
  const flip = (row: number) => (board && fromTop(board.axes) ? board.height - 1 - row : row);
  const ends = view.corners().map(([, row]) => flip(row) + first);
  const spacingOnBoard = lettered ? 1.1 : 1.8;
  const interval = roundInterval((size * (board ? spacingOnBoard : 5)) / cell.height);
  // Inside the picture, a broad outline gives each label a backing.
  const position = board
    ? ({ x: area.left - 6, align: "right" } as const)
    : ({ x: area.left + 7, align: "left", stroke: theme.paper, lineWidth: size * 0.8 } as const);
  return multiples(interval, Math.min(...ends), Math.max(...ends)).flatMap((rank) => {
    const y = view.y(flip(rank - first));
    if (!view.covers(area.left, y) || (!board && y < area.top + size)) return [];
    return { ...style, ...position, text: numberLabel(view, rank), y: y + size * BASELINE_DROP };
  });
}

export function axes(context: PaintContext): Shape[] {
  const { theme } = context;
  const font = fontOf(theme, labelSize(theme));
  const style: Style = { kind: "text", font, fill: mix(theme.ground, theme.ink, 0.68) };
  return [...columnLabels(context, style), ...rowLabels(context, style)];
}
