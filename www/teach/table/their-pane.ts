// The left board of a `table`: the faulty search square by square, and then the table itself.

import { squareAt } from "../../engine/squares.js";
import type { Diagnosis } from "../../generated/engine.js";
import type { Frame } from "../../picture/frame.js";
import type { Mark, Pane } from "../../picture/marks.js";
import { type Shape, squareAround } from "../../picture/shapes.js";
import { SMALLEST_TILE } from "../../picture/squares.js";
import { clamp } from "../../picture/viewport.js";
import { turnPane } from "../by-square.js";
import type { Classroom } from "../classroom.js";
import type { Traced } from "../traced.js";

export interface Findings {
  diagnosis: Diagnosis;
  /** Absent where no slip fits. */
  theirs: Traced | undefined;
  right: Traced;
  answer: number;
  depth: number;
  /** Whether their search counts the start as 1. */
  fromOne: boolean;
  pointer: Mark[];
}

/** A frame around each square whose number is not the right one. */
function frames({ view, theme }: Frame, numbers: Int32Array, right: Int32Array): Shape[] {
  if (view.scale < SMALLEST_TILE || !view.board) return [];
  const [shapes, lineWidth] = [[] as Shape[], clamp(view.scale * 0.09, 2, 5)];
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
export function theirPane(room: Classroom, findings: Findings): Pane {
  const { diagnosis, theirs, answer, depth, fromOne, pointer } = findings;
  const { width, height } = room.size;
  const table: Mark = {
    kind: "squares",
    moment: {
      tiles: (lens) => diagnosis.tiles(lens),
      field: (lens) => diagnosis.field(lens),
    },
    depth,
    number: (square) => diagnosis.got(...square) ?? "–",
  };
  if (!theirs) return { marks: () => [table, ...pointer] };

  const { indices, moves, added } = theirs.trace.entries(0);
  const right = findings.right.trace.distances();
  let last: { step: number; numbers: Int32Array } | undefined;
  /** A square that is queued again gets its new number. */
  function numbersAt(step: number): Int32Array {
    if (last?.step === step) return last.numbers;
    const numbers = new Int32Array(width * height).fill(-1);
    for (let place = 0; (added[place] ?? answer) <= step; place++)
      numbers[indices[place] ?? 0] = (moves[place] ?? 0) + Number(fromOne);
    last = { step, numbers };
    return numbers;
  }

  const ended: Mark = { kind: "squares", moment: theirs.moment(answer, false), depth };
  // The lines of a horse's moves would show the right search's legs.
  const lineage = room.reader.piece() === "horse";
  const search = turnPane({ ...room, lineage }, theirs, answer, { marks: () => [ended] }, 0);
  const numbered =
    (step: number) =>
    (mark: Mark): Mark =>
      mark.kind === "squares"
        ? {
            ...mark,
            number: ([x, y]) => numbersAt(step)[y * width + x],
            coat: (frame) => frames(frame, numbersAt(step), right),
          }
        : mark;
  return {
    marks: (step, blend) =>
      step < answer ? search.marks(step, blend).map(numbered(step)) : [table, ...pointer],
  };
}
