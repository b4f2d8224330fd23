// Moving pieces and painting walls, for the pointer and the keyboard alike.

import type { Attributes } from "../attributes.js";
import type { SideIndex } from "../engine/records.js";
import type { Grid } from "../generated/knightwave.js";
import type { Square } from "../types.js";
import { squareCode } from "../words/names.js";
import { endNames, type Setup } from "./setup.js";
import type { Stage } from "./stage.js";

export interface Edit {
  changes: Attributes;
  /** Walls in the middle of a stroke, which have no text yet. */
  grid?: Grid;
  /** A text board to open. */
  text?: string | Uint8Array | undefined;
  /** Shown, but not yet written to the attributes. */
  draft?: boolean;
}

/** What input needs from the figure. */
export interface Figure {
  readonly stage: Stage;
  readonly setup: Setup | undefined;
  readonly tool: "move" | "wall" | "erase";
  /** Starts an edit. A failure is shown in the figure. */
  apply(edit: Edit): void;
  refresh(): void;
}

export function movePiece(figure: Figure, side: SideIndex, square: Square, draft = false): void {
  const { setup } = figure;
  if (!setup) return;
  figure.apply({
    changes: { [endNames(setup.scene)[side]]: squareCode(square, setup.board) },
    draft,
  });
}

/** One stroke of the wall or the eraser. It goes around the pieces, so no wall hides under one. */
export class Stroke {
  readonly #grid: Grid;
  #last: Square | undefined;

  constructor(
    readonly figure: Figure,
    board: Grid,
    readonly wall: boolean,
    /** On a board seen from afar, a line must be several squares wide to be seen. */
    readonly radius = 0,
  ) {
    this.#grid = board.resized(board.width(), board.height());
  }

  extend(square: Square): void {
    this.#grid.stroke(...(this.#last ?? square), ...square, this.radius, this.wall);
    this.#last = square;
    for (const end of this.figure.setup?.ends ?? [])
      if (end) this.#grid.stroke(...end, ...end, 0, false);
    this.figure.apply({ changes: {}, grid: this.#grid, draft: true });
  }

  finish(): void {
    try {
      this.figure.apply({ changes: { walls: this.#grid.pack() || undefined } });
    } finally {
      this.#grid.free();
    }
  }
}

/** A tap or Enter on a square, where `piece` may stand. */
export function activate(figure: Figure, square: Square, piece: SideIndex | undefined): void {
  const { stage } = figure;
  const { scene, selected } = stage;
  stage.selected = undefined;
  if (scene?.pick) scene.pick(square, stage.clock.step);
  else if (selected === undefined) stage.selected = piece;
  else if (piece !== selected) movePiece(figure, selected, square);
  figure.refresh();
}
