// A pasted text and the user's settings for it, as a figure's attributes. It needs no browser.

import type { Attributes } from "../../attributes.js";
import { engine } from "../../engine/slot.js";
import type { Choice, Drawing, Preview, Role } from "../../generated/engine.js";
import { drawnIn, impliedScene, sceneNamed } from "../../scenes/registry.js";
import type { Square } from "../../types.js";
import type { Axes, Layout, NumberPair } from "../../words/axes.js";
import { movesCode, squaresCode } from "../../words/names.js";

/** Whatever is absent is as the grid suggests. */
export interface Settings {
  piece?: string | undefined;
  /** How the board that it replaces moves, which serves unless the grid names a piece. */
  usual?: { piece: string | undefined; moves: NumberPair[] | undefined } | undefined;
  axes?: Axes | undefined;
  /** Where the user has put a start that the grid lacks. */
  start?: Square | undefined;
}

export interface Reading {
  layout: Layout;
  /** Absent where no square is open. */
  attributes: Attributes | undefined;
  /** Whether the grid names no start. */
  startless: boolean;
}

/** It throws where the text is no grid. */
export const previewOf = (text: string, legend: Record<string, Role> = {}): Preview =>
  engine().preview(text, legend);

/** A start on the fire or on the target would end the story before it began. */
function nearestFree(
  { width, height, walls }: Drawing,
  square: Square,
  taken: Square[],
): Square | undefined {
  const board = new (engine().Board)(width, height);
  try {
    if (walls) board.unpack(walls);
    const anyOpen = board.nearestOpen(...square);
    for (const each of taken) board.fill(each, each);
    return board.nearestOpen(...square) ?? anyOpen;
  } finally {
    board.free();
  }
}

export function readingOf({ drawing, chess }: Choice, settings: Settings = {}): Reading {
  const { width, height, walls, pieces } = drawing;
  const { name, places, options } = sceneNamed(impliedScene(drawnIn(drawing), {}));
  // Programmers count rows and columns, and chess players do not.
  const axes = settings.axes ?? (chess || pieces.king.length ? "chess" : "row-col");
  const layout: Layout = { width, height, axes: axes === "chess" ? undefined : axes };
  const [starts = [], ...others] = places.map(({ name }) => pieces[name]);
  const startless = !starts.length;
  const start =
    starts[0] ??
    nearestFree(drawing, settings.start ?? [0, height - 1], settings.start ? [] : others.flat());
  if (!start) return { layout, attributes: undefined, startless };
  const placed = [startless ? [start] : starts, ...others];
  const attributes: Attributes = { scene: name, board: `${width}x${height}`, axes: layout.axes };
  for (const [place, { name }] of places.entries())
    attributes[name] = squaresCode(placed[place] ?? [], layout);
  const usual = !settings.piece && drawing.piece === "0,1" ? settings.usual : undefined;
  if (options.includes("piece")) {
    if (usual?.moves) attributes.moves = movesCode(usual.moves, layout.axes);
    else attributes.piece = settings.piece ?? usual?.piece ?? drawing.piece;
  }
  if (options.includes("mud")) attributes.mud = drawing.mud;
  // As the textbook does it.
  if (options.includes("search")) attributes.search = "one-way";
  return { layout, attributes: { ...attributes, walls: walls || undefined }, startless };
}
