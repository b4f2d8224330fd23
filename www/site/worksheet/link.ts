// A set of worksheets as a link: a problem, how many variants of it, and their seed.

import type { Size } from "../../board/squares.js";
import { writeFragment } from "../../settings/link.js";
import { type Attributes, PROBLEM, pick } from "../../settings/schema.js";

export const MOST_VARIANTS = 40;
/** A larger board's squares are too small to write in. */
export const MOST_SQUARES = 400;
export const LONGEST_SIDE = 26;

export const isSmall = ({ width, height }: Size): boolean =>
  width * height <= MOST_SQUARES && Math.max(width, height) <= LONGEST_SIDE;

/** Which variants of a problem are drawn. */
export interface Draw {
  count: number;
  seed: number;
  /** Whether answers that are far from the rest are turned down. Printed sets may have been without. */
  even: boolean;
}

export const USUAL_DRAW: Draw = { count: 12, seed: 1, even: true };

export function worksheetLink(state: Attributes, { count, seed, even } = USUAL_DRAW): string {
  const set = { count: String(count), seed: String(seed), even: even ? "1" : undefined };
  return `worksheet.html#${writeFragment({ ...set, ...pick(state, ["lang", ...PROBLEM]) })}`;
}
