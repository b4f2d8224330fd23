// Attributes and a text board become one problem.

import { type AttributeName, type Attributes, TELLING } from "../attributes.js";
import { engine } from "../engine/engine.js";
import type { Grid } from "../generated/knightwave.js";
import type { Piece, Square } from "../types.js";
import type { Words } from "../words/en.js";
import { type Size, squareCode } from "../words/names.js";
import { Reader } from "./reader.js";
import { buildWalls } from "./walls.js";

export const DEFAULT_SIZE = [26, 14] as const;

/** The bare tag's board. */
const SHOWCASE = { walls: "j1-k6 o9-p14 e11-f11 f12 t4-u4", deadline: "10" };

export interface Setup {
  scene: "rescue" | "path" | "infinite";
  /** Both are absent on the infinite board. The setup's owner frees the grid. */
  grid?: Grid | undefined;
  board?: Size | undefined;
  /** The king and the knight, or the start and the target. A flood has no target. */
  ends: [Square, Square | undefined];
  deadline: number | undefined;
  piece: Piece;
  search: "one-way" | "two-way" | "compare";
  exact: boolean;
  by: "layer" | "square";
  panels: ("queue" | "code" | "chart")[];
  predict: "layer" | "square" | "meeting" | undefined;
  mistake: "touch" | "alternate" | "stack" | undefined;
  /** The attributes that give this setup, with nothing left to defaults or to a text board. */
  attributes: Attributes;
}

export interface Source {
  attributes: Attributes;
  /** A text board. The `board` attribute overrules it, and so do the attributes of its parts. */
  text?: string | Uint8Array | undefined;
  /** Walls that are already built, to be copied. `board` may give them another size. */
  grid?: Grid | undefined;
  /** In an edit, pieces step off walls and back onto the board, where attributes would be refused. */
  editing?: boolean;
}

type TextBoard = { grid?: Grid } & Partial<Record<"king" | "knight" | "from" | "to", Square>>;

export const endNames = (scene: Setup["scene"]): [AttributeName, AttributeName] =>
  scene === "rescue" ? ["king", "knight"] : ["from", "to"];

export function readSetup(source: Source, words: Words): Setup {
  const given = source.attributes;
  const chosen = new Reader(given, words).choice("scene", ["rescue", "path", "infinite"]);
  const text = given.board || chosen === "infinite" ? undefined : source.text;
  const drawn: TextBoard = text === undefined ? {} : engine().readBoard(text);
  let { grid } = drawn;
  try {
    // A board that the user opens brings its own scene.
    const implied =
      drawn.king && drawn.knight
        ? "rescue"
        : drawn.from || drawn.to || (given.from && !given.king && !given.knight)
          ? "path"
          : undefined;
    const scene = (source.editing && grid ? (implied ?? chosen) : (chosen ?? implied)) ?? "rescue";
    const bare =
      !grid &&
      !given.board &&
      given.walls === undefined &&
      !endNames(scene).some((name) => given[name]);
    const reader = new Reader(bare ? { ...SHOWCASE, ...given } : given, words);
    let { walls } = reader.values;
    if (scene !== "infinite") {
      const [width, height] = reader.size() ?? DEFAULT_SIZE;
      const kept = grid ? undefined : source.grid;
      grid ??= kept?.resized(width, height) ?? new (engine().Grid)(width, height);
      if (!kept) buildWalls(grid, walls ?? "", reader);
      if (drawn.grid || (kept && (kept.width() !== width || kept.height() !== height)))
        walls = grid.pack();
    }
    const board = grid && { width: grid.width(), height: grid.height() };
    const ends = placeEnds(scene, reader, drawn, grid, !!source.editing);
    const onlyKing = drawn.king && !drawn.from && !drawn.knight;
    const options = {
      deadline: reader.count("deadline"),
      piece: reader.piece() ?? (onlyKing ? "king" : "knight"),
      search: reader.choice("search", ["one-way", "two-way", "compare"]) ?? "two-way",
      exact: reader.choice("view", ["first", "exact"]) === "exact" && scene === "rescue",
      by: reader.choice("by", ["layer", "square"]) ?? "layer",
      panels: reader.choices("panels", ["queue", "code", "chart"]),
      predict: reader.choice("predict", ["layer", "square", "meeting"]),
      mistake: reader.choice("mistake", ["touch", "alternate", "stack"]),
    };

    const attributes: Attributes = { scene, board: board && `${board.width}x${board.height}` };
    for (const [side, name] of endNames(scene).entries())
      attributes[name] = ends[side] && squareCode(ends[side], board);
    if (scene === "rescue") attributes.deadline = options.deadline?.toString();
    if (scene === "path")
      Object.assign(attributes, { piece: String(options.piece), search: options.search });
    for (const name of TELLING) attributes[name] = given[name] || undefined;
    attributes.walls = (board && walls) || undefined;
    return { scene, grid, board, ends, ...options, attributes };
  } catch (error) {
    grid?.free();
    throw error;
  }
}

function placeEnds(
  scene: Setup["scene"],
  reader: Reader,
  drawn: TextBoard,
  grid: Grid | undefined,
  editing: boolean,
): Setup["ends"] {
  const [firstName, secondName] = endNames(scene);
  const [firstDrawn, secondDrawn] =
    scene === "rescue"
      ? [drawn.king ?? drawn.to, drawn.knight ?? drawn.from]
      : [
          drawn.from ?? drawn.knight ?? drawn.king,
          drawn.to ?? (drawn.from || drawn.knight ? drawn.king : undefined),
        ];
  const first = reader.square(firstName) ?? firstDrawn;
  const second = reader.square(secondName) ?? secondDrawn;
  if (!grid) return [first ?? [0, 0], second ?? [90, -14]];

  const [width, height] = [grid.width(), grid.height()];
  const place = (square: Square | undefined, across: number, up: number): Square => {
    if (square && !editing) return square;
    const [x, y] = square ?? [Math.floor(width * across), Math.floor(height * up)];
    const open = grid.nearestOpen(Math.min(x, width), Math.min(y, height));
    if (!open) throw new Error(reader.words.errors.allWalls);
    return open;
  };
  const flood = scene === "path" && first && !second;
  return [place(first, 0.1, 0.36), flood ? undefined : place(second, 0.9, 0.7)];
}
