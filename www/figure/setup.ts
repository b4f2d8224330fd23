// Attributes and a text board become one problem.

import { type Attributes, TELLING } from "../attributes.js";
import { engine } from "../engine/slot.js";
import { SIDES, type Size } from "../engine/squares.js";
import type { Board, Drawing, Pieces } from "../generated/extended.js";
import { SCENE_NAMES, SCENES, sceneNamed } from "../scenes/registry.js";
import { parseSize, Reader } from "../story/reader.js";
import { MISTAKES, type Scene, type Setup, type Source } from "../story/scene.js";
import { buildWalls } from "../story/walls.js";
import type { Square } from "../types.js";
import type { Words } from "../words/en.js";
import { squareCode } from "../words/names.js";

/** The bare tag's board. */
const SAMPLE_SIZE = [26, 14] as const;
const SAMPLE_WALLS = "j1-k6 o9-p14 e11-f11 f12 t4-u4";

/** A guess at the board's size, so that its room is reserved before the wasm arrives. */
export function expectedSize(board?: string, text?: string): Size {
  const rows = board ? undefined : text?.trim().split("\n");
  const [width, height] = rows
    ? [rows.at(-1)?.replace(/\s/g, "").length, rows.length]
    : (parseSize(board ?? "") ?? []);
  return { width: width || SAMPLE_SIZE[0], height: height || SAMPLE_SIZE[1] };
}

export function readSetup(source: Source, words: Words): Setup {
  const given = source.attributes;
  const named = new Reader(given, words).choice("scene", SCENE_NAMES);
  const text = given.board || sceneNamed(named).endless ? undefined : source.text;
  const drawing: Partial<Drawing> = text === undefined ? {} : engine().Board.read(text);
  const { king, knight, from, to } = drawing.pieces ?? {};
  const drawn = { king: king?.[0], knight: knight?.[0], from: from?.[0], to: to?.[0] };
  let { board } = drawing;
  try {
    // A board that the user opens brings its own scene.
    const implied = SCENES.find((scene) => scene.impliedBy?.(drawn, given))?.name;
    const scene = sceneNamed(source.editing && board ? (implied ?? named) : (named ?? implied));
    const bare =
      !board &&
      !given.board &&
      given.walls === undefined &&
      !scene.sides.some((name) => given[name]);
    const sample = bare ? { walls: SAMPLE_WALLS, ...scene.sample } : {};
    const reader = new Reader({ ...sample, ...given }, words);
    let { walls } = reader.values;
    if (!scene.endless) {
      const [width, height] = reader.size() ?? SAMPLE_SIZE;
      const kept = board ? undefined : source.board;
      board ??= kept ? copyOf(kept, width, height) : new (engine().Board)(width, height);
      if (!kept) buildWalls(board, walls ?? "", reader);
      if (drawing.board || (kept && (kept.width() !== width || kept.height() !== height)))
        walls = board.pack();
    }
    const size = board && { width: board.width(), height: board.height() };
    const starts = placeSides(scene, reader, drawn, board, !!source.editing);
    if (board && source.lines) {
      for (const line of source.lines) board.stroke(...line);
      // A stroke goes around the pieces, so that no wall hides under one.
      for (const start of starts) if (start) board.stroke(...start, ...start, 0, false);
      if (!source.draft) walls = board.pack();
    }
    // A bad value is refused even where it belongs to another scene.
    const settled = SCENES.map((each) => each.settle(reader, drawn, !!source.editing))[
      SCENES.indexOf(scene)
    ];
    const telling = {
      exact: reader.choice("view", ["first", "exact"]) === "exact" && !!scene.exactView,
      by: reader.choice("by", ["layer", "square"]) ?? "layer",
      panels: reader.choices("panels", ["queue", "code", "chart"]),
      predict: reader.choice("predict", ["layer", "square", "meeting"]),
      mistake: reader.choice("mistake", MISTAKES),
    };

    const attributes: Attributes = {
      scene: scene.name,
      board: size && `${size.width}x${size.height}`,
    };
    for (const side of SIDES)
      attributes[scene.sides[side]] = starts[side] && squareCode(starts[side], size);
    Object.assign(attributes, settled);
    for (const name of TELLING) attributes[name] = given[name] || undefined;
    attributes.walls = (board && walls) || undefined;
    return { scene, board, size, starts, ...telling, attributes };
  } catch (error) {
    board?.free();
    throw error;
  }
}

/** With the walls that fit, in the current engine. The board may be from the one before. */
function copyOf(board: Board, width: number, height: number): Board {
  const copy = board.resized(width, height);
  if ((copy as object) instanceof engine().Board) return copy;
  const [adopted, walls] = [new (engine().Board)(width, height), copy.pack()];
  copy.free();
  if (walls) adopted.unpack(walls);
  return adopted;
}

function placeSides(
  scene: Scene,
  reader: Reader,
  drawn: Pieces,
  board: Board | undefined,
  editing: boolean,
): Setup["starts"] {
  const defaults = scene.startsIn(drawn);
  const [first, second] = SIDES.map((side) => reader.square(scene.sides[side]) ?? defaults[side]);
  if (!board) return [first ?? [0, 0], second];

  const [width, height] = [board.width(), board.height()];
  const place = (square: Square | undefined, across: number, up: number): Square => {
    if (square && !editing) return square;
    const [x, y] = square ?? [Math.floor(width * across), Math.floor(height * up)];
    const open = board.nearestOpen(Math.min(x, width), Math.min(y, height));
    if (!open) throw new Error(reader.words.errors.allWalls);
    return open;
  };
  const flood = scene.floods && first && !second;
  return [place(first, 0.1, 0.36), flood ? undefined : place(second, 0.9, 0.7)];
}
