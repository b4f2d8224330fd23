// Between a diagram's nodes and CSS pixels, as it lies flat, hangs in rows, or is on its way.

import { type Camera, sameSquare } from "../../board/squares.js";
import type { Position } from "../../settings/edges.js";
import type { Square } from "../../types.js";
import { type Course, during, eased } from "../motion.js";
import type { Diagram, Line } from "../nodes.js";
import { type Box, clamp, distance, lerp, type Point, Viewport } from "../viewport.js";
import { type Bend, bendsOf, bowed } from "./bends.js";
import { type Flat, layFlat } from "./flat.js";
import { layRows, type Rows } from "./rows.js";
import { awayFrom, HALF_HEIGHT, largestFont, SEAT, type Spots, stretchOf } from "./sizes.js";

/** The camera takes the box for a board of this many columns. */
const COLUMNS = 40;
/** The share of a lift in which a board gives way to its nodes, before they move. */
export const BOARD_FADES = 0.4;
/** The share by which the last row sets out after the first. */
const LAST_ROW_LAGS = 0.25;
/** How far from a small node a finger may land. */
const REACH = 16;

/** All that does not change while a diagram stays in one box. Each part is made when first needed. */
class Fitting {
  readonly stretches: number[];
  #flat: Flat | undefined;
  #rows: Rows | undefined;
  readonly #bends = new WeakMap<Spots, Bend[]>();

  constructor(
    readonly diagram: Diagram,
    readonly box: Box,
  ) {
    this.stretches = diagram.nodes.map(({ name }) => stretchOf(name));
  }

  /** `board` is the view of the squares that a board's nodes lie on. */
  flat(board: Viewport): Flat {
    const { diagram, stretches, box } = this;
    this.#flat ??= diagram.sketch
      ? layFlat(diagram, stretches, box)
      : {
          points: diagram.nodes.map(({ square }) => board.point(square)),
          font: Math.min(
            largestFont(box),
            (board.scale * 0.3) / (HALF_HEIGHT + Math.max(...stretches)),
          ),
          field: box,
        };
    return this.#flat;
  }

  get rows(): Rows {
    this.#rows ??= layRows(this.diagram, this.stretches, this.box);
    return this.#rows;
  }

  bends(spots: Spots): Bend[] {
    const bends =
      this.#bends.get(spots) ??
      bendsOf(this.diagram.lines, spots, this.stretches, spots === this.#rows);
    this.#bends.set(spots, bends);
    return bends;
  }
}

const fittings = new WeakMap<Diagram, Map<string, Fitting>>();
/** A strip shows one diagram in many boxes. */
const MOST_KEPT = 48;

function fittingOf(diagram: Diagram, box: Box): Fitting {
  const known = fittings.get(diagram) ?? new Map<string, Fitting>();
  const key = JSON.stringify(box);
  const fitting = known.get(key) ?? new Fitting(diagram, box);
  if (known.size > MOST_KEPT) known.clear();
  fittings.set(diagram, known.set(key, fitting));
  return fitting;
}

export class DiagramView extends Viewport {
  /** In pixels, as all below. */
  readonly font: number;
  readonly points: Point[];
  readonly #fitting: Fitting;
  readonly #ends: [flat: Spots, lifted: Spots];
  /** How far the nodes have moved, taken together. */
  readonly lifted: number;

  /** `lift` runs from 0 to 1. `flat` is the view that the pane has without a diagram. */
  constructor(
    readonly diagram: Diagram,
    readonly flat: Viewport,
    readonly lift: number,
    camera?: Camera,
  ) {
    const { box } = flat;
    super(box, { width: COLUMNS, height: (COLUMNS * box.height) / box.width }, camera);
    const fitting = fittingOf(diagram, box);
    const start = diagram.sketch ? 0 : BOARD_FADES;
    this.lifted = eased(during(lift, start, 1));
    const from = lift < 1 ? fitting.flat(flat) : fitting.rows;
    const to = lift > 0 ? fitting.rows : from;
    this.#fitting = fitting;
    this.#ends = [from, to];

    this.points = diagram.nodes.map(({ row }, node) => {
      const lag = (LAST_ROW_LAGS * row) / diagram.rows.length;
      const share = eased(during(lift, start + lag, 1 - LAST_ROW_LAGS + lag));
      const [fromX, fromY] = from.points[node] as Point;
      const [toX, toY] = to.points[node] as Point;
      return this.seen([lerp(fromX, toX, share), lerp(fromY, toY, share)]);
    });
    const font = lerp(from.font, to.font, this.lifted);
    this.font = Math.min(font * this.zoom, largestFont(box));
    // The marks that were made for squares take a node for one of this size.
    this.scale = this.font * 2.6;
    this.seatRadius = clamp(this.font * 0.72, 6, 30);
  }

  get zoom(): number {
    return (this.cell.width * COLUMNS) / this.box.width;
  }

  get rows(): Rows {
    return this.#fitting.rows;
  }

