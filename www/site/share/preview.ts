// The live preview, which also measures how tall an iframe must be.

import type { ChangeDetail } from "../../element.js";
import { writeAttributes } from "../../settings/element.js";
import { ATTRIBUTES, type Attributes, FIGURE, POSITION, pick } from "../../settings/schema.js";
import { frameWidth } from "./snippets.js";

const PHONE_WIDTH = 328;

/** What the user does in the preview. */
export interface PreviewListener {
  edited(changes: Attributes): void;
  /** They may have stepped, moved the camera or answered. */
  moved(position: Attributes): void;
}

export class Preview {
  readonly figure = document.createElement("knight-wave");
  #opening: string | undefined;

  constructor({ edited, moved }: PreviewListener) {
    const { figure } = this;
    figure.addEventListener("change", (event) => {
      const { detail } = event as CustomEvent<ChangeDetail>;
      if (detail.edited) edited(detail.edited);
    });
    const report = () =>
      figure.ready.then(
        () => moved(pick(figure.state, POSITION)),
        () => {},
      );
    for (const type of ["click", "pointerup", "keyup", "input", "wheel"])
      figure.addEventListener(type, report, { passive: true });
  }

  /** Starts the figure afresh for each new `opening`, as a reader would find it. Otherwise it plays on. */
  show(attributes: Attributes, opening: string): void {
    if (opening === this.#opening) {
      writeAttributes(this.figure, attributes, [...FIGURE, "tool", "theme"]);
      return;
    }
    this.#opening = opening;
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
