// What a renderer draws: plain data, in CSS pixels.

import type { Size } from "../board/squares.js";
import type { Field } from "../generated/engine.js";
import type { Box, Point } from "./viewport.js";

/** Lines have round ends and joins. */
export interface Paint {
  fill?: number | undefined;
  stroke?: number | undefined;
  lineWidth?: number;
  dash?: number[] | undefined;
  opacity?: number | undefined;
}

export type Segment =
  | ["move" | "line", ...Point]
  /** A quadratic curve, by its control point. */
  | ["curve", ...Point, ...Point]
  /** A rectangle of its own, by its top left corner. */
  | ["box", ...Point, width: number, height: number];

export type Outline =
  | ({ kind: "rect"; radius?: number } & Box)
  | { kind: "circle"; x: number; y: number; radius: number }
  /** Segments, or the data of an SVG path. */
  | { kind: "path"; path: Segment[] | string }
  /** A box with holes in it. */
  | { kind: "cutout"; box: Box; holes: Outline[] };

export interface Font {
  family: string;
  size: number;
  weight: number;
}

/** `y` is its baseline. A stroke lies under the fill, as a backing. */
export interface Text extends Paint {
  kind: "text";
  text: string;
  x: number;
  y: number;
  font: Font;
  align?: "left" | "right";
  maxWidth?: number;
}

export interface Group {
  kind: "group";
  shapes: Shape[];
  clip?: Outline | undefined;
  /** It fades each shape on its own, not the group as one. */
  opacity?: number | undefined;
  /** Set where its shapes are the words of one line of text: that line's position. */
  line?: Pick<Text, "x" | "align">;
  /** Moves the origin, then scales. */
  transform?: [...Point, scale: number];
}

/** A grid of RGBA pixels, stretched over a box. */
export interface Bitmap {
  kind: "bitmap";
  box: Box;
  grid: Size;
  smooth: boolean;
  /** Paints it in a canvas's top left corner. */
  put(context: Parameters<Field["putOn"]>[0]): void;
  pixels(): Uint8ClampedArray;
}

export type Shape =
  | (Outline & Paint & { shadow?: { blur: number; drop: number } | undefined })
  | Text
  | Group
  | Bitmap;

/** What shapes must know of their renderer. */
export interface Device {
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  measure(text: string, font: Font): number;
}

/** How far the baseline lies under the middle of a digit, in ems. */
export const BASELINE_DROP = 0.36;

export const straight = (from: Point, to: Point): Segment[] => [
  ["move", ...from],
  ["line", ...to],
];

export const circle = ([x, y]: Point, radius: number): Outline => ({
  kind: "circle",
  x,
  y,
  radius,
});

export const squareAround = ([x, y]: Point, size: number, radius = 0): Outline => ({
  kind: "rect",
  left: x - size / 2,
  top: y - size / 2,
  width: size,
  height: size,
  radius,
});
