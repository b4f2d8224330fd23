// Moving pieces, painting walls and opening text, for the pointer, the keyboard and scripts alike.

import type { SideIndex } from "../engine/squares.js";
import { NO_SIDES } from "../scenes/registry.js";
import type { Square } from "../types.js";
import { squareCode } from "../words/names.js";
import type { Controller } from "./controller.js";

export function movePiece(figure: Controller, side: SideIndex, to: Square, draft = false): void {
  const { setup } = figure;
  if (setup)
    figure.apply({ changes: { [setup.scene.sides[side]]: squareCode(to, setup.size) }, draft });
}

/** One stroke of the wall or the eraser. Each piece of it goes onto the board that is current then. */
export class Stroke {
  #last: Square | undefined;
  #size: string | undefined;

  constructor(
    readonly figure: Controller,
    readonly wall: boolean,
  ) {}

  /** On a board seen from afar, a line needs a radius to be seen. */
  extend(square: Square, radius = 0): void {
    const size = this.figure.setup?.attributes.board;
    // A new size moves the squares under the pointer, and that jump is no part of the line.
    const from = (size === this.#size && this.#last) || square;
    [this.#last, this.#size] = [square, size];
    this.figure.apply({
      changes: {},
      lines: [[...from, ...square, radius, this.wall]],
      draft: true,
    });
  }

  finish(): void {
    this.figure.apply({ changes: {}, lines: [] });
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
