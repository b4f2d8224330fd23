// Rings and arrows drawn by hand.

import { sameSquare } from "../board/squares.js";
import { type Annotation, EVERY_STEP } from "../settings/marks.js";
import type { Square } from "../types.js";
import type { Controller } from "./controller.js";

/** One mark, from the square on which it begins. */
export class Marking {
  readonly #before: Annotation[];

  constructor(
    readonly figure: Controller,
    readonly from: Square,
  ) {
    const pending = figure.pendingEdits.findLast((edit) => edit.kind === "marks");
    this.#before = pending?.marks ?? figure.setup?.display.marks ?? [];
  }

  /** A ring, or an arrow to another square, or with no square nothing after all. */
  drawTo(to: Square | undefined, draft = false): void {
    this.figure.apply({ kind: "marks", marks: to ? this.#toggled(to) : this.#before, draft });
  }

  /** Drawing a mark again takes it away, unless it has typed steps or words. */
  #toggled(to: Square): Annotation[] {
    const isRing = sameSquare(this.from, to);
    const drawn: Annotation = {
      shape: isRing ? "ring" : "arrow",
      squares: isRing ? [to] : [this.from, to],
      tone: "ink",
      label: "",
      steps: EVERY_STEP,
    };
    const outline = ({ shape, squares, label, steps }: Annotation) =>
      `${[shape, squares, steps, label]}`;
    const others = this.#before.filter((mark) => outline(mark) !== outline(drawn));
    return others.length < this.#before.length ? others : [...others, drawn];
  }
}
