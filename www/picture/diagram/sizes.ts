// How large a node is. All is in ems of its name's font, which is chosen to fit.

import { type Box, clamp, type Point } from "../viewport.js";

export const HALF_HEIGHT = 1.05;
/** How far left and above a node's round end a piece sits. */
export const SEAT = 1.2;
/** A projector gets larger nodes than a post. */
export const largestFont = ({ width, height }: Box): number =>
  clamp(Math.min(width / 38, height / 19), 19, 44);
/** Under this size a node is a dot, until one zooms in. */
export const SMALLEST_FONT = 7.5;
const LONGEST_SHOWN = 24;

/** A long name is cut short. Pointing at its node gives all of it. */
export function shownName(name: string): string {
  const all = name.length > LONGEST_SHOWN ? [...name] : [];
  return all.length > LONGEST_SHOWN ? `${all.slice(0, LONGEST_SHOWN - 1).join("")}…` : name;
}

/** It is estimated and not measured, so that a graph has one shape in any font and in an SVG. */
export function widthOf(text: string): number {
  const widthOfSign = (sign: string) => {
    if (/[\p{M}\p{Cf}]/u.test(sign)) return 0;
    if (/[ ,.:;'!|()ijlrtfI]/.test(sign)) return 0.34;
    if (/[\u1100-\u11ff\u2600-\u27bf\u2e80-\u{10ffff}]/u.test(sign)) return 1.05;
    return /[\p{Lu}mw]/u.test(sign) ? 0.74 : 0.61;
  };
  return [...text].reduce((width, sign) => width + widthOfSign(sign), 0);
}

/** How far a node's round ends lie from its centre. A short name makes a circle. */
export const stretchOf = (name: string): number =>
  Math.max(0, widthOf(shownName(name)) / 2 + 0.42 - HALF_HEIGHT);

/** From a point to the line that joins the centres of a node's round ends, in pixels. */
export const awayFrom = (centre: Point, stretch: number, [x, y]: Point): number =>
  Math.hypot(Math.max(0, Math.abs(x - centre[0]) - stretch), y - centre[1]);

/** The nodes' centres in a box, and the size of their names. */
export interface Spots {
  points: Point[];
  font: number;
}

/** From the largest down, in steps that one hardly sees. */
export const fontsFor = (box: Box): number[] =>
  Array.from({ length: 56 }, (_, step) => largestFont(box) * 0.94 ** step);
