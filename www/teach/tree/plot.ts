// Where a forest's nodes go in a box, and how large they can be.

import type { Size } from "../../board/squares.js";
import { type Box, clamp, type Point } from "../../picture/viewport.js";
import type { Forest, Node } from "./forest.js";

/** In the order in which they are tried. */
const FONT_SIZES = [15, 14, 13, 12, 11, 10, 9];
const LINES_IN_ROW = [1, 2, 3, 4];
const TALLEST_ROW = 110;

/** The size of a node whose name has some number of characters. */
export const namedNodeSize = (fontSize: number, characters: number): Size => ({
  width: fontSize * (characters * 0.6 + 0.7),
  height: fontSize * 1.55,
});

export class Plot {
  /** The size of the nodes' names, or 0 where there is room only for dots. */
  readonly fontSize: number;
  readonly nodeSize: Size;
  readonly rowHeight: number;
  /** The width of the rows' numbers. */
  readonly margin: number;
  readonly centres = new Map<Node, Point>();

  constructor(
    readonly forest: Forest,
    readonly box: Box,
    longestName: number,
  ) {
    this.margin = forest.rows.length > 10 ? 24 : 18;
    this.rowHeight = Math.min(box.height / forest.rows.length, TALLEST_ROW);
    const room = box.width - this.margin - 4;
    const spacingOf = (nodeWidth: number) => (room - nodeWidth) / Math.max(1, forest.width - 1);

    // A crowded row is staggered over several lines, which keeps its names legible.
    const fits = (fontSize: number, mostLines: number) => {
      const { width, height } = namedNodeSize(fontSize, longestName);
      const lines = Math.ceil((width + 2) / spacingOf(width));
      const rowGap = lines > 1 ? 5 : 3;
      return lines <= mostLines && lines * (height + 1) <= this.rowHeight - rowGap;
    };
    const largest = LINES_IN_ROW.map((lines) => FONT_SIZES.find((size) => fits(size, lines)));
    this.fontSize = largest.find(Boolean) ?? 0;

    const dot = clamp(Math.min((room / forest.width) * 1.7, this.rowHeight * 0.62), 2.5, 14);
    this.nodeSize = this.fontSize
      ? namedNodeSize(this.fontSize, longestName)
      : { width: dot, height: dot };
    const spacing = Math.min(spacingOf(this.nodeSize.width), this.nodeSize.width * 3);
    const middle = box.left + this.margin + room / 2;
    for (const row of forest.rows.keys()) this.#layOutRow(row, middle, spacing);
  }

  /** The middle of a row. */
  y(row: number): number {
    return this.box.top + (row + 0.5) * this.rowHeight;
  }

  /** A node that would touch its neighbour takes the next line of its row. */
  #layOutRow(row: number, middle: number, spacing: number): void {
    const { forest, nodeSize } = this;
    const lineHeight = nodeSize.height + 1;
    const mostLines = Math.max(1, Math.floor((this.rowHeight - 3) / lineHeight));
    /** The last x in each line. */
    const ends: number[] = [];
    const lineFor = (x: number) => {
      const free = ends.findIndex((end) => x - end >= nodeSize.width + 1);
      if (free >= 0) return free;
      return ends.length < mostLines ? ends.length : ends.indexOf(Math.min(...ends));
    };
    const placed = (forest.rows[row] ?? []).map((node) => {
      const x = middle + (node.x - (forest.width - 1) / 2) * spacing;
      const line = lineFor(x);
      ends[line] = x;
      return { node, x, line };
    });
    for (const { node, x, line } of placed)
      this.centres.set(node, [x, this.y(row) + (line - (ends.length - 1) / 2) * lineHeight]);
  }
}
