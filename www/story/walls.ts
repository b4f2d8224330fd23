// The `walls` attribute, as `docs/formats.md` specifies it.

import type { AttributeName } from "../attributes.js";
import type { Board } from "../generated/engine.js";
import { parseSquare, type Reader } from "./reader.js";

export const MAX_SEED = 2 ** 32 - 1;

/** The squares that one attribute's rectangles may cover in all: 16 of the largest board. */
const MOST_COVERED = 2 ** 28;

/** A generator fills a board of any size. */
export const isGenerated = (walls = ""): boolean => /^\s*(maze|scatter):/.test(walls);

/** Mud is written as walls are, under its own `name`. */
export function buildWalls(
  board: Board,
  walls: string,
  reader: Reader,
  name: AttributeName = "walls",
): void {
  const { errors } = reader.words;
  // A term that replaces the walls makes all work before it needless.
  let work: (() => void)[] = [];
  let covered = 0;
  for (const term of walls.split(/[\s;]+/).filter(Boolean)) {
    const [, percent, seed] = /^(?:maze|scatter:(\d\d?)):(\d+)$/.exec(term) ?? [];
    if (/^(runs|bits):/.test(term)) work = [() => board.unpack(term)];
    else if (seed && Number(seed) <= MAX_SEED) {
      const generate = () =>
        percent ? board.scatter(Number(percent), Number(seed)) : board.maze(Number(seed));
      work = [generate];
    } else {
      const corners = term.split(/[-\u2013]/).map((corner) => parseSquare(corner, reader.layout));
      const [first, last] = [corners[0], corners.at(-1)];
      if (corners.length > 2 || !first || !last) reader.refuse(name, term, errors.walls);
      work.push(() => {
        board.fill(first, last);
        // Walls are laid in tiles of 8×8, so a line costs as much as a band.
        covered += (Math.abs(last[0] - first[0]) + 8) * (Math.abs(last[1] - first[1]) + 8);
        if (covered > MOST_COVERED) throw new Error(errors.tooManyWalls);
      });
    }
  }
  for (const lay of work) lay();
}
