// A pasted grid and its corrections, as a figure's attributes. It needs no browser.

import type { Layout } from "../../board/axes.js";
import { withHandles } from "../../engine/handles.js";
import { engine } from "../../engine/slot.js";
import type { Choice, Drawing, Preview } from "../../generated/engine.js";
import { MAX_SMALL_AREA } from "../../generated/limits.js";
import { DEFAULT_SCENE, impliedScene, roleNames, takes } from "../../settings/scenes.js";
import { type Attributes, layoutOf, type Settings, writeSettings } from "../../settings/schema.js";
import { parsePiece } from "../../settings/syntax.js";
import { gridOf } from "../../setup/grid.js";
import type { Square } from "../../types.js";
import type { PastedGrid } from "../document/document.js";

export interface Reading {
  layout: Layout;
  /** Absent where no square is open. */
  attributes: Attributes | undefined;
  /** Set where the grid names no start, so that it has been given this one. */
  givenStart: Square | undefined;
}

/** It throws where the text is no grid. */
export const previewOf = ({ text, legend = {} }: PastedGrid): Preview =>
  engine().preview(text, legend);

/** A start on the fire or on the target would end the story before it began. */
const nearestFree = (
  { width, height, walls }: Drawing,
  square: Square,
  taken: Square[],
): Square | undefined =>
  withHandles((handles) => {
    const board = handles.keep(new (engine().Board)(width, height));
    if (walls) board.unpack(walls);
    const anyOpen = board.nearestOpen(...square);
    for (const each of taken) board.fill(each, each);
    return board.nearestOpen(...square) ?? anyOpen;
  });

export function readingOf({ drawing, chess }: Choice, pasted: Omit<PastedGrid, "text">): Reading {
  const grid = gridOf(drawing);
  const scene = impliedScene({}, grid) ?? DEFAULT_SCENE;
  // Programmers count rows and columns, and chess players do not.
  const axes = pasted.axes ?? (chess || grid.squares.king ? "chess" : "row-col");
  const settings: Settings = {
    scene,
    board: grid.size,
    axes: axes === "chess" ? undefined : axes,
    walls: grid.walls,
  };
  const layout = layoutOf(settings) as Layout;

  const [first = "from", ...others] = roleNames(scene);
  for (const name of [first, ...others]) settings[name] = grid.squares[name];
  let givenStart: Square | undefined;
  if (!settings[first]) {
    const taken = pasted.start ? [] : others.flatMap((name) => settings[name] ?? []);
    givenStart = nearestFree(drawing, pasted.start ?? [0, drawing.height - 1], taken);
    if (!givenStart) return { layout, attributes: undefined, givenStart };
    settings[first] = [givenStart];
  }

  if (takes(scene, "piece")) settings.piece = pasted.piece ? parsePiece(pasted.piece) : grid.piece;
  if (takes(scene, "mud")) settings.mud = grid.mud;
  // As the textbook does it. Only Dijkstra weighs mud.
  const isWeighed = !!grid.mud && drawing.width * drawing.height <= MAX_SMALL_AREA;
  if (takes(scene, "search")) settings.search = isWeighed ? "dijkstra" : "one-way";
  return { layout, attributes: writeSettings(settings), givenStart };
}
