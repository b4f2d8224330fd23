// A set of worksheets as a link: a problem, how many variants of it, and their seed.

import type { Size } from "../../board/squares.js";
import { writeFragment } from "../../settings/link.js";
import { type Attributes, PROBLEM, pick } from "../../settings/schema.js";

export const MOST_VARIANTS = 40;
export const USUAL_VARIANTS = 12;
/** A larger board's squares are too small to write in. */
export const MOST_SQUARES = 400;
export const LONGEST_SIDE = 26;

export const isSmall = ({ width, height }: Size): boolean =>
  width * height <= MOST_SQUARES && Math.max(width, height) <= LONGEST_SIDE;

export function worksheetLink(state: Attributes, count = USUAL_VARIANTS, seed = 1): string {
  const set = { count: String(count), seed: String(seed) };
  return `worksheet.html#${writeFragment({ ...set, ...pick(state, ["lang", ...PROBLEM]) })}`;
}
