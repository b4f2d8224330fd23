import { Surface } from "../render/canvas.js";
import { Poster, type Still } from "./poster.js";

/** A poster on a canvas. */
export class Easel {
  readonly surface = new Surface(document.createElement("canvas"), true);
  readonly #poster: Poster;

  constructor(
    still: Still,
    steps: number[],
    readonly density: number,
  ) {
    this.#poster = new Poster(still, steps, this.surface);
  }

  draw(step: number, blend: number): void {
    this.surface.reset(this.#poster.size, this.density);
    this.surface.draw(this.#poster.shapes(step, blend));
  }

  pixels(step: number, blend: number): Uint32Array {
    this.draw(step, blend);
    return this.surface.pixels();
  }
}
