// The live preview, which also measures how tall an iframe must be.

import { ATTRIBUTES, type Attributes, writeAttributes } from "../../attributes.js";
import { frameWidth } from "./snippets.js";

const PHONE_WIDTH = 328;

export class Preview {
  readonly figure = document.createElement("knight-wave");
  #opening: string | undefined;

  show(attributes: Attributes, opening: string): void {
    if (opening === this.#opening) return;
    this.#opening = opening;
    // Clearing first starts the figure afresh, as a reader would find it.
    for (const values of [{}, attributes]) writeAttributes(this.figure, values, ATTRIBUTES);
  }

  /** Enough for a post's column and for a phone, where the words take more lines. */
  async frameHeight(): Promise<number> {
    const { figure } = this;
    await figure.ready;
    figure.className = "measured";
    const heights = [frameWidth(figure.state) - 1, PHONE_WIDTH].map((width) => {
      figure.style.width = `${width}px`;
      return figure.offsetHeight;
    });
    figure.className = figure.style.width = "";
    return Math.ceil(Math.max(...heights) / 10) * 10;
  }
}
