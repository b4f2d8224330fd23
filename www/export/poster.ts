// The board, its key and its caption on one canvas, at a size that owes nothing to the screen.

import { axisMargins } from "../draw/axes.js";
import { css, type Theme } from "../draw/colour.js";
import { drawPicture, type Picture } from "../draw/picture.js";
import { clamp } from "../draw/viewport.js";
import type { Size } from "../words/names.js";
import { CAPTION_SIZE, caption, KEY_SIZE, key, type Pen, small, wrap } from "./lettering.js";

/** What is on screen. The size matters only to a camera, whose view it shapes. */
export type Subject = Omit<Picture, "blend">;

const MARGIN = 16;
const WIDEST = 848;
const NARROWEST = 528;
const TALLEST = 560;
const LOWEST = 120;
const LARGEST_CELL = 72;
const PLANE_RATIO = 1.9;
const KEY_LINE = KEY_SIZE + 7;
const CAPTION_LINE = CAPTION_SIZE + 7;

function boardSize({ scene, camera, size }: Subject, theme: Theme): Size {
  const { board, panes } = scene;
  if (camera || !board) {
    const ratio = camera && size.width && size.height ? size.width / size.height : PLANE_RATIO;
    const width = clamp(Math.round(TALLEST * ratio), NARROWEST, WIDEST);
    return { width, height: Math.round(width / ratio) };
  }
  const axes = axisMargins(board, theme);
  const across = (axes.left + 12) * panes.length;
  const down = axes.bottom + (panes[0]?.title ? 28 : 5);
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
  readonly canvas = document.createElement("canvas");
  readonly #pen: Pen;
  readonly #size: Size;
  readonly #key;

  /** It has room for the words of each of the given steps. */
  constructor(
    readonly subject: Subject,
    steps: number[],
    readonly density: number,
  ) {
    const context = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("the browser gave no canvas to draw on");
    const pen = { context, theme: { ...subject.theme, fontSize: 16 } };
    this.#pen = pen;
    this.#size = boardSize(subject, pen.theme);
    const { scene } = subject;
    const { width, height } = this.#size;
    const most = (measure: (step: number) => number) => Math.max(...steps.map(measure));
    const counter = most((step) => small(pen, scene.counter(step)).width);
    this.#key = wrap(key(pen, scene), width - counter);
    const lines = most((step) => wrap(caption(pen, scene, step), width).length);
    const words = this.#key.length * KEY_LINE + lines * CAPTION_LINE + 10;
    this.canvas.width = (width + 2 * MARGIN) * density;
    this.canvas.height = Math.ceil(height + words + 2 * MARGIN) * density;
  }

  draw(step: number, blend: number): void {
    const { canvas, density, subject } = this;
    const { context, theme } = this.#pen;
    const { scene } = subject;
    const size = this.#size;
    context.resetTransform();
    context.fillStyle = css(theme.ground);
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.setTransform(density, 0, 0, density, MARGIN * density, MARGIN * density);
    drawPicture(context, { ...subject, theme, size, step, blend });

    let y = size.height;
    const counter = small(this.#pen, scene.counter(step));
    counter.draw(size.width - counter.width - 5, y + KEY_LINE);
    for (const line of this.#key) {
      y += KEY_LINE;
      line.draw(0, y);
    }
    y += 5;
    for (const line of wrap(caption(this.#pen, scene, step), size.width)) {
      y += CAPTION_LINE;
      line.draw(0, y);
    }
  }

  /** Draws, and reads back `0xAABBGGRR` pixels. */
  pixels(step: number, blend: number): Uint32Array {
    this.draw(step, blend);
    const { width, height } = this.canvas;
    return new Uint32Array(this.#pen.context.getImageData(0, 0, width, height).data.buffer);
  }
}
