// A pasted text and the user's choices about it, as a figure's attributes. It needs no browser.

import type { Attributes } from "../../attributes.js";

import { engine } from "../../engine/slot.js";
import type { Preview, Role } from "../../generated/engine.js";
import { drawnIn, impliedScene, sceneNamed } from "../../scenes/registry.js";
import type { Square } from "../../types.js";
import type { Axes, Layout, NumberPair } from "../../words/axes.js";
import { movesCode, squaresCode } from "../../words/names.js";

/** Whatever is absent is as the grid suggests. */
export interface Choices {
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
  { width, height, walls }: Preview,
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

export function readingOf(preview: Preview, choices: Choices = {}): Reading {
  const { width, height, walls, pieces } = preview;
  const { name, places, options } = sceneNamed(impliedScene(drawnIn(preview), {}));
  // Programmers count rows and columns, and chess players do not.
  const axes = choices.axes ?? (preview.chess || pieces.king.length ? "chess" : "row-col");
  const layout: Layout = { width, height, axes: axes === "chess" ? undefined : axes };
  const [starts = [], ...others] = places.map(({ name }) => pieces[name]);
  const startless = !starts.length;
  const start =
    starts[0] ??
    nearestFree(preview, choices.start ?? [0, height - 1], choices.start ? [] : others.flat());
  if (!start) return { layout, attributes: undefined, startless };
  const placed = [startless ? [start] : starts, ...others];
  const attributes: Attributes = { scene: name, board: `${width}x${height}`, axes: layout.axes };
  for (const [place, { name }] of places.entries())
    attributes[name] = squaresCode(placed[place] ?? [], layout);
  const usual = !choices.piece && preview.piece === "0,1" ? choices.usual : undefined;
  if (options.includes("piece")) {
    if (usual?.moves) attributes.moves = movesCode(usual.moves, layout.axes);
    else attributes.piece = choices.piece ?? usual?.piece ?? preview.piece;
  }
  if (options.includes("mud")) attributes.mud = preview.mud;
  // As the textbook does it.
  if (options.includes("search")) attributes.search = "one-way";
  return { layout, attributes: { ...attributes, walls: walls || undefined }, startless };
}
