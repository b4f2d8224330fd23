// Arrows toward parents: a small one on each square, and bold ones along a way back.

import { SIDES, squareAt } from "../board/squares.js";
import { arrowPath, boldArrows } from "./arrow.js";
import { inkOn, mix } from "./colour.js";
import { lensOf } from "./lens.js";
import type { MarkFields } from "./marks.js";
import { colourOf, type PaintContext } from "./paint.js";
import { pieceRadius } from "./pieces.js";
import { type Segment, type Shape, straight } from "./shapes.js";
import { SMALLEST_TILE } from "./squares.js";
import { presenceOf, shadeKey, tilesOf } from "./tile.js";
import { clamp, distance } from "./viewport.js";

/** Each lies between its square's number and that square's edge. */
export function parents(context: PaintContext, { moment, of }: MarkFields["parents"]): Shape[] {
  const { view, theme } = context;
  if (view.scale < SMALLEST_TILE || !view.board) return [];
  const { width } = view.board;
  const size = view.scale;
  const tiles = tilesOf({ moment }, lensOf(context, 1));
  const indices = Uint32Array.from(tiles, ({ square: [column, row] }) => row * width + column);
  const lineWidth = clamp(size * 0.03, 1, 2.5);
  // The arrows of each colour make one path.
  const onWholeTiles = new Map<number, [colour: number, path: Segment[]]>();
  const onSplitTiles = new Map<number, [colour: number, path: Segment[]]>();
  for (const side of SIDES) {
    for (const [tile, parent] of of(side, indices).entries()) {
      const index = indices[tile] ?? 0;
      if (parent === index) continue;
      const from = view.point(squareAt(index, width));
      const to = view.point(squareAt(parent, width));
      const dx = Math.abs(to[0] - from[0]);
      const dy = Math.abs(to[1] - from[1]);
      // Toward a corner there is more room.
      const tip = size * Math.min(0.5, (0.43 * Math.hypot(dx, dy)) / Math.max(dx, dy));
      const path = arrowPath(from, to, tip - size * 0.22, tip, Math.max(size * 0.1, 2.4));
      const presence = presenceOf(tiles[tile], side);
      const tileColour = presence?.colour ?? 0;
      const isSplit = !!presenceOf(tiles[tile], side ? 0 : 1);
      const paths = isSplit ? onSplitTiles : onWholeTiles;
      const colour = isSplit ? colourOf(context, side) : mix(tileColour, inkOn(tileColour), 0.8);
      const key = isSplit ? side : shadeKey(presence);
      if (!paths.has(key)) paths.set(key, [colour, []]);
      paths.get(key)?.[1].push(...path);
    }
  }
  const drawn = (path: Segment[], colour: number): Shape => ({
    kind: "path",
    path,
    fill: colour,
    stroke: colour,
    lineWidth,
  });
  return [
    ...[...onWholeTiles.values()].map(([colour, path]) => drawn(path, colour)),
    // On a split square an arrow may lie over either side's half.
    ...[...onSplitTiles.values()].flatMap(([colour, path]): Shape[] => [
      { kind: "path", path, stroke: theme.paper, lineWidth: lineWidth + 2 },
      drawn(path, colour),
    ]),
  ];
}

export function trail(context: PaintContext, { way, arrows, grown }: MarkFields["trail"]): Shape[] {
  const { view, theme } = context;
  const path: Segment[] = [];
  const width = clamp(view.scale * 0.04, 1.5, 3.5);
  for (let move = 0; move < arrows; move++) {
    const from = view.point(way.at(move));
    const to = view.point(way.at(move + 1));
    const length = distance(from, to);
    if (!view.covers(...from, length)) continue;
    const inset = Math.min(view.scale * 0.24, length * 0.24);
    const head = Math.min(width * 2.6 + 3, length * 0.3);
    const endsAtPiece = move === way.length - 2;
    const endInset = endsAtPiece ? Math.min(pieceRadius(view) + 2, length - inset - head) : inset;
    const share = move === arrows - 1 ? grown : 1;
    const tip = inset + head + (length - inset - endInset - head) * share;
    if (view.scale < SMALLEST_TILE) path.push(...straight(from, to));
    else path.push(...arrowPath(from, to, inset, tip, head));
  }
  return boldArrows(context, path, theme.ink, width);
}
