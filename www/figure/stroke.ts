import type { Square } from "../types.js";
import type { Controller } from "./controller.js";

/** One stroke of a tool that paints. Each piece of it goes onto the board that is current then. */
export class Stroke {
  #last: Square | undefined;
  #size: string | undefined;

  constructor(
    readonly figure: Controller,
    readonly tool = figure.tool,
  ) {}

  /** On a board seen from afar, a line needs a radius to be seen. */
  extend(square: Square, radius = 0): void {
    const size = this.figure.shown.last?.attributes.board;
    // A new size moves the squares under the pointer, and that jump is no part of the line.
    const from = (size === this.#size && this.#last) || square;
    this.#last = square;
    this.#size = size;
    this.figure.apply({
      kind: "paint",
      tool: this.tool,
      lines: [[...from, ...square, radius]],
      draft: true,
    });
  }

  finish(): void {
    this.figure.apply({ kind: "paint", tool: this.tool, lines: [] });
  }
}
