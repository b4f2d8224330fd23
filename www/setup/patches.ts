// The squares of `walls` or of `mud`, as a board in the wasm.

import { fromTop, type Layout } from "../board/axes.js";
import { engine } from "../engine/slot.js";
import type { Board } from "../generated/engine.js";
import { Refusal } from "../settings/refusal.js";
import { packedWalls, type Walls, type WallTerm } from "../settings/walls.js";

/** The squares that one setting's rectangles may cover in all: 16 of the largest board. */
const MOST_COVERED = 2 ** 28;

export function layTerms(board: Board, terms: WallTerm[]): void {
  // A term that replaces the walls makes all work before it needless.
  const start = terms.findLastIndex(({ kind }) => kind !== "rectangle");
  let covered = 0;
  for (const term of terms.slice(Math.max(start, 0))) {
    if (term.kind === "packed") board.unpack(term.text);
    else if (term.kind === "maze") board.maze(term.seed);
    else if (term.kind === "scatter") board.scatter(term.percent, term.seed);
    else {
      const { first, last } = term;
      board.fill(first, last);
      // Walls are laid in tiles of 8×8, so a line costs as much as a band.
      covered += (Math.abs(last[0] - first[0]) + 8) * (Math.abs(last[1] - first[1]) + 8);
      if (covered > MOST_COVERED) throw new Refusal((say) => say.tooManyWalls);
    }
  }
}

/** Pairs of numbers mean other squares on other axes. */
export const dependsOnAxes = (walls: Walls | undefined): boolean => !!walls?.text.includes(",");

/** It keeps its board for as long as the setting stays the same, since a large one is slow to lay. */
export class Patches {
  board: Board | undefined;
  #walls: Walls | undefined;
  #layout: Layout | undefined;

  lay(walls: Walls | undefined, layout: Layout): Board {
    if (this.board && this.#holds(walls, layout)) return this.board;
    const board = new (engine().Board)(layout.width, layout.height);
    // It stands for no setting until all the terms are laid.
    this.#replace(board, undefined);
    layTerms(board, walls?.terms ?? []);
    this.#walls = walls;
    this.#layout = layout;
    return board;
  }

  /** Keeps the squares that fit, counted from the origin of the axes. */
  resize(layout: Layout): void {
    this.#replace(this.board?.resized(layout.width, layout.height, fromTop(layout.axes)), layout);
  }

  /** The setting for the board as it is now. */
  pack(): Walls | undefined {
    this.#walls = packedWalls(this.board?.pack());
    return this.#walls;
  }

  copy(): Patches {
    const copy = new Patches();
    copy.board = this.board?.resized(this.board.width(), this.board.height(), false);
    copy.#walls = this.#walls;
    copy.#layout = this.#layout;
    return copy;
  }

  free(): void {
    this.#replace(undefined, undefined);
  }

  #holds(walls: Walls | undefined, { width, height, axes }: Layout): boolean {
    const laid = this.#layout;
    const sameSize = laid?.width === width && laid.height === height;
    return (
      sameSize && walls?.text === this.#walls?.text && (axes === laid.axes || !dependsOnAxes(walls))
    );
  }

  #replace(board: Board | undefined, layout: Layout | undefined): void {
    this.board?.free();
    this.board = board;
    this.#layout = layout;
  }
}

/** A figure's walls and its mud. */
export class Ground {
  constructor(
    readonly walls = new Patches(),
    readonly mud = new Patches(),
  ) {}

  copy(): Ground {
    return new Ground(this.walls.copy(), this.mud.copy());
  }

  free(): void {
    this.walls.free();
    this.mud.free();
  }
}
