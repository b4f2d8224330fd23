// How things move between two squares: a step slides, and a leap is an arc.

import type { Square } from "../types.js";
import type { Segment } from "./shapes.js";
import { clamp, distance, lerp, type Point, type Viewport } from "./viewport.js";

/** How far an arc's control point lies off its chord, as a share of the chord. */
const BEND = 0.26;
/** Or in squares, for a long leap. */
const LARGEST_BEND = 1.6;

/** It starts and stops gently. */
export const eased = (share: number): number => share * share * (3 - 2 * share);

/** From 0 to 1 while a share runs from `start` to `end`. */
export const during = (share: number, start: number, end: number): number =>
  clamp((share - start) / (end - start), 0, 1);

/** A quadratic curve. */
export type Course = [from: Point, control: Point, to: Point];

export const isLeap = (from: Square, to: Square): boolean =>
  Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) > 1;

/** An arc bends as a knight's L does, with its long leg first. One with no such corner bends upwards. */
export function courseOf(view: Viewport, from: Square, to: Square): Course {
  const start = view.point(from);
  const end = view.point(to);
  const dx = end[0] - start[0];
  const dy = end[1] - start[1];
  const corner = Math.sign(dx * dy * (Math.abs(to[0] - from[0]) - Math.abs(to[1] - from[1])));
  const size = Math.min(BEND, (LARGEST_BEND * view.scale) / distance(start, end));
  const bend = isLeap(from, to) ? size * (corner || Math.sign(dx) || 1) : 0;
  return [start, [start[0] + dx / 2 + dy * bend, start[1] + dy / 2 - dx * bend], end];
}

const between = (from: Point, to: Point, share: number): Point => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
];

/** With one share twice, a point of the course. With two, the control point of the part between them. */
const blossom = ([from, control, to]: Course, first: number, second: number): Point =>
  between(between(from, control, first), between(control, to, first), second);

export const pointOn = (course: Course, share: number): Point => blossom(course, share, share);

export const partOf = (course: Course, start: number, end: number): Segment[] => [
  ["move", ...pointOn(course, start)],
  ["curve", ...blossom(course, start, end), ...pointOn(course, end)],
];
