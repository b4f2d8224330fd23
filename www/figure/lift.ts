// How far a figure's nodes have risen into the rows of its tree.

import type { Frame } from "../story/frame.js";

const RISING_SECONDS = 2.6;
const FALLING_SECONDS = 0.9;

export class Lift {
  /** From 0 to 1. Undefined where it is just as the frame asks. */
  height: number | undefined;
  /** Undefined until a frame has been shown. The first one does not glide. */
  #wanted: number | undefined;
  /** The last frame that had nodes. A board's own frames have none to lay back down. */
  #last: Frame | undefined;

  get moving(): boolean {
    return this.height !== undefined;
  }

  /** Sets out from where it is, if the figure now asks for something else. */
  aim(lifted: boolean, glides: boolean): void {
    const from = this.height ?? this.#wanted;
    this.#wanted = Number(lifted);
    this.height = glides && from !== this.#wanted ? from : undefined;
  }

  /** Lets a tree rise anew. */
  drop(): void {
    this.height = 0;
  }

  advance(seconds: number): void {
    if (this.height === undefined) return;
    this.height += seconds / (this.#wanted ? RISING_SECONDS : -FALLING_SECONDS);
    if (this.#wanted ? this.height >= 1 : this.height <= 0) this.height = undefined;
  }

  /** The frame, with nodes for as long as they are on their way. */
  withNodes(frame: Frame): Frame {
    if (frame.panes[0]?.searched) this.#last = frame;
    else if (!this.moving) this.#last = undefined;
    const last = this.#last;
    if (!last || last === frame) return frame;
    const panes = frame.panes.map((pane, index) => ({
      ...pane,
      searched: last.panes[index]?.searched,
    }));
    return { ...frame, panes };
  }
}
