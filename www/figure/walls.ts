// The `walls` attribute, as `docs/formats.md` specifies it.

import type { Grid } from "../generated/knightwave.js";
import { parseSquare, type Reader } from "./reader.js";

const MAX_SEED = 2 ** 32 - 1;

/** A generator fills a board of any size. */
export const isGenerated = (walls = ""): boolean => /^\s*(maze|scatter):/.test(walls);

export function buildWalls(grid: Grid, walls: string, reader: Reader): void {
  for (const term of walls.split(/[\s;]+/).filter(Boolean)) {
    const [, percent, seed] = /^(?:maze|scatter:(\d\d?)):(\d+)$/.exec(term) ?? [];
    if (/^(runs|bits):/.test(term)) grid.unpack(term);
    else if (seed && Number(seed) <= MAX_SEED) {
      if (percent) grid.scatter(Number(percent), Number(seed));
      else grid.maze(Number(seed));
    } else {
      const corners = term.split(/[-–]/).map(parseSquare);
      if (corners.length > 2 || corners.includes(undefined))
        reader.refuse("walls", term, reader.words.errors.walls);
      grid.fill(corners[0], corners.at(-1));
    }
  }
}
