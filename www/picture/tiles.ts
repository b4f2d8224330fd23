// Squares that are large enough to be drawn one by one.

import { SIDES } from "../board/squares.js";
import { engine } from "../engine/slot.js";
import type { Lens, Tiles } from "../generated/engine.js";
import { mix } from "./colour.js";
import { squareOfTile } from "./lens.js";
import { type Label, type NumberChoice, numbers, type Tile } from "./numbers.js";
import { type PaintContext, snapper } from "./paint.js";
import type { Segment, Shape } from "./shapes.js";
import type { Box } from "./viewport.js";

/** Corner radii tell the two sides apart without colour. */
const ROUNDNESS = { king: 0.1, knight: 0.3, meeting: 0.1, fire: 0.1 };

function tileAt({ kinds, distances, colours }: Tiles, index: number, lens: Lens): Tile {
  const { Wall, Meeting } = engine().TileKind;
  const presences: Tile["presences"] = [];
  for (const side of SIDES) {
    const distance = distances[2 * index + side] ?? -1;
    const colour = (colours[2 * index + side] ?? 0) & 0xffffff;
    const front = colour === (side ? lens.second : lens.first);
    if (distance >= 0) presences.push({ side, distance, colour, front });
  }
  return { wall: kinds[index] === Wall, meeting: kinds[index] === Meeting, presences };
}

const sameForm = (a: Tile, b: Tile): boolean =>
  a.meeting === b.meeting &&
  a.presences.length === b.presences.length &&
  a.presences[0]?.side === b.presences[0]?.side;

export function tiles(
  context: PaintContext,
  lens: Lens,
  before: Tiles,
  now: Tiles,
  blend: number,
  coat: Shape[],
  choice: NumberChoice,
): Shape[] {
  const { view, theme } = context;
  const size = view.scale;
  // Edges on device pixels keep walls seamless and tiles sharp.
  const snap = snapper(context);
  const gap = snap(size * 0.03) || snap(0.7);
  const darkSquare = mix(theme.paper, theme.ink, 0.055);
  const shapes: Shape[] = [];
  const labels: Label[] = [];
  let hasFront = false;

  for (let index = 0; index < now.kinds.length; index++) {
    const [column, row] = squareOfTile(lens, index);
    const [x, y] = view.point([column, row]);
    const left = snap(x - size / 2);
    const top = snap(y - size / 2);
    const width = snap(x + size / 2) - left;
    const height = snap(y + size / 2) - top;
    const tile = tileAt(now, index, lens);
    const old = before === now ? tile : tileAt(before, index, lens);
    hasFront ||= tile.meeting || tile.presences.some(({ front }) => front);
    // The chequering need not be drawn under a tile that has its full size.
    const settled = tile.presences.length > 0 && (sameForm(old, tile) || blend === 1);
    if (tile.wall || ((column + row) % 2 === 0 && !settled)) {
      const fill = tile.wall ? theme.wall : darkSquare;
      shapes.push({ kind: "rect", left, top, width, height, fill });
    }
    const add = (shown: Tile, grown: number) => {
      const w = (width - 2 * gap) * grown;
      const h = (height - 2 * gap) * grown;
      const box = {
        left: left + (width - w) / 2,
        top: top + (height - h) / 2,
        width: w,
        height: h,
      };
      addTile(shapes, context, shown, box);
    };
    if (sameForm(old, tile)) {
      if (old !== tile) {
        for (const [order, presence] of tile.presences.entries())
          presence.colour = mix(old.presences[order]?.colour ?? 0, presence.colour, blend);
      }
      add(tile, 1);
    } else {
      add(old, tile.presences.length ? 1 : 1 - blend);
      add(tile, blend);
    }
    labels.push({ tile: blend > 0.6 || settled ? tile : old, square: [column, row] });
  }
  return [...shapes, ...coat, ...numbers(context, labels, hasFront, choice)];
}

/** A square that both sides have reached is split along its diagonal. */
function addTile(shapes: Shape[], { theme, tones }: PaintContext, tile: Tile, box: Box): void {
  const { left, top, width, height } = box;
  for (const [order, { side, colour }] of tile.presences.entries()) {
    const isLowerHalf = order > 0;
    const fill = tile.meeting ? mix(theme.meeting, 0, isLowerHalf ? 0.18 : 0) : colour;
    // The half takes the corners of the tile under it.
    const radius = width * ROUNDNESS[tones[isLowerHalf ? 0 : side]];
    if (isLowerHalf) shapes.push({ kind: "path", path: lowerHalf(box, radius), fill });
    else shapes.push({ kind: "rect", left, top, width, height, radius, fill });
  }
}

function lowerHalf({ left, top, width, height }: Box, corner: number): Segment[] {
  const right = left + width;
  const bottom = top + height;
  return [
    ["move", left + corner * 0.3, bottom - corner * 0.3],
    ["line", right - corner * 0.3, top + corner * 0.3],
    ["round", right, top + corner * 0.6, right, bottom, corner],
    ["round", right, bottom, left, bottom, corner],
    ["round", left + corner * 0.6, bottom, left, bottom - corner, corner],
  ];
}
