// A figure without a browser: the real controller and templates, on a host that a test drives.

import assert from "node:assert/strict";
import { afterEach } from "node:test";
import { Window } from "happy-dom";
import { squareOf } from "./oracle.js";
import { importSource } from "./source.js";

const { document, Event } = new Window();
// lit-html takes the document as it loads.
globalThis.document = document;
export const { render } = await import("lit-html");

/** The modules behind every mounted figure. */
export const source = await importSource(
  "board/axes.js",
  "code/program.js",
  "code/routine.js",
  "engine/slot.js",
  "export/lettering.js",
  "figure/controller.js",
  "figure/editor.js",
  "figure/note.js",
  "figure/stroke.js",
  "figure/template.js",
  "figure/texts.js",
  "figure/view.js",
  "figure/node-drag.js",
  "picture/picture.js",
  "render/svg/document.js",
  "scenes/stories.js",
  "settings/schema.js",
  "words/phrase.js",
);

export const THEME = {
  king: 0x1a9cf0,
  knight: 0xe07a2a,
  meeting: 0x9a2ad6,
  fire: 0x2440dc,
  mud: 0x2b5a8a,
  wall: 0x403530,
  paper: 0xffffff,
  ink: 0x202020,
  ground: 0xffffff,
  fontFamily: "sans-serif",
  fontSize: 16,
};

const FRAME_MILLISECONDS = 20;

export { squareOf };

const tidy = (text) => text.replace(/\s+/g, " ").trim();
export const textOf = (node) => tidy(node.textContent);

/** Every shape, with the groups opened. */
export const flatten = (shapes) =>
  shapes.flatMap((shape) => (shape.kind === "group" ? flatten(shape.shapes) : [shape]));

class Figure {
  events = [];
  /** What the console was last told. */
  warnings = [];
  /** Called with each event, as a listener would be. */
  onEvent;
  connected = true;
  #root = document.createElement("div");
  #canvas = document.createElement("canvas");
  #note = [];
  #frames = [];
  #time = 0;

  constructor(attributes, { text, lang, width = 700, height = 500, visible = true }) {
    Object.assign(this, { attributes, text });
    this.controller = new source.Controller({
      connected: () => this.connected,
      attributes: () => ({ ...this.attributes }),
      write: (values) => {
        for (const name of source.FIGURE) this.#write(name, values[name]);
      },
      text: () => this.text,
      languageTag: () => this.attributes.lang ?? lang,
      size: () => ({ width, height }),
      render: () => this.#update(),
      requestFrame: (tick) => this.#frames.push(tick),
      warn: (messages) => {
        this.warnings = messages;
      },
      emit: (event) => {
        this.events.push(event);
        this.onEvent?.(event);
      },
    });
    this.player = this.controller.player;
    for (const name of [...Object.keys(attributes), "lang"]) this.controller.changed(name);
    this.controller.setVisible(visible);
  }

  /** Waits until every change is dealt with. Gives the message if they were refused. */
  ready() {
    return this.controller.ready().catch((error) => error.message);
  }

  /** Sets attributes, as a script would. `undefined` removes one. Gives what `ready` gives. */
  set(attributes) {
    for (const [name, value] of Object.entries(parse(attributes))) this.#write(name, value);
    return this.ready();
  }

  /** Sets these attributes, and removes all others. */
  replace(attributes) {
    for (const name of Object.keys(this.attributes)) this.#write(name, undefined);
    return this.set(attributes);
  }

  setText(text) {
    this.text = text;
    this.controller.changed("text");
    return this.ready();
  }

  /** An edit, as a user's. Rejects if it is refused. */
  edit(changes) {
    return this.controller.edit({ kind: "attributes", changes: parse(changes) });
  }

  readBoard(text) {
    const reading = this.attributes;
    return this.controller.edit({ kind: "grid", text: this.controller.gridText(text), reading });
  }

  writeAnswer(kind) {
    return source.writeAnswer(kind, this.controller.shown.awake, this.player.status.words);
  }

  program(dialect) {
    return source.writeProgram(dialect, this.controller.setup, this.player.status.words);
  }

  /** This step's, once it has blended in. */
  get frame() {
    return this.story.frame(this.step, 1);
  }

  get story() {
    return this.player.stage.story;
  }

  get state() {
    return this.controller.state;
  }

  get outcome() {
    return this.player.status.invalid ? undefined : this.story?.outcome;
  }

  /** The rows of the text board, from the top. */
  get board() {
    return source.writeBoard(this.controller.setup, this.player.status.words).trim().split("\n");
  }

  get step() {
    return this.player.step;
  }

  get steps() {
    return this.story.steps;
  }

  get playing() {
    return this.player.clock.playing;
  }

  seek(step) {
    this.player.seek(step, false);
    return this;
  }

