// A grid as the wasm has read it, in the terms of the settings.

import type { Drawing } from "../generated/engine.js";
import { type DrawnGrid, ROLES } from "../settings/scenes.js";
import type { Attributes, Settings } from "../settings/schema.js";
import { parsePiece } from "../settings/syntax.js";
import { packedWalls } from "../settings/walls.js";

export function gridOf({ width, height, pieces, walls, mud, scene, piece }: Drawing): DrawnGrid {
  return {
    size: { width, height },
    squares: Object.fromEntries(Object.entries(pieces).filter(([, squares]) => squares.length)),
    walls: packedWalls(walls),
    mud: packedWalls(mud),
    scene,
    piece: piece ? parsePiece(piece) : undefined,
  };
}

/** For the console: what a grid's author may take for granted, and the attribute that settles it. */
export function assumptions(given: Attributes, { piece, search }: Settings): string[] {
  const notes: string[] = [];
  if (search && !given.piece && !given.moves) {
    notes.push(
      piece === "knight"
        ? 'The piece is a knight, as in any grid that has an N, or nothing but . # K S T. piece="0,1" gives four neighbours.'
        : `The piece is "${piece}", as the grid suggests. piece="knight" gives a knight.`,
    );
  }
  const paired = ROLES.find((name) => given[name]?.includes(","));
  if (paired && !given.axes) {
    notes.push(
      `${paired}="${given[paired]}" is x,y from the bottom left. axes="row-col" counts rows and columns from the top left.`,
    );
  }
  return notes;
}
