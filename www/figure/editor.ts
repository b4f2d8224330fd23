// Moving pieces, painting walls and opening text, for the pointer, the keyboard and scripts alike.

import type { SideIndex } from "../engine/squares.js";
import type { Board } from "../generated/extended.js";
import { NO_SIDES } from "../scenes/registry.js";
import type { Square } from "../types.js";
import { squareCode } from "../words/names.js";
import type { Controller } from "./controller.js";

export function movePiece(figure: Controller, side: SideIndex, to: Square, draft = false): void {
  const { setup } = figure;
  if (setup)
    figure.apply({ changes: { [setup.scene.sides[side]]: squareCode(to, setup.size) }, draft });
}

/** One stroke of the wall or the eraser. It goes around the pieces, so no wall hides under one. */
export class Stroke {
  readonly #board: Board;
  #last: Square | undefined;

  constructor(
    readonly figure: Controller,
    board: Board,
    readonly wall: boolean,
    /** On a board seen from afar, a line must be several squares wide to be seen. */
    readonly radius = 0,
  ) {
    this.#board = board.resized(board.width(), board.height());
  }

  extend(square: Square): void {
    this.#board.stroke(...(this.#last ?? square), ...square, this.radius, this.wall);
    this.#last = square;
    for (const start of this.figure.setup?.starts ?? [])
      if (start) this.#board.stroke(...start, ...start, 0, false);
    this.figure.apply({ changes: {}, board: this.#board, draft: true });
  }

  finish(): void {
    try {
      this.figure.apply({ changes: { walls: this.#board.pack() || undefined } });
    } finally {
      this.#board.free();
    }
  }
}

/** A tap or Enter on a square, where `piece` may stand. */
export function activate(figure: Controller, square: Square, piece: SideIndex | undefined): void {
  const { stage, step } = figure.player;
  const { story, selected } = stage;
  stage.selected = undefined;
  if (story?.pick) story.pick(square, step);
  else if (selected === undefined) stage.selected = piece;
  else if (piece !== selected) movePiece(figure, selected, square);
  figure.player.refresh();
}

export function readBoard(figure: Controller, text: string | Uint8Array): Promise<void> {
  const scene = figure.setup?.scene.endless?.boardsGoTo;
  const changes = { ...NO_SIDES, board: undefined, walls: undefined, ...(scene && { scene }) };
  return figure.edit({ changes, text });
}

export function writeBoard({ setup, player: { status } }: Controller): string {
  if (!setup?.board) throw new Error(status.words.errors.noBoard);
  const [[first, second], { starts }] = [setup.scene.sides, setup];
  try {
    return setup.board.write({ [first]: starts[0], [second]: starts[1] });
  } catch (error) {
    throw status.explain(error as Error);
  }
}
