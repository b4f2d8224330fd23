// Where a forest's nodes go in a box, and how large they can be.

import { type Box, clamp, type Point } from "../../picture/viewport.js";
import type { Forest, Node } from "./forest.js";

const SMALLEST_TYPE = 9;
const LARGEST_TYPE = 15;
/** A node's height, and its width for each sign of its name and besides, in ems. */
const TALL = 1.55;
const PER_SIGN = 0.6;
const PADDING = 0.7;
const MOST_LINES = 4;
const TALLEST_ROW = 110;

export class Plot {
  /** The size of the nodes' names, or 0 where there is room only for dots. */
  readonly type: number;
  readonly nodeWidth: number;
  readonly nodeHeight: number;
  readonly rowHeight: number;
  /** The width of the rows' numbers. */
  readonly margin: number;
  readonly #pitch: number;

  /** No name is longer than `signs`. */
  constructor(
    readonly forest: Forest,
    readonly box: Box,
    signs: number,
  ) {
    this.margin = forest.rows.length > 10 ? 24 : 18;
    this.rowHeight = Math.min(box.height / forest.rows.length, TALLEST_ROW);
    const wide = signs * PER_SIGN + PADDING;
    const room = box.width - this.margin - 4;
    const pitchAt = (type: number) => (room - type * wide) / Math.max(1, forest.width - 1);
    // A crowded row is staggered over several lines, which keeps its names legible.
    const linesAt = (type: number) => Math.ceil((type * wide + 2) / pitchAt(type));
    const fits = (type: number, most: number) =>
      linesAt(type) <= most &&
      linesAt(type) * (type * TALL + 1) <= this.rowHeight - (linesAt(type) > 1 ? 5 : 3);
    const sizes = Array.from(
      { length: LARGEST_TYPE - SMALLEST_TYPE + 1 },
      (_, less) => LARGEST_TYPE - less,
    );
    const lines = Array.from({ length: MOST_LINES }, (_, fewer) => fewer + 1);
    this.type = lines.map((most) => sizes.find((type) => fits(type, most))).find(Boolean) ?? 0;
    const dot = clamp(Math.min((room / forest.width) * 1.7, this.rowHeight * 0.62), 2.5, 14);
    this.nodeWidth = this.type * wide || dot;
    this.nodeHeight = this.type * TALL || dot;
    this.#pitch = Math.min(
      (room - this.nodeWidth) / Math.max(1, forest.width - 1),
      this.nodeWidth * 3,
    );
  }

  /** The middle of a row. */
  y(row: number): number {
    return this.box.top + (row + 0.5) * this.rowHeight;
  }

  /** Each node's centre. One that would touch its neighbour takes the next line of its row. */
  points(): Map<Node, Point> {
    const { box, margin, forest, nodeWidth, nodeHeight } = this;
    const middle = box.left + margin + (box.width - margin - 4) / 2;
    const most = Math.max(1, Math.floor((this.rowHeight - 3) / (nodeHeight + 1)));
    const points = new Map<Node, Point>();
    for (const [row, nodes] of forest.rows.entries()) {
      const ends: number[] = [];
      const placed = nodes.map((node) => {
        const x = middle + (node.x - (forest.width - 1) / 2) * this.#pitch;
        const free = ends.findIndex((end) => x - end >= nodeWidth + 1);
        const line =
          free >= 0 ? free : ends.length < most ? ends.length : ends.indexOf(Math.min(...ends));
        ends[line] = x;
        return { node, x, line };
      });
      for (const { node, x, line } of placed)
        points.set(node, [x, this.y(row) + (line - (ends.length - 1) / 2) * (nodeHeight + 1)]);
    }
    return points;
  }
}
