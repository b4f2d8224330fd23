// Where no exit is named, every open square of the border is one.

import type { Board } from "../../generated/engine.js";
import type { MarkOf } from "../../picture/marks.js";
import type { Square } from "../../types.js";

/** A line along the board's edge beside each run of open squares. */
export function doors(board: Board): MarkOf<"lines"> {
  const width = board.width();
  const height = board.height();
  const ends: MarkOf<"lines">["ends"] = [];
  const edge = (length: number, at: (along: number, outward: number) => Square) => {
    let start = 0;
    for (let along = 0; along <= length; along++) {
      if (along < length && board.isOpen(...at(along, 0))) continue;
      if (along > start) ends.push([at(start - 0.42, 0.5), at(along - 0.58, 0.5)]);
      start = along + 1;
    }
  };
  edge(width, (x, outward) => [x, -outward]);
  edge(width, (x, outward) => [x, height - 1 + outward]);
  edge(height, (y, outward) => [-outward, y]);
  edge(height, (y, outward) => [width - 1 + outward, y]);
  return { kind: "lines", ends, ink: "meeting" };
}
