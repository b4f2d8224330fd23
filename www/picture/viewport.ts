// Between squares and CSS pixels.

import type { Layout } from "../board/axes.js";
import type { Camera, Size } from "../board/squares.js";
import { MAX_COORDINATE } from "../generated/limits.js";
import type { Square } from "../types.js";

const LARGEST_CELL = 160;
/** The most squares across that the infinite board shows. */
const WIDEST_SPAN = 6e15;

export type Point = [x: number, y: number];

export interface Box extends Size {
  left: number;
  top: number;
}

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

export const lerp = (from: number, to: number, amount: number): number =>
  from + (to - from) * amount;

export const distance = (from: Point, to: Point): number =>
  Math.hypot(to[0] - from[0], to[1] - from[1]);

/** A box with a margin added on every side. */
export const widened = ({ left, top, width, height }: Box, margin: number): Box => ({
  left: left - margin,
  top: top - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** The pixels per square at which a whole board fits. */
export const fittingScale = (box: Size, board: Size): number =>
  Math.min(box.width / board.width, box.height / board.height, LARGEST_CELL);

export class Viewport {
  readonly camera: Camera;
  /** Pixels per square. */
  scale: number;
  /** The size of a piece, where that does not follow from the scale. */
  seatRadius: number | undefined;
  /** A square's size. It differs from `scale` only on a board so thin that it would vanish. */
  readonly cell: Size;
  /** The part of the box that the board covers. */
  readonly area: Box;
  readonly zoomed: boolean;

  /** Without a camera, a board fits the box. Without a board, the plane is endless. */
  constructor(
    readonly box: Box,
    readonly board: Layout | undefined,
    camera?: Camera,
  ) {
    const leastScale = board ? fittingScale(box, board) : box.width / WIDEST_SPAN;
    this.scale = camera ? clamp(box.width / camera.span, leastScale, LARGEST_CELL) : leastScale;
    this.zoomed = this.scale > leastScale * 1.001;
    const thickened = (scale: number, side = Infinity) => Math.max(scale, Math.min(14, 28 / side));
    this.cell = {
      width: thickened(this.scale, board?.width),
      height: thickened(this.scale, board?.height),
    };

    // The centre is a whole square and a fraction, since their sum is inexact far from the origin.
    const centre = (axis: 0 | 1, side: "width" | "height"): [anchor: number, offset: number] => {
      let whole = camera?.anchor[axis] ?? 0;
      let part = camera?.offset[axis] ?? 0;
      if (board) {
        // A zoomed board still covers the area that it covers unzoomed, so any point can stay put.
        const margin = (board[side] * (thickened(leastScale, board[side]) / this.cell[side])) / 2;
        part = clamp(whole + part + 0.5, margin, board[side] - margin) - 0.5;
        whole = 0;
      }
      return [
        clamp(whole + Math.round(part), -MAX_COORDINATE, MAX_COORDINATE),
        part - Math.round(part),
      ];
    };
    const [x, dx] = centre(0, "width");
    const [y, dy] = centre(1, "height");
    this.camera = { anchor: [x, y], offset: [dx, dy], span: box.width / this.scale };

    const { width: columns, height: rows } = board ?? box;
    const left = Math.max(box.left, this.x(-0.5));
    const top = Math.max(box.top, this.y(rows - 0.5));
    const width = Math.min(box.left + box.width, this.x(columns - 0.5)) - left;
    const height = Math.min(box.top + box.height, this.y(-0.5)) - top;
    this.area = board ? { left, top, width, height } : box;
  }

  /** The centre of a column. */
  x(column: number): number {
    const { anchor, offset } = this.camera;
    return this.box.left + this.box.width / 2 + (column - anchor[0] - offset[0]) * this.cell.width;
  }

  /** The centre of a row. */
  y(row: number): number {
    const { anchor, offset } = this.camera;
    return this.box.top + this.box.height / 2 - (row - anchor[1] - offset[1]) * this.cell.height;
  }

  point([column, row]: Square): Point {
    return [this.x(column), this.y(row)];
  }

  /** How much wider than tall a square is drawn, on either side. A node stretches to hold its name. */
  stretch(_: Square): number {
    return 0;
  }

  /** Where a piece stands on a square. */
  seat(square: Square): Point {
    return this.point(square);
  }

  /** How far from a square's centre a line toward a point leaves its label readable. */
  rim(square: Square, toward: Point): number {
    return Math.min(this.scale * 0.26, distance(this.point(square), toward) * 0.2);
  }

  /** The square that a pointer is on, if any. */
  squareUnder(point: Point): Square | undefined {
    return this.covers(...point) ? this.confine(this.squareAt(...point)) : undefined;
  }

  /** Where an arrow key leads. */
  beside([x, y]: Square, [dx, dy]: Square): Square {
    const stride = Math.ceil(4 / this.scale);
    return this.confine([x + dx * stride, y + dy * stride]);
  }

  lookingAt(square: Square): Camera {
    return { ...this.camera, anchor: square };
  }

  /** The square under a point, which may be off the board. */
  squareAt(x: number, y: number): Square {
    const { anchor } = this.camera;
    return [
      anchor[0] + Math.round((x - this.x(anchor[0])) / this.cell.width),
      anchor[1] + Math.round((this.y(anchor[1]) - y) / this.cell.height),
    ];
  }

  /** The nearest square that exists. */
  confine([x, y]: Square): Square {
    const within = (value: number, side?: number) =>
      side ? clamp(value, 0, side - 1) : clamp(value, -MAX_COORDINATE, MAX_COORDINATE);
    return [within(x, this.board?.width), within(y, this.board?.height)];
  }

  covers(x: number, y: number, margin = 0): boolean {
    const { left, top, width, height } = this.area;
    return (
      x >= left - margin &&
      x < left + width + margin &&
      y >= top - margin &&
      y < top + height + margin
    );
  }

  /** The bottom left and top right squares in view. */
  corners(): [Square, Square] {
    const { left, top, width, height } = this.area;
    const low = this.squareAt(left, top + height);
    const high = this.squareAt(left + width, top);
    return this.board ? [this.confine(low), this.confine(high)] : [low, high];
  }

  /** Zoomed by a factor about a point, then dragged by some pixels. */
  moved(factor: number, [aboutX, aboutY]: Point, dx = 0, dy = 0): Viewport {
    const { box, board, camera } = this;
    const zoomed = new Viewport(box, board, { ...camera, span: camera.span / factor });
    const x = aboutX - box.left - box.width / 2;
    const y = aboutY - box.top - box.height / 2;
    const offset: [number, number] = [
      camera.offset[0] + x / this.cell.width - (x + dx) / zoomed.cell.width,
      camera.offset[1] - y / this.cell.height + (y + dy) / zoomed.cell.height,
    ];
    return new Viewport(box, board, { anchor: camera.anchor, offset, span: zoomed.camera.span });
  }
}
