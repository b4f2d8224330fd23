// All that a figure shows as one picture, at a size that does not depend on the screen.

import type { Size } from "../board/squares.js";
import { axisMargins } from "../picture/axes.js";
import type { Theme } from "../picture/colour.js";
import { compose, hasNodes, type Picture, shapeOf } from "../picture/picture.js";
import type { Device, Shape } from "../picture/shapes.js";
import { stripHeight } from "../picture/strip.js";
import { clamp } from "../picture/viewport.js";
import type { Hideable } from "../settings/schema.js";
import type { Frame } from "../story/frame.js";
import type { Story } from "../story/story.js";
import { spans } from "../words/phrase.js";
import {
  flowing,
  KEY_SIZE,
  key,
  muted,
  type Pen,
  sentenceOf,
  small,
  words,
  wrap,
} from "./lettering.js";
import { PANEL_WIDTH, panels } from "./panels.js";

/** What is on screen. Its `size` only gives a zoomed view its proportions. */
export interface Still extends Pick<Picture, "theme" | "size" | "camera"> {
  story: Story;
  step: number;
  hide: readonly Hideable[];
  /** The author's own text, under the sentence. */
  caption?: string | undefined;
  /** Set for the board alone, with no margin, in this much room. */
  bare?: Size | undefined;
}

const TEXT_PARTS: Hideable[] = ["key", "sentence", "slider"];
const MARGIN = 16;
const ROOM: Size = { width: 848, height: 560 };
/** The board's room beside panels. */
const SHARED_WIDTH = 600;
/** The least room that a board takes above text. */
const NARROWEST = 528;
const LOWEST = 120;
const LARGEST_CELL = 72;
const PLANE_RATIO = 1.9;
const SENTENCE_SIZE = 18;
const KEY_LINE = KEY_SIZE + 7;
const TEXT_LINE = SENTENCE_SIZE + 7;
const CAPTION_SIZE = 16;
const TITLE_HEIGHT = 28;
/** Around a board where it has no labels, and above and below the text. */
const PADDING = 5;

/** Of a graph or a tree. A narrow room stacks two. */
const heightOfNodes = (width: number, { panes, hasTree }: Frame): number =>
  width < NARROWEST
    ? Math.max(130 + 190 * panes.length, hasTree ? 480 : 0)
    : Math.round(width * 0.52);

/** A narrow room stacks two panes, as the figure does. */
function boardSize(
  { camera, size }: Still,
  frame: Frame,
  theme: Theme,
  room: Size,
  hasText: boolean,
): Size {
  const { board, panes } = frame;
  if (frame.stills)
    return { width: room.width, height: stripHeight(panes.length, shapeOf(frame), room.width) };
  if (hasNodes(frame)) return { width: room.width, height: heightOfNodes(room.width, frame) };
  if (camera || !board) {
    const ratio = camera && size.width && size.height ? size.width / size.height : PLANE_RATIO;
    const width = clamp(Math.round(room.height * ratio), NARROWEST, room.width);
    return { width, height: Math.round(width / ratio) };
  }
  const axes = axisMargins(frame, theme);
  const [columns, rows] = room.width < NARROWEST ? [1, panes.length] : [panes.length, 1];
  const marginWidth = (axes.left + 12) * columns;
  const above = axes.top + (panes[0]?.title ? TITLE_HEIGHT : 0);
  const marginHeight = (above || PADDING) + (axes.bottom || PADDING);
  const squares = board.width * columns;
  const fit = Math.min(
    (room.width - marginWidth) / squares,
    (room.height - marginHeight) / board.height,
    LARGEST_CELL,
  );
  // Squares of whole pixels are all drawn alike, and so compress well.
  const cell = fit < 8 ? fit : Math.floor(fit);
  return {
    width: Math.max(Math.round(cell * squares + marginWidth), hasText ? NARROWEST : 0),
    height: Math.max((cell * board.height + marginHeight) * rows, hasText ? LOWEST : 0),
  };
}

export class Poster {
  readonly size: Size;
  readonly #board: Size;
  readonly #margin: number;
  readonly #counterWidth: number;
  readonly #sentenceLines: number;
  readonly #hasPanels: boolean;

