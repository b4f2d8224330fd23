// Rings and arrows drawn by hand. They are terms of the `marks` attribute, which another part reads.

import { sameSquare } from "../../engine/squares.js";
import type { Square } from "../../types.js";
import { squareCode } from "../../words/names.js";
import type { Editable } from "./editable.js";

/** One mark, from the square on which it begins. */
export class Marking {
  readonly #before: string[];

  constructor(
    readonly figure: Editable,
    readonly from: Square,
  ) {
    this.#before = figure.edited.marks?.split("; ") ?? [];
  }

  /** A ring, or an arrow to another square. Drawing it again takes it away, but never typed steps or words. */
  drawTo(to: Square | undefined, draft = false): void {
    const { figure, from } = this;
    const squares = !to ? [] : sameSquare(from, to) ? [from] : [from, to];
    const shape = squares.map((square) => squareCode(square, figure.setup?.size)).join(">");
    const others = this.#before.filter((term) => term.replace(/^[a-z]+:/, "") !== shape);
    const terms = to && others.length === this.#before.length ? [...others, shape] : others;
    figure.apply({ changes: { marks: terms.join("; ") || undefined }, draft });
  }
}
