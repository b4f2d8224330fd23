// The left board of a `table`: the faulty search square by square, and then the table itself.

import { squareAt } from "../../board/squares.js";
import { type Mark, withSquares } from "../../picture/marks.js";
import type { PaintContext } from "../../picture/paint.js";
import { type Shape, squareAround } from "../../picture/shapes.js";
import { SMALLEST_TILE } from "../../picture/squares.js";
import { clamp } from "../../picture/viewport.js";
import type { Context } from "../context.js";
import type { Traced } from "../traced.js";
import { type MarksAt, turnsThen } from "../turns.js";
import { counted, type Reading } from "./reading.js";

export interface Comparison {
  reading: Reading;
  /** Absent where no slip fits. */
  theirs: Traced | undefined;
  right: Traced;
  answer: number;
  depth: number;
  pointer: Mark[];
}

/** A border around each square whose number is not the right one. */
function borders({ view, theme }: PaintContext, numbers: Int32Array, right: Int32Array): Shape[] {
  if (view.scale < SMALLEST_TILE || !view.board) return [];
  const shapes = [] as Shape[];
  const lineWidth = clamp(view.scale * 0.09, 2, 5);
  for (const [index, number] of numbers.entries()) {
    if (number < 0 || number === right[index]) continue;
    const point = view.point(squareAt(index, view.board.width));
    if (!view.covers(...point, view.scale)) continue;
    shapes.push({
      ...squareAround(point, view.scale * 0.94 - lineWidth, view.scale * 0.1),
      stroke: theme.fire,
      lineWidth,
    });
  }
  return shapes;
}

/** It has no pieces, which would hide the numbers under them. */
export function theirMarks(context: Context, findings: Comparison): MarksAt {
  const { reading, theirs, answer, depth, pointer } = findings;
  const { diagnosis, origin } = reading;
  const { width, height } = context.layout;
  const table: Mark = {
    kind: "squares",
    moment: {
      tiles: (lens) => diagnosis.tiles(lens),
      field: (lens) => diagnosis.field(lens),
    },
    depth,
    number: (square) => reading.got(square) ?? "–",
  };
  if (!theirs) return () => [table, ...pointer];

  const { indices, moves, added } = theirs.trace.entries(0);
  const right = findings.right.trace.distances(0);
  let last: { step: number; numbers: Int32Array } | undefined;
  /** A square that is queued again gets its new number. */
  function numbersAt(step: number): Int32Array {
    if (last?.step === step) return last.numbers;
    const numbers = new Int32Array(width * height).fill(-1);
    for (let index = 0; (added[index] ?? answer) <= step; index++)
      numbers[indices[index] ?? 0] = moves[index] ?? 0;
    last = { step, numbers };
    return numbers;
  }

  const ended: Mark = { kind: "squares", moment: theirs.moment(answer, false), depth };
  // The lines of a horse's moves would show the right search's legs.
  const { problem } = context.setup;
  const showsParents = "piece" in problem && problem.piece === "horse";
  const search = turnsThen({ ...context, showsParents }, theirs, answer, () => [ended]);
  return (step, blend) => {
    if (step >= answer) return [table, ...pointer];
    return withSquares(search(step, blend), {
      number: ([x, y]) => counted(numbersAt(step)[y * width + x], origin),
      coat: (paint) => borders(paint, numbersAt(step), right),
    });
  };
}