  /** Where the camera shows a point of the box. */
  seen([x, y]: Point): Point {
    const { left, top, width, height } = this.box;
    const unit = width / COLUMNS;
    return [this.x((x - left) / unit - 0.5), this.y((top + height - y) / unit - 0.5)];
  }

  /** A square may hang in two trees, and then this is its first node. It is -1 for none. */
  nodeOf(square: Square): number {
    return this.diagram.nodes.findIndex((node) => sameSquare(node.square, square));
  }

  stretchOf(node: number): number {
    return (this.#fitting.stretches[node] ?? 0) * this.font;
  }

  /** From a node's outline to a point. Inside it, that is negative. */
  gap(node: number, point: Point): number {
    return (
      awayFrom(this.points[node] as Point, this.stretchOf(node), point) - HALF_HEIGHT * this.font
    );
  }

  bendOf(line: number): Bend {
    const [from, to] = this.#ends.map((spots) => this.#fitting.bends(spots)[line]) as [Bend, Bend];
    const { lifted } = this;
    return { bow: lerp(from.bow, to.bow, lifted), share: lerp(from.share, to.share, lifted) };
  }

  courseOf(line: number): Course {
    const { from, to } = this.diagram.lines[line] as Line;
    const bow = this.bendOf(line).bow * this.font;
    return bowed(this.points[from] as Point, this.points[to] as Point, bow);
  }

  /** Every node's position, with one of them moved by some pixels. Only a flat graph has any. */
  positionsWith(moved: Square, dx: number, dy: number): Position[] {
    const { points, field } = this.#fitting.flat(this.flat);
    const percent = (share: number) => Math.round(clamp(share, 0, 1) * 1000) / 10;
    return this.diagram.nodes.map(({ square }, node) => {
      const [x, y] = points[node] as Point;
      const pull = sameSquare(square, moved) ? 1 / this.zoom : 0;
      return [
        square,
        percent((x + dx * pull - field.left) / field.width),
        percent((y + dy * pull - field.top) / field.height),
      ];
    });
  }

  /** A square that is no node lies far out of view, and so does whatever marks it. */
  override point(square: Square): Point {
    return this.points[this.nodeOf(square)] ?? [-1e4, -1e4];
  }

  override stretch(square: Square): number {
    return this.stretchOf(this.nodeOf(square));
  }

  /** On the node's shoulder, which leaves its name free. */
  override seat(square: Square): Point {
    const [x, y] = this.point(square);
    return [x - this.stretch(square) - SEAT * this.font, y - SEAT * this.font];
  }

  override rim(square: Square, toward: Point): number {
    const centre = this.point(square);
    const level = Math.abs(toward[0] - centre[0]) / (distance(centre, toward) || 1);
    return this.font * (HALF_HEIGHT + 0.2) + this.stretch(square) * level ** 4;
  }

  override squareAt(x: number, y: number): Square {
    const gaps = this.points.map((_, node) => this.gap(node, [x, y]));
    return this.diagram.nodes[gaps.indexOf(Math.min(...gaps))]?.square ?? [0, 0];
  }

  override squareUnder(point: Point): Square | undefined {
    const reach = Math.max(3, REACH - this.font);
    const isNear = this.points.some((_, node) => this.gap(node, point) < reach);
    return isNear && this.covers(...point) ? this.squareAt(...point) : undefined;
  }

  /** Any node may be in view. */
  override corners(): [Square, Square] {
    return [
      [0, 0],
      [Infinity, Infinity],
    ];
  }

  override confine(square: Square): Square {
    return square;
  }

  /** Left and right go through all nodes in turn, so that keys reach each one. */
  override beside(square: Square, [dx, dy]: Square): Square {
    const { nodes } = this.diagram;
    const here = this.point(square);
    const pointOf = (node: number) => this.points[node] as Point;
    const rowOf = (node: number) => (this.lift ? (nodes[node]?.row ?? 0) : 0);
    const own = this.nodeOf(square);
    const all = nodes
      .map((_, node) => node)
      .filter((node) => this.nodeOf(nodes[node]?.square ?? square) === node);
    let next: number | undefined;
    if (dx) {
      all.sort((a, b) => rowOf(a) - rowOf(b) || pointOf(a)[0] - pointOf(b)[0]);
      next = all[all.indexOf(own) + Math.sign(dx)];
    } else {
      const ahead = all.filter(
        (node) => (here[1] - pointOf(node)[1]) * dy > this.font * Math.abs(dy),
      );
      [next] = ahead.sort((a, b) => distance(here, pointOf(a)) - distance(here, pointOf(b)));
    }
    return nodes[next ?? own]?.square ?? square;
  }

  override lookingAt(square: Square): Camera {
    const { left, top, width, height } = this.box;
    const [x, y] = this.point(square);
    return this.moved(1, [x, y], left + width / 2 - x, top + height / 2 - y).camera;
  }
}
