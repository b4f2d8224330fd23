// The live preview, which also measures how tall an iframe must be.

import {
  ATTRIBUTES,
  type AttributeName,
  type Attributes,
  writeAttributes,
} from "../../attributes.js";
import { frameWidth } from "./snippets.js";

const PHONE_WIDTH = 328;

export class Preview {
  readonly figure = document.createElement("knight-wave");
  #opening: string | undefined;

  /** `changed` gets the preview's state whenever the user may have changed it. */
  constructor(changed: (state: Attributes) => void) {
    const { figure } = this;
    const report = () =>
      figure.ready.then(
        () => changed(figure.state),
        () => {},
      );
    for (const type of ["click", "pointerup", "keyup", "input", "wheel"])
      figure.addEventListener(type, report, { passive: true });
  }

  /** Starts the figure afresh for each new `opening`, as a reader would find it. */
  show(attributes: Attributes, opening: string): void {
    if (opening === this.#opening) return;
    this.#opening = opening;
    for (const values of [{}, attributes]) writeAttributes(this.figure, values, ATTRIBUTES);
  }

  /** An author's choices leave the rest as it is. */
  stage(changes: Attributes): void {
    writeAttributes(this.figure, changes, Object.keys(changes) as AttributeName[]);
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