  /** It has room for the words of each of the given steps. */
  constructor(
    readonly still: Still,
    steps: number[],
    readonly device: Device,
  ) {
    const { story, bare } = still;
    const pen = this.#pen(still.theme);
    const frames = steps.map((step) => story.frame(step, 1));
    const first = frames[0] as Frame;
    const most = (measure: (frame: Frame) => number) => Math.max(...frames.map(measure));
    const hasText = !!this.#caption || TEXT_PARTS.some((part) => this.#shows(part));
    this.#hasPanels = !bare && first.panels.length > 0;
    const margin = hasText || this.#hasPanels ? MARGIN : 4;
    this.#margin = bare ? 0 : margin;
    const room = bare ?? (this.#hasPanels ? { ...ROOM, width: SHARED_WIDTH } : ROOM);
    this.#board = boardSize(still, first, pen.theme, room, hasText);
    this.#counterWidth = this.#shows("slider")
      ? most((frame) => small(pen, frame.counter).width)
      : 0;
    this.#sentenceLines = most((frame) => this.#sentence(pen, frame).length);
    const beside = this.#hasPanels ? most((frame) => panels(pen, frame).height) : 0;
    const { height } = this.#words(pen, first);
    this.size = {
      width: this.#board.width + (this.#hasPanels ? MARGIN + PANEL_WIDTH : 0) + 2 * this.#margin,
      height: Math.ceil(Math.max(height, beside) + 2 * this.#margin),
    };
  }

  shapes(step: number, blend: number, colours = this.still.theme): Shape[] {
    const { still } = this;
    const pen = this.#pen(colours);
    const size = this.#board;
    const { theme } = pen;
    const frame = still.story.frame(step, blend);
    const before = blend < 1 && step > 0 ? still.story.frame(step - 1, 1) : undefined;
    const shapes = [
      ...compose(
        { frame, before, blend, frugal: true, theme, size, camera: still.camera },
        this.device,
      ),
      ...this.#words(pen, frame).shapes,
    ];
    if (this.#hasPanels) {
      const beside = panels(pen, frame).shapes;
      shapes.push({ kind: "group", transform: [size.width + MARGIN, 0, 1], shapes: beside });
    }
    return [
      { kind: "rect", left: 0, top: 0, ...this.size, fill: theme.ground },
      { kind: "group", transform: [this.#margin, this.#margin, 1], shapes },
    ];
  }

  #pen(theme: Theme): Pen {
    return { device: this.device, theme: { ...theme, fontSize: 16 } };
  }

  get #caption(): string | undefined {
    return this.still.bare ? undefined : this.still.caption;
  }

  #shows(part: Hideable): boolean {
    return !this.still.bare && !this.still.hide.includes(part);
  }

  #sentence(pen: Pen, frame: Frame) {
    // A question stays on screen whatever is hidden.
    const asks = !this.still.bare && (frame.prompt || frame.findings);
    if (!this.#shows("sentence") && !asks) return [];
    return wrap(
      words(pen, spans(sentenceOf(frame), frame.tones), SENTENCE_SIZE),
      this.#board.width,
    );
  }

  /** All that stands under the board, and where it ends. */
  #words(pen: Pen, frame: Frame): { shapes: Shape[]; height: number } {
    const { width } = this.#board;
    const shapes: Shape[] = [];
    let y = this.#board.height;
    const entries = this.#shows("key") ? wrap(key(pen, frame), width - this.#counterWidth) : [];
    if (this.#counterWidth) {
      const [counter] = small(pen, frame.counter).at(width - PADDING, y + KEY_LINE);
      if (counter?.kind === "text") shapes.push({ ...counter, align: "right" });
    }
    for (const [index, line] of entries.entries())
      shapes.push(...line.at(0, y + (index + 1) * KEY_LINE));
    const keyLines = Math.max(entries.length, this.#counterWidth ? 1 : 0);
    y += keyLines * KEY_LINE + (this.#sentenceLines ? PADDING : 0);

    for (const [index, line] of this.#sentence(pen, frame).entries())
      shapes.push(...flowing(line).at(0, y + (index + 1) * TEXT_LINE));
    y += this.#sentenceLines * TEXT_LINE;

    const colour = this.#sentenceLines ? muted(pen) : pen.theme.ink;
    const caption = words(pen, [{ text: this.#caption ?? "" }], CAPTION_SIZE, colour);
    for (const line of wrap(caption, width)) {
      y += TEXT_LINE;
      shapes.push(...flowing(line).at(0, y));
    }
    return { shapes, height: y + (y > this.#board.height ? PADDING : 0) };
  }
}
