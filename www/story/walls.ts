// The `walls` attribute, as `docs/formats.md` specifies it.

import type { Board } from "../generated/extended.js";
import { parseSquare, type Reader } from "./reader.js";

const MAX_SEED = 2 ** 32 - 1;

/** A generator fills a board of any size. */
export const isGenerated = (walls = ""): boolean => /^\s*(maze|scatter):/.test(walls);

export function buildWalls(board: Board, walls: string, reader: Reader): void {
  for (const term of walls.split(/[\s;]+/).filter(Boolean)) {
    const [, percent, seed] = /^(?:maze|scatter:(\d\d?)):(\d+)$/.exec(term) ?? [];
    if (/^(runs|bits):/.test(term)) board.unpack(term);
    else if (seed && Number(seed) <= MAX_SEED) {
      if (percent) board.scatter(Number(percent), Number(seed));
      else board.maze(Number(seed));
    } else {
      const corners = term.split(/[-–]/).map(parseSquare);
      const [first, last] = [corners[0], corners.at(-1)];
      if (corners.length > 2 || !first || !last)
        reader.refuse("walls", term, reader.words.errors.walls);
      board.fill(first, last);
    }
  }
}