  /** Runs the frames that the figure asks for in so many seconds, and counts them. */
  pass(seconds) {
    let count = 0;
    for (let left = seconds * 1000; left > 0; left -= FRAME_MILLISECONDS) {
      this.#time += FRAME_MILLISECONDS;
      for (const tick of this.#frames.splice(0)) {
        tick(this.#time);
        count++;
      }
    }
    return count;
  }

  /** The shadow DOM as it is now. */
  get root() {
    this.player.flush();
    const { player } = this;
    const display = { player, canvas: this.#canvas, classes: "", note: this.#note };
    render(source.template(display), this.#root);
    return this.#root;
  }

  all(selector) {
    return [...this.root.querySelectorAll(selector)];
  }

  texts(selector) {
    return this.all(selector).map(textOf);
  }

  /** The text of the one element that a selector matches. */
  read(selector) {
    const texts = this.texts(selector);
    assert.equal(texts.length, 1, `elements that match ${selector}`);
    return texts[0];
  }

  /** The sentence, or the error that stands in its place. */
  get sentence() {
    return this.read(".sentence");
  }

  get counter() {
    return this.read(".counter");
  }

  /** The slider, with its thumb where the element's view would put it. */
  get slider() {
    const range = this.root.querySelector("[type=range]");
    source.placeThumb(range, this.player.stage.frame?.progress);
    return range;
  }

  /** Drags the slider's thumb to a value. */
  slide(value) {
    const { slider } = this;
    slider.value = String(value);
    slider.dispatchEvent(new Event("input"));
    return this;
  }

  get question() {
    return this.read(".question");
  }

  get feedback() {
    return this.read(".feedback");
  }

  get announcement() {
    return this.read(".spoken");
  }

  /** One line of the note on each line. */
  get note() {
    return this.texts(".note p").join("\n");
  }

  get litLines() {
    return this.all(".code [aria-current]").map((line) =>
      tidy([...line.children].map(textOf).join(" ")),
    );
  }

  queue(side = 0) {
    return [...this.all(".lane")[side].querySelectorAll("li")].map(textOf);
  }

  /** The title over each pane. */
  get titles() {
    return this.frame.panes.map((pane) => pane.title);
  }

  /** Presses the button with this label. */
  press(name) {
    const named = (button) => (button.getAttribute("aria-label") ?? textOf(button)) === name;
    const buttons = this.all("button:not([disabled])").filter(named);
    assert.equal(buttons.length, 1, `buttons named ${name}`);
    return this.click(buttons[0]);
  }

  click(button) {
    button.dispatchEvent(new Event("click"));
    return this;
  }

  /** Fills the exercise's field. */
  type(text) {
    const field = this.root.querySelector(".task input");
    field.value = text;
    field.dispatchEvent(new Event("input"));
    return this;
  }

  /** The marks of this step, or those of one kind. */
  marks(kind, pane = 0) {
    const { marks } = this.frame.panes[pane];
    return marks.filter((mark) => !kind || mark.kind === kind);
  }

  /** What a square's tile shows at this step: each side's number, and whether they meet there. */
  shows(square, pane = 0) {
    const [left, bottom] = squareOf(square);
    const { paper, wall, meeting, king: first, knight: second } = THEME;
    const lens = { left, bottom, columns: 1, rows: 1, stride: 1, ring: 0 };
    const { moment } = this.marks("squares", pane)[0];
    const tile = moment.tiles({ ...lens, paper, wall, meeting, first, second });
    const presences = [first, second].map((colour, side) => {
      const distance = tile.distances[side];
      const front = (tile.colours[side] & 0xffffff) === colour;
      return distance < 0 ? undefined : { distance, front };
    });
    return { presences, meeting: tile.kinds[0] === source.engine().TileKind.Meeting };
  }

  /** What a renderer would be given now. */
  shapes() {
    const { stage } = this.player;
    this.player.flush();
    return stage.shapes(stage.picture(), source.svgDevice);
  }

  /** The picture as a standalone SVG. */
  svg() {
    return source.svg([{ shapes: this.shapes() }], {
      ...this.player.stage.size(),
      title: "",
      description: "",
    });
  }

  /** Puts the cursor on a square, or on none, and waits for its facts. */
  point(square) {
    this.player.stage.cursor = squareOf(square);
    while (this.#update());
    return this;
  }

  /** Taps squares in turn, and waits for any move that this makes. */
  async tap(...squares) {
    for (const square of squares.map(squareOf)) {
      const walking = this.marks("piece").find((mark) => String(mark.square) === String(square));
      this.point(square);
      source.activate(this.controller, square, walking ?? source.pieceOn(this.controller, square));
      await this.ready();
    }
  }

  /** Paints one stroke through these squares, and waits for its search. */
  paint(tool, ...squares) {
    const stroke = new source.Stroke(this.controller, tool);
    for (const square of squares) stroke.extend(squareOf(square));
    stroke.finish();
    return this.ready();
  }

  #write(name, value) {
    const changed = this.attributes[name] !== value || name === "step" || name === "camera";
    if (value === undefined) delete this.attributes[name];
    else this.attributes[name] = value;
    if (changed) this.controller.changed(name);
  }

  /** What the element's view does besides drawing. */
  #update() {
    const { stage, status } = this.player;
    stage.theme ??= THEME;
    const inspection = stage.inspection();
    this.#note = source.noteOn(stage, inspection, status.words);
    return !!stage.cursor && !!stage.story && !stage.carried && !inspection;
  }
}

/** Attributes from an object, or from a query such as `"board=8&walls=a1+b2"`. */
const parse = (attributes) =>
  typeof attributes === "string"
    ? Object.fromEntries(new URLSearchParams(attributes))
    : { ...attributes };

const mounted = [];
afterEach(() => {
  for (const figure of mounted.splice(0)) figure.controller.release();
});

/** A figure that has not yet been waited for. It lasts until the test ends. */
export function create(attributes = {}, options = {}) {
  mounted.push(new Figure(parse(attributes), options));
  return mounted.at(-1);
}

/** A figure that has dealt with its attributes, whether or not it refused them. */
export async function mount(attributes, options) {
  const figure = create(attributes, options);
  await figure.ready();
  return figure;
}
