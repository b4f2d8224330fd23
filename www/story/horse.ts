// The jumps that a wall on the horse's leg stops.

import type { Searcher } from "../engine/solved.js";
import { type Mark, marksOf } from "../picture/marks.js";
import type { Square } from "../types.js";

/** With more horses than this, the marks would hide the board. */
const MOST_MARKED = 12;

/** A line to the wall, a cross on it, and a dotted line on to where the horse would land. */
export function hobbleMarks(from: Square, leg: Square, to: Square, grown = 1): Mark[] {
  return [
    { kind: "move", from, to: leg, ink: "alarm", faint: false, grown },
    { kind: "move", from: leg, to, ink: "alarm", faint: true, grown },
    { kind: "badge", square: leg, sign: "blocked", ink: "alarm", grown, centred: true },
  ];
}

/** The blocked legs of the horses among some marks, wherever they stand. */
export function hobblesAmong(marks: Mark[], search: Searcher, blend: number): Mark[] {
  const squares = [...marksOf("piece", marks), ...marksOf("crowd", marks)].flatMap((mark) => {
    if (mark.glyph !== "horse") return [];
    if (mark.kind === "crowd") return mark.squares.length > MOST_MARKED ? [] : mark.squares;
    return mark.ghost || (mark.travel && blend < 1) ? [] : [mark.square];
  });
  return squares.flatMap((from) =>
    search.hobbles(0, ...from).flatMap(([leg, to]) => hobbleMarks(from, leg, to)),
  );
}
