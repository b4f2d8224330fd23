// Attributes and a text board become one problem.

import { type Attributes, HIDEABLE, isOn, NUMBERS, TELLING } from "../attributes.js";
import { engine } from "../engine/slot.js";
import type { Size } from "../engine/squares.js";
import type { Board, Fault } from "../generated/engine.js";
import {
  drawnIn,
  impliedScene,
  placeNames,
  SCENE_NAMES,
  SCENES,
  sceneNamed,
} from "../scenes/registry.js";
import { parseSize, Reader } from "../story/reader.js";
import { MISTAKES, type Setup, type Source } from "../story/scene.js";
import { buildWalls } from "../story/walls.js";
import type { Square } from "../types.js";
import { fromTop, type Layout, pairOfSquare } from "../words/axes.js";
import type { Words } from "../words/en.js";
import { movesCode, pairName, squaresCode } from "../words/names.js";
import { placeAll } from "./placing.js";

/** The bare tag's board. */
const SAMPLE_SIZE = [26, 14] as const;
const SAMPLE_WALLS = "j1-k6 o9-p14 e11-f11 f12 t4-u4";

/** A guess at the board's size, so that its room is reserved before the wasm arrives. */
export function expectedSize(board?: string, text?: string): Size {
  const rows = board ? undefined : text?.trim().split(/\n|\], ?(?=\[)/);
  const [width, height] = rows
    ? [rows.at(rows.length >> 1)?.replace(/[\s,;|'"[\]{}]/g, "").length, rows.length]
    : (parseSize(board ?? "") ?? []);
  return { width: width || SAMPLE_SIZE[0], height: height || SAMPLE_SIZE[1] };
}

export function readSetup(source: Source, words: Words): Setup {
  const given = source.attributes;
  const first = new Reader(given, words);
  const [named, axes] = [first.choice("scene", SCENE_NAMES), first.axes()];
  const { drawing } = source;
  const drawn = drawing ? drawnIn(drawing) : {};
  let [board, size]: [Board?, Layout?] = [];
  try {
    // A board that the user opens brings its own scene.
    const implied = impliedScene(drawn, given);
    const scene = sceneNamed(source.editing && drawing ? (implied ?? named) : (named ?? implied));
    const bare =
      !drawing &&
      !given.board &&
      given.walls === undefined &&
      !placeNames(scene).some((name) => given[name]);
    const values = { ...(bare && { walls: SAMPLE_WALLS, ...scene.sample }), ...given };
    if (!scene.endless) {
      const [width, height] = drawing
        ? [drawing.width, drawing.height]
        : (new Reader(values, words).size() ?? SAMPLE_SIZE);
      size = { width, height, ...(axes && { axes }) };
    } else if (axes && axes !== "x-y") first.refuse("axes", axes, words.errors.endless);
    const reader = new Reader(values, words, size);
    let { walls } = values;
    if (size) {
      const { width, height } = size;
      const kept = drawing ? undefined : source.board;
      board = kept
        ? kept.resized(width, height, fromTop(axes))
        : new (engine().Board)(width, height);
      if (!kept) buildWalls(board, `${drawing?.walls ?? ""} ${walls ?? ""}`, reader);
      if (drawing || (kept && (kept.width() !== width || kept.height() !== height)))
        walls = board.pack();
    }
    const placed = placeAll(scene, reader, drawn, board, source);
    if (board && source.lines) {
      for (const [ends, tool] of source.lines) board.stroke(...ends, tool === "wall");
      // A stroke goes around the pieces, so that no wall hides under one.
      for (const square of placed.flat()) board.stroke(...square, ...square, 0, false);
      if (!source.draft) walls = board.pack();
    }
    // A bad value is refused even where it belongs to another scene.
    const settled = SCENES.map((each) => each.settle(reader, drawn, !!source.editing))[
      SCENES.indexOf(scene)
    ];
    const hidden = reader.choices("hide", [...HIDEABLE, "all"]);
    const telling = {
      numbers: reader.choice("numbers", NUMBERS) ?? "auto",
      hide: HIDEABLE.filter((part) => hidden.includes(part) || hidden.includes("all")),
      exact: reader.choice("view", ["first", "exact", "tree"]) === "exact" && !!scene.exactView,
      by: reader.choice("by", ["layer", "square"]) ?? "layer",
      panels: reader.choices("panels", ["queue", "code", "chart"]),
      predict: reader.choice("predict", ["layer", "square", "meeting"]),
      mistake: reader.choice("mistake", MISTAKES),
    };

    const attributes: Attributes = {
      scene: scene.name,
      board: size && `${size.width}x${size.height}`,
      axes: size?.axes,
    };
    for (const [place, { name }] of scene.places.entries())
      attributes[name] = squaresCode(placed[place] ?? [], size);
    Object.assign(attributes, settled);
    for (const name of TELLING) attributes[name] = given[name] || undefined;
    attributes.parents = isOn(given.parents) ? "" : undefined;
    attributes.marks = given.marks?.trim() || undefined;
    attributes.walls = (board && walls) || undefined;
    return { scene, board, size, placed, ...telling, attributes };
  } catch (error) {
    board?.free();
    throw inAxes(error as Error, size);
  }
}

/** The attributes of the same problem on other axes. */
export function restated(setup: Setup, changes: Attributes, words: Words): Attributes {
  const { scene, placed, size, board } = setup;
  const attributes = { ...setup.attributes };
  if (!size) return attributes;
  const axes = new Reader(changes, words).axes();
  for (const [place, { name }] of scene.places.entries())
    attributes[name] = squaresCode(placed[place] ?? [], { ...size, axes });
  const moves = new Reader(attributes, words, size).moves();
  if (moves) attributes.moves = movesCode(moves, axes);
  if (attributes.walls?.includes(",")) attributes.walls = board?.pack();
  return attributes;
}

/** The wasm names a square by `x, y`. This names it as the figure's axes do, and notes their extent. */
export function inAxes(error: Error, layout: Layout | undefined): Error {
  const fault = error.cause as Fault | undefined;
  if (!layout?.axes || !fault || !("x" in fault)) return error;
  const [x, y] = pairOfSquare([fault.x, fault.y], layout);
  const message = error.message.replace(`(${fault.x}, ${fault.y})`, `(${x}, ${y})`);
  const [top, right] = [layout.height - 1, layout.width - 1];
  const corners: Square[] = fromTop(layout.axes)
    ? [
        [0, top],
        [right, 0],
      ]
    : [
        [0, 0],
        [right, top],
      ];
  const extent = corners.map((corner) => pairName(pairOfSquare(corner, layout)));
  return new Error(message, { cause: { ...fault, x, y, ...("width" in fault && { extent }) } });
}
