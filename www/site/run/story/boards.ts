// States that are squares. Whatever else a state holds picks one of several boards, its sheet.

import type { Layout } from "../../../board/axes.js";
import { listedRoute, squareAt } from "../../../board/squares.js";
import type { Moment } from "../../../engine/moment.js";
import type { BoardSummary, Finding } from "../../../generated/review/engine.js";
import type { Mark, Pane } from "../../../picture/marks.js";
import { clamp, distance } from "../../../picture/viewport.js";
import { type Annotation, EVERY_STEP } from "../../../settings/marks.js";
import type { Square } from "../../../types.js";
import type { Played } from "./played.js";
import type { Scenery } from "./scenery.js";

const SHEETS_IN_VIEW = 6;
/** How far past the middle of an edge square the mark for one beyond it stands. */
const ON_THE_EDGE = 0.7;

const MOST_COUNTED_SQUARES = 1000;
const SIGNS: Partial<Record<Finding["kind"], "missed" | "blocked">> = {
  missed: "missed",
  "into-wall": "blocked",
};

export class Boards implements Scenery {
  readonly layout: Layout;
  readonly #area: number;
  readonly #depth: number;
  readonly #route: number[];
  readonly #stopsShort: boolean;

  /** `pieces` stand on the first sheet. */
  constructor(
    readonly played: Played,
    readonly board: BoardSummary,
    readonly pieces: Mark[],
  ) {
    this.layout = { width: board.width, height: board.height, axes: board.axes };
    this.#area = board.width * board.height;
    this.#depth = played.entries.moves.reduce((most, moves) => Math.max(most, moves), 0);
    this.#route = played.route;
    this.#stopsShort = played.stopsShort;
  }

  #sheetOf(node: number): number {
    return Math.floor(node / this.#area);
  }

  #squareOf(node: number): Square {
    const { width, height } = this.board;
    if (this.#sheetOf(node) < this.board.sheets.length) return squareAt(node % this.#area, width);
    const [x, y] = this.played.review.offBoard(node) ?? [0, 0];
    const near = (at: number, size: number) => clamp(at, -ON_THE_EDGE, size - 1 + ON_THE_EDGE);
    return [near(x, width), near(y, height)];
  }

