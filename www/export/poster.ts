// The board, its key and its caption on one canvas, at a size that owes nothing to the screen.

import type { Size } from "../engine/squares.js";
import { axisMargins } from "../picture/axes.js";
import type { Theme } from "../picture/colour.js";
import { compose, type Picture } from "../picture/picture.js";
import { clamp } from "../picture/viewport.js";
import { Surface } from "../render/canvas.js";
import type { Story } from "../story/story.js";
import { CAPTION_SIZE, caption, KEY_SIZE, key, type Pen, small, wrap } from "./lettering.js";

/** What is on screen. The size matters only to a camera, whose view it shapes. */
export type Still = Omit<Picture, "subject" | "blend"> & { story: Story };

const MARGIN = 16;
const WIDEST = 848;
const NARROWEST = 528;
const TALLEST = 560;
const LOWEST = 120;
const LARGEST_CELL = 72;
const PLANE_RATIO = 1.9;
const KEY_LINE = KEY_SIZE + 7;
const CAPTION_LINE = CAPTION_SIZE + 7;

function boardSize({ story, camera, size }: Still, theme: Theme): Size {
  const { board, panes } = story;
  if (camera || !board) {
    const ratio = camera && size.width && size.height ? size.width / size.height : PLANE_RATIO;
    const width = clamp(Math.round(TALLEST * ratio), NARROWEST, WIDEST);
    return { width, height: Math.round(width / ratio) };
  }
  const axes = axisMargins(board, theme);
  const across = (axes.left + 12) * panes.length;
  const down = axes.top + axes.bottom + (panes[0]?.title ? 28 : 5);
  const columns = board.width * panes.length;
  const fit = Math.min((WIDEST - across) / columns, (TALLEST - down) / board.height, LARGEST_CELL);
  // Squares of whole pixels are all drawn alike, and so compress well.
  const cell = fit < 8 ? fit : Math.floor(fit);
  return {
    width: Math.max(Math.round(cell * columns + across), NARROWEST),
    height: Math.max(cell * board.height + down, LOWEST),
  };
}

export class Poster {
  readonly surface = new Surface(document.createElement("canvas"), true);
  readonly #pen: Pen;
  readonly #board: Size;
  readonly #whole: Size;
  readonly #key;

  /** It has room for the words of each of the given steps. */
  constructor(
    readonly still: Still,
    steps: number[],
    readonly density: number,
  ) {
    const pen = { device: this.surface, theme: { ...still.theme, fontSize: 16 } };
    this.#pen = pen;
    this.#board = boardSize(still, pen.theme);
    const { story } = still;
    const { width, height } = this.#board;
    const most = (measure: (step: number) => number) => Math.max(...steps.map(measure));
    const counter = most((step) => small(pen, story.counter(step)).width);
    this.#key = wrap(key(pen, story), width - counter);
    const lines = most((step) => wrap(caption(pen, story, step), width).length);
    const words = this.#key.length * KEY_LINE + lines * CAPTION_LINE + 10;
    this.#whole = { width: width + 2 * MARGIN, height: Math.ceil(height + words + 2 * MARGIN) };
  }

  draw(step: number, blend: number): void {
    const { surface, still } = this;
    const [{ story }, { theme }, size] = [still, this.#pen, this.#board];
    surface.reset(this.#whole, this.density);
    const counter = small(this.#pen, story.counter(step));
    const keyEnd = size.height + this.#key.length * KEY_LINE + 5;
    const lines = wrap(caption(this.#pen, story, step), size.width);
    const shapes = [
      ...compose({ ...still, subject: story, theme, size, step, blend }, surface),
      ...counter.at(size.width - counter.width - 5, size.height + KEY_LINE),
      ...this.#key.flatMap((line, place) => line.at(0, size.height + (place + 1) * KEY_LINE)),
      ...lines.flatMap((line, place) => line.at(0, keyEnd + (place + 1) * CAPTION_LINE)),
    ];
    surface.draw([
      { kind: "rect", left: 0, top: 0, ...this.#whole, fill: theme.ground },
      { kind: "group", transform: [MARGIN, MARGIN, 1], shapes },
    ]);
  }

  pixels(step: number, blend: number): Uint32Array {
    this.draw(step, blend);
    return this.surface.pixels();
  }
}
