// What a scene shows at a step: plain data about squares, with no pixel in it.

import type { Camera, PieceId, Route, SideIndex } from "../board/squares.js";
import type { Moment } from "../engine/moment.js";
import type { Annotation } from "../settings/marks.js";
import type { Leg, Square } from "../types.js";
import type { Searched } from "./nodes.js";
import type { Ink, PaintContext } from "./paint.js";
import type { Shape } from "./shapes.js";
import type { Box, Point } from "./viewport.js";

export type Glyph = "king" | "knight" | "horse" | "leaper" | "runner" | "target" | "fire";

/** `grown`, wherever it appears, runs from 0 to 1 while a step blends in. */
export interface MarkFields {
  /**
   * The squares and their numbers. `depth` is about how many layers the search has, and `number`
   * stands in for a side's distance. A `coat` lies over the squares, and under their numbers.
   */
  squares: {
    moment: Moment;
    depth: number;
    number?: Numbering;
    coat?(context: PaintContext): Shape[];
    /** Where a new square comes from, if that must be a queue's own parent. */
    parent?(square: Square, side: SideIndex): Square | undefined;
    /** How far the new squares have travelled, if that is not as far as the step has come. */
    arrived?: number;
    /** How far the waves have faded, from 0 to 1. */
    faded?: number;
    /** Whether every square that is shown is vivid, and not only the newest. */
    lit?: boolean;
    /** Whether to cross out the squares that both sides have reached. */
    missed?: boolean;
  };
  piece: PieceId & {
    side: SideIndex;
    glyph: Glyph;
    square: Square;
    /** It is on its way from another square. */
    travel?: { from: Square; grown: number; vanishes?: boolean } | undefined;
    /** Marks where a piece that is walking started. */
    ghost?: boolean;
    /** Makes room for another piece on the same square. */
    shared?: boolean;
    /** The pointer holds it here. */
    heldAt?: Point;
    selected?: boolean;
    /** One of many, which keeps within its square. */
    small?: boolean;
  };
  /** Several pieces of one role. `without` is the index of one that has a mark of its own. */
  crowd: { side: SideIndex; glyph: Glyph; role: number; squares: Square[]; without?: number };
  /** Lines that stay with the board, such as its exits. Their ends need not be whole squares. */
  lines: { ends: [from: Square, to: Square][]; ink: Ink };
  /**
   * A `faint` one is a dotted hint, and a `bare` one has no beads. It stops short of the numbers on
   * the square that it `spares`.
   */
  route: {
    route: Route;
    side: SideIndex;
    faint?: boolean;
    bare?: boolean;
    grown?: number;
    spares?: Square;
    /** What a bead says, if not its move. */
    label?(move: number): number | string | undefined;
  };
  /** An arrow on each square of a moment, toward its parent. */
  parents: { moment: Moment; of(side: SideIndex, indices: Uint32Array): Uint32Array };
  /** The start of a way back, as a number of `arrows`. Only the last of them is still growing. */
  trail: { way: Route; arrows: number; grown: number };
  /** How often each square has been queued, by index. */
  copies: { counts: Uint32Array };
  /** One move repeated, with its count. */
  leg: { start: Square; leg: Leg; grown: number };
  ring: { square: Square; ink: Ink; grown: number };
  answer: { square: Square; value: number | string; grown: number };
  outline: { square: Square; bold?: boolean };
  move: { from: Square; to: Square; ink: Ink; faint: boolean; grown: number };
  badge: { square: Square; sign: Sign; ink: Ink; grown: number; centred?: boolean };
  /** A student's mark on a square, or a square that they left out. */
  choice: { square: Square; sign: "right" | "blocked" | "missed" | "chosen"; ink: Ink };
  /** An author's marks. They lie over everything else. */
  annotations: { all: Annotation[] };
  /** Veils the board, but for some squares. */
  spotlight: { squares: Square[] };
}

export type Numbering = (square: Square, side: SideIndex) => number | string | undefined;

export type Sign = "new" | "seen" | "blocked" | "right" | "missed";

export type MarkOf<Kind extends keyof MarkFields> = { kind: Kind } & MarkFields[Kind];
export type Mark = { [Kind in keyof MarkFields]: MarkOf<Kind> }[keyof MarkFields];

export const marksOf = <Kind extends keyof MarkFields>(kind: Kind, marks: Mark[]): MarkOf<Kind>[] =>
  marks.filter((mark) => mark.kind === kind) as Mark[] & MarkOf<Kind>[];

/** The same marks, with changes to how the squares are drawn. */
export const withSquares = (marks: Mark[], changes: Partial<MarkFields["squares"]>): Mark[] =>
  marks.map((mark) => (mark.kind === "squares" ? { ...mark, ...changes } : mark));

/** What is on the board before any search. */
export const fixtures = (marks: Mark[]): Mark[] =>
  marks.filter(({ kind }) => kind === "piece" || kind === "crowd" || kind === "lines");

/** One board on screen. */
export interface Pane {
  /** In drawing order, except that pieces go on top. */
  marks: Mark[];
  title?: string | undefined;
  /** Its squares as nodes. A graph always has them, and a board where it has a tree. */
  searched?: Searched | undefined;
  /** Where the story puts the camera, unless the user has moved it. */
  camera?(box: Box): Camera;
}
