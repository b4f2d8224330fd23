// Asks the wasm what one square shows, through a lens one square wide.

import type { Painter } from "../draw/squares.js";
import type { Pair } from "../engine/records.js";
import type { Run } from "../generated/knightwave.js";
import type { Square } from "../types.js";

const MEETING = 2;

export interface Look {
  /** The number that each side has written here. */
  distances: Pair<number | undefined>;
  meeting: boolean;
}

export function lookAt(paint: Painter, step: number, square: Square): Look {
  const values = paint(step, Float64Array.of(...square, 1, 1, 1, 0, 0, 0, 0, 0, 0));
  const [kind, first = -1, , second = -1] = values ?? [];
  const known = (distance: number) => (distance < 0 ? undefined : distance);
  return { distances: [known(first), known(second)], meeting: kind === MEETING };
}

export const roundPainter =
  (run: Run, exact: boolean): Painter =>
  (round, lens, field) =>
    run.show(round, exact, lens, field);
