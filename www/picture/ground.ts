// The walls, and behind each front the calm region that the chequer shows through.

import type { SideIndex } from "../board/squares.js";
import { mix } from "./colour.js";
import { during } from "./motion.js";
import { type PaintContext, snapper } from "./paint.js";
import type { Segment, Shape } from "./shapes.js";
import { type Change, type Presence, presenceOf, SHADE_KEYS, shadeKey, type Tile } from "./tile.js";

/** How much ink a dark square has. */
const CHEQUER = 0.05;
/** How much of a front's colour lies under it. It continues the shades behind it. */
const UNDER_FRONT = 0.42;
/** How much of their colour the waves lose at the end. */
const FADE = 0.66;

export const fadedBy = ({ theme }: PaintContext, colour: number, faded: number): number =>
  faded ? mix(colour, theme.paper, faded * FADE) : colour;

export function shadeOf(
  context: PaintContext,
  presence: Presence | undefined,
  faded: number,
): number {
  const { paper } = context.theme;
  if (!presence) return paper;
  return fadedBy(
    context,
    presence.front ? mix(paper, presence.colour, UNDER_FRONT) : presence.colour,
    faded,
  );
}

const isDark = ({ square: [x, y] }: Tile): boolean => (x + y) % 2 === 0;

/** It is 0 for bare paper. */
function keyOf(old: Tile, tile: Tile): number {
  if (tile.wall) return -1;
  const shades = shadeKey(old.presences[0]) * SHADE_KEYS + shadeKey(tile.presences[0]);
  return 2 * shades + Number(isDark(tile));
}

export function ground(context: PaintContext, { before, now, shaded, faded }: Change): Shape[] {
  const { view, theme } = context;
  const half = view.scale / 2;
  // Edges on device pixels leave no seams.
  const snap = snapper(context);
  // A square takes its colour as its traveller lands.
  const landed = during(shaded, 0.6, 1);

  /** A square that both sides have reached is split along its diagonal. Any other has two like halves. */
  function colourOf(old: Tile, tile: Tile, side: SideIndex): number {
    if (tile.wall) return theme.wall;
    const from = presenceOf(old, side) ?? old.presences[0];
    const to = presenceOf(tile, side) ?? tile.presences[0];
    const share = from?.side === to?.side ? shaded : landed;
    const colour = mix(shadeOf(context, from, faded), shadeOf(context, to, faded), share);
    return isDark(tile) ? mix(colour, theme.ink, CHEQUER) : colour;
  }

  // One path for each colour is far quicker to draw, and smaller as SVG, than a shape for each square.
  const boxes = new Map<number, { path: Segment[]; fill: number }>();
  const lowerHalves: Shape[] = [];
  now.forEach((tile, index) => {
    const old = before[index] as Tile;
    const key = keyOf(old, tile);
    if (!key) return;
    const x = view.x(tile.square[0]);
    const y = view.y(tile.square[1]);
    const left = snap(x - half);
    const top = snap(y - half);
    const right = snap(x + half);
    const bottom = snap(y + half);
    if (!boxes.has(key)) boxes.set(key, { path: [], fill: colourOf(old, tile, 0) });
    boxes.get(key)?.path.push(["box", left, top, right - left, bottom - top]);
    if (tile.presences.length < 2) return;
    const path: Segment[] = [
      ["move", left, bottom],
      ["line", right, top],
      ["line", right, bottom],
    ];
    lowerHalves.push({ kind: "path", path, fill: colourOf(old, tile, 1) });
  });
  return [
    ...Array.from(boxes.values(), (boxed): Shape => ({ kind: "path", ...boxed })),
    ...lowerHalves,
  ];
}
