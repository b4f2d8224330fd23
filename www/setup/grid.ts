// A grid as the wasm has read it, in the terms of the settings.

import type { Drawing } from "../generated/engine.js";
import type { DrawnGrid } from "../settings/scenes.js";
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
