// What the wasm says of one square that is large enough to be drawn by itself.

import { SIDES, type SideIndex } from "../board/squares.js";
import type { Moment } from "../engine/moment.js";
import { engine } from "../engine/slot.js";
import type { Lens, Tiles } from "../generated/engine.js";
import type { Square } from "../types.js";
import { squareOfTile } from "./lens.js";
import type { MarkFields } from "./marks.js";

export interface Presence {
  side: SideIndex;
  distance: number;
  colour: number;
  /** Whether it is in the newest layer, or waits in a queue. */
  front: boolean;
  /** Where a square of the front came from. A start has its own square. */
  parent: Square;
}

export interface Tile {
  square: Square;
  wall: boolean;
  meeting: boolean;
  /** One for each side that has reached it. */
  presences: Presence[];
}

const known = new WeakMap<Moment, { lens: string; tiles: Tile[] }>();

/** They are kept, since every frame of a step needs the same. */
export function tilesOf(
  { moment, lit = false }: Pick<MarkFields["squares"], "moment" | "lit">,
  lens: Lens,
): Tile[] {
  const key = JSON.stringify([lens, lit]);
  const kept = known.get(moment);
  const tiles = kept?.lens === key ? kept.tiles : readTiles(moment.tiles(lens), lens, lit);
  known.set(moment, { lens: key, tiles });
  return tiles;
}

function readTiles({ kinds, distances, colours, moves }: Tiles, lens: Lens, lit: boolean): Tile[] {
  const { Wall, Meeting } = engine().TileKind;
  return Array.from(kinds, (kind, index) => {
    const square = squareOfTile(lens, index);
    const presences: Presence[] = [];
    for (const side of SIDES) {
      const at = 2 * index + side;
      const distance = distances[at] ?? -1;
      if (distance < 0) continue;
      const vivid = side ? lens.second : lens.first;
      const colour = lit ? vivid : (colours[at] ?? 0) & 0xffffff;
      const front = colour === vivid;
      const parent: Square = [
        square[0] - (moves[2 * at] ?? 0),
        square[1] - (moves[2 * at + 1] ?? 0),
      ];
      presences.push({ side, distance, colour, front, parent });
    }
    return { square, wall: kind === Wall, meeting: kind === Meeting, presences };
  });
}

export function presenceOf(tile: Tile | undefined, side: SideIndex): Presence | undefined {
  const presence = side ? tile?.presences.at(-1) : tile?.presences[0];
  return presence?.side === side ? presence : undefined;
}

/** More than the distances that one view can hold. */
export const SHADE_KEYS = 2 ** 24;

/**
 * Squares with one key have one colour. Paths are gathered by this and not by the colour, since an
 * SVG needs the same paths in light and dark, and two shades may be equal in only one of those.
 */
export function shadeKey(presence: Presence | undefined): number {
  if (!presence) return 0;
  const age = presence.front ? 0 : 1 + (presence.distance % (SHADE_KEYS / 4));
  return 1 + 2 * age + presence.side;
}

/** The squares in view, on their way from one step to the next. */
export interface Change {
  before: Tile[];
  now: Tile[];
  /** How far the new squares have travelled, from 0 to 1. */
  arrived: number;
  /** Whether travellers keep to whole pixels, which a moving image writes in fewer digits. */
  frugal: boolean;
  /** How far the colours have changed. */
  shaded: number;
  /** How far the waves have faded, at the end. */
  faded: number;
}
