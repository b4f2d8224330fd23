// Fits a tree's rows into a box, with the largest names that do not touch.

import type { Diagram } from "../nodes.js";
import type { Box, Point } from "../viewport.js";
import { fontsFor, HALF_HEIGHT, largestFont, SMALLEST_FONT, type Spots } from "./sizes.js";

/** A crowded row is staggered over several lines, which keeps its names legible. */
const MOST_LINES = 4;
const COMFORTABLE_FONT = 10.5;
/** In ems. */
const TALLEST_ROW = 6.5;
const WIDEST_GAP = 7;
const LINE_HEIGHT = 2 * HALF_HEIGHT + 0.1;
/** In pixels, for the rows' numbers. */
export const NUMBERS_WIDTH = 26;

export interface Rows extends Spots {
  /** The middle of the first row, and the distance to the next. */
  top: number;
  rowHeight: number;
  /** Of the tallest row's nodes. */
  bandHeight: number;
}

export function layRows(
  { nodes, rows, lines: links }: Diagram,
  stretches: number[],
  box: Box,
): Rows {
  const nodeWidth = 2 * (HALF_HEIGHT + Math.max(...stretches));
  const acrosses = nodes.map(({ across }) => across);
  const first = Math.min(...acrosses);
  const span = Math.max(...acrosses) - first;
  const room = box.width - NUMBERS_WIDTH;
  const spacingAt = (font: number) =>
    Math.min((room - (nodeWidth + 2) * font) / (span || 1), (nodeWidth + WIDEST_GAP) * font);
  const rowHeightAt = (font: number) =>
    Math.min((box.height - 1.5 * font) / rows.length, TALLEST_ROW * largestFont(box));
  const linesAt = (font: number) =>
    span ? Math.ceil(((nodeWidth + 0.4) * font) / Math.max(spacingAt(font), 1e-6)) : 1;

  const roomForLines = links.some(({ weight }) => weight !== undefined) ? 2.6 : 1.3;

  function largestWith(mostLines: number, least: number): number | undefined {
    const fits = (font: number) =>
      linesAt(font) <= mostLines &&
      (linesAt(font) * LINE_HEIGHT + (font > COMFORTABLE_FONT ? roomForLines : 0.6)) * font <=
        rowHeightAt(font);
    return fontsFor(box).find((font) => font >= least && fits(font));
  }
  const font =
    largestWith(1, COMFORTABLE_FONT) ??
    largestWith(2, COMFORTABLE_FONT) ??
    largestWith(MOST_LINES, SMALLEST_FONT) ??
    largestWith(1, 0) ??
    1;

  const lines = font < SMALLEST_FONT ? 1 : linesAt(font);
  const rowHeight = rowHeightAt(font);
  const top = box.top + box.height / 2 + 0.3 * font - (rowHeight * (rows.length - 1)) / 2;
  const middle = box.left + NUMBERS_WIDTH + room / 2;
  const points = nodes.map(
    ({ across, row }): Point => [
      middle + (across - first - span / 2) * spacingAt(font),
      top + row * rowHeight,
    ],
  );
  for (const row of rows.keys()) {
    const own = points.filter((_, node) => nodes[node]?.row === row).sort(([a], [b]) => a - b);
    stagger(own, (nodeWidth + 0.39) * font, lines, LINE_HEIGHT * font);
  }
  return { points, font, top, rowHeight, bandHeight: (lines * LINE_HEIGHT + 0.6) * font };
}

/** A node that would touch its neighbour takes the next line of its row. */
function stagger(row: Point[], width: number, mostLines: number, lineHeight: number): void {
  /** The last x in each line. */
  const ends: number[] = [];
  const lines = row.map(([x]) => {
    const free = ends.findIndex((end) => x - end >= width);
    const line = free < 0 ? Math.min(ends.length, mostLines - 1) : free;
    ends[line] = x;
    return line;
  });
  for (const [index, point] of row.entries())
    point[1] += ((lines[index] ?? 0) - (ends.length - 1) / 2) * lineHeight;
}