  /** A state that is off the board shows on every sheet. */
  #isOn(sheet: number, node: number): boolean {
    return this.#sheetOf(node) === sheet || this.#sheetOf(node) >= this.board.sheets.length;
  }

  entriesAt([x, y]: Square): number[] {
    const index = y * this.board.width + x;
    return this.board.sheets.flatMap((_, at) => this.played.entriesOf(at * this.#area + index));
  }

  squaresOf(way: number[]): Square[] {
    return way.map((entry) => this.#squareOf(this.played.entries.indices[entry] ?? 0));
  }

  panes(step: number, blend: number, pointed: number | undefined): Pane[] {
    const { sheets } = this.board;
    const { played } = this;
    const focus = step > played.turns ? this.#route.at(-1) : played.takenOn(step);
    const current = Math.min(this.#sheetOf(played.entries.indices[focus ?? 0] ?? 0), sheets.length);
    const count = Math.min(sheets.length, SHEETS_IN_VIEW);
    const first = Math.min(current - (current % count), sheets.length - count);
    return sheets.slice(first, first + count).map((title, place) => {
      const marks = this.#marks(first + place, step, blend);
      if (pointed !== undefined && this.#isOn(first + place, pointed))
        marks.push({ kind: "ring", square: this.#squareOf(pointed), ink: "ink", grown: 1 });
      return { marks, title: sheets.length > 1 ? title : undefined };
    });
  }

  #marks(sheet: number, step: number, blend: number): Mark[] {
    const { review, turns, findings } = this.played;
    const turn = Math.min(step, turns);
    const moment: Moment = {
      tiles: (lens) => review.tiles(turn, sheet, lens),
      field: (lens) => review.field(turn, sheet, lens),
    };
    const faults = findings.filter(({ turn, nodes: [node] }) => {
      return turn <= step && node !== undefined && this.#isOn(sheet, node);
    });
    const pieces = this.pieces.filter((mark) => !sheet || ("side" in mark && mark.side === 1));
    return [
      { kind: "squares", moment, depth: this.#depth },
      ...(step > turns ? this.#ending(sheet, blend) : this.#turn(sheet, step, blend)),
      ...faults.flatMap((finding) => this.#fault(finding, step)),
      ...this.#copies(sheet, turn),
      ...pieces,
    ];
  }

  /** How often each square has been added, where that is a finding. */
  #copies(sheet: number, turn: number): Mark[] {
    const { findings, entries } = this.played;
    const isTold = findings.some(({ kind }) => kind === "requeued");
    if (!isTold || this.#area > MOST_COUNTED_SQUARES) return [];
    const counts = new Uint32Array(this.#area);
    for (const index of counts.keys()) {
      const own = this.played.entriesOf(sheet * this.#area + index);
      counts[index] = own.findLastIndex((entry) => (entries.added[entry] ?? 0) <= turn) + 1;
    }
    return [{ kind: "copies", counts }];
  }

  #turn(sheet: number, step: number, grown: number): Mark[] {
    const { node, added } = this.played.review.turn(step);
    if (node === undefined) return [];
    const from = this.#squareOf(node);
    const fresh = added.filter((to) => this.#isOn(sheet, to)).map((to) => this.#squareOf(to));
    const isHere = this.#isOn(sheet, node);
    // Between neighbours there is no room for a line.
    const far = fresh.filter((to) => distance(from, to) > 1.5);
    const lines = far.map(
      (to): Mark => ({ kind: "move", from, to, ink: 0, faint: !isHere, grown }),
    );
    const outline: Mark[] = isHere ? [{ kind: "outline", square: from, bold: true }] : [];
    const badges = fresh.map(
      (square): Mark => ({ kind: "badge", square, sign: "new", ink: 0, grown }),
    );
    return [...lines, ...outline, ...badges];
  }

  /** The parts of the route that lie on a sheet. */
  #ending(sheet: number, grown: number): Mark[] {
    const { indices } = this.played.entries;
    const parts: number[][] = [[]];
    for (const entry of this.#route) {
      if (this.#isOn(sheet, indices[entry] ?? 0)) parts.at(-1)?.push(entry);
      else if (parts.at(-1)?.length) parts.push([]);
    }
    const last = parts.at(-1);
    const beyond = this.#stopsShort && last?.length ? this.board.targets : [];
    const squaresOf = (part: number[]) => [
      ...this.squaresOf(part),
      ...(part === last ? beyond : []),
    ];
    const marks = parts
      .filter((part) => squaresOf(part).length > 1)
      .map((part): Mark => {
        const label = (move: number) => this.played.movesOf(part[0] ?? 0) + move;
        return { kind: "route", route: listedRoute(squaresOf(part)), side: 0, grown, label };
      });
    const square = squaresOf(last ?? []).at(-1);
    const value = this.played.summary.reachedIn ?? 0;
    if (square) marks.push({ kind: "answer", square, value, grown });
    return marks;
  }

  /** A finding's square stays marked. On its own step, the other square that it names is too. */
  #fault({ kind, turn, nodes }: Finding, step: number): Mark[] {
    const [square, other] = nodes.map((node) => this.#squareOf(node)) as [Square, Square?];
    if (kind === "answer") return [];
    if (kind === "off-board") {
      const label = this.played.name(nodes[0] ?? 0);
      const ring: Annotation = {
        shape: "ring",
        squares: [square],
        tone: "meeting",
        label,
        steps: EVERY_STEP,
      };
      return [{ kind: "annotations", all: [ring] }];
    }
    const marks: Mark[] = [{ kind: "choice", square, sign: SIGNS[kind] ?? "chosen", ink: "alarm" }];
    if (other && turn === step && kind === "missed")
      marks.unshift({ kind: "move", from: other, to: square, ink: "alarm", faint: true, grown: 1 });
    else if (other && turn === step)
      marks.push({ kind: "ring", square: other, ink: "alarm", grown: 1 });
    return marks;
  }
}
