// The element's public face.

import type { ImageFormat, ImageOptions } from "../export/options.js";
import { importPart } from "../parts.js";
import { readAttributes, writeAttributes } from "../settings/element.js";
import {
  ATTRIBUTES,
  type AttributeName,
  type Attributes,
  FIGURE,
  POSITION,
} from "../settings/schema.js";
import type { Outcome } from "../types.js";
import { Controller } from "./controller.js";
import { followDeck } from "./deck.js";
import type { FigureEvent } from "./host.js";
import { KeyboardInput } from "./keyboard.js";
import { explainingFailure } from "./loading.js";
import { movesNodes } from "./node-drag.js";
import { PointerInput } from "./pointer.js";
import { Prose } from "./prose/prose.js";
import type { Solution } from "./solution.js";
import { stillOf } from "./still.js";
import { languageTag, watch } from "./surroundings.js";
import { type Retold, TELLER } from "./teller.js";
import { reclaimTextBoard, textBoard } from "./text-board.js";
import { writeAnswer, writeBoard, writeProgram } from "./texts.js";
import { Tools } from "./tools.js";
import { View } from "./view.js";
import { warn } from "./warnings.js";

/** Server-side rendering has no `HTMLElement`, and importing this must not throw there. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

function domEventOf(event: FigureEvent): Event {
  if (event.type === "step") return new Event("step");
  if (event.type === "error")
    return new ErrorEvent("error", { error: event.error, message: event.error.message });
  const travels = event.type === "answer";
  return new CustomEvent(event.type, { detail: event.detail, bubbles: travels, composed: travels });
}

/**
 * `<knight-wave>`: one breadth-first search, animated.
 *
 * Fires `step` when the step changes, `change` when a new problem or view is on screen, `answer`
 * (a `CustomEvent` that bubbles) when a prediction is judged, `point` when another square is pointed
 * at, and `error` (an `ErrorEvent`) when the
 * attributes are refused or the wasm cannot start.
 */
export class KnightWave extends Base {
  static observedAttributes: readonly string[] = ATTRIBUTES;

  readonly #figure: Controller = new Controller({
    // A template's document has no window, and shows nothing.
    connected: () => this.isConnected && !!this.ownerDocument.defaultView,
    attributes: () => readAttributes(this),
    write: (attributes) => writeAttributes(this, attributes, FIGURE),
    text: () => textBoard(this),
    languageTag: () => languageTag(this),
    teller: () => (this as Retold)[TELLER],
    size: () => ({ width: this.#view.canvas.clientWidth, height: this.#view.canvas.clientHeight }),
    render: (painting) => {
      this.#prose.update();
      return this.#view.update(painting);
    },
    dropPixels: () => this.#view.dropPixels(),
    requestFrame: (tick) => requestAnimationFrame(tick),
    warn: (messages) => warn(this, this.getAttributeNames(), messages),
    inform: (note) => console.info("knight-wave:", note),
    emit: (event) => this.dispatchEvent(domEventOf(event)),
  });
  readonly #player = this.#figure.player;
  readonly #view = new View(this, this.#player, () =>
    movesNodes(this.#figure, this.#player.stage.views()[0]),
  );
  readonly #prose: Prose = new Prose(this, this.#figure);
  #connection: AbortController | undefined;
  #text: string | undefined;
  #language: string | undefined;
  #returning = false;
  /** Whether the `step` property stands for the attribute. */
  #stepIsMarkup = false;

  constructor() {
    super();
    const { root, canvas } = this.#view;
    const tools = new Tools(this.#figure);
    new PointerInput(this.#figure, tools, canvas);
    new KeyboardInput(this.#figure, tools).listen(root, canvas);
    root.addEventListener("focusin", () => this.#player.refresh());
    // The controls of a figure that rests belong to searches that are gone, so they are made anew.
    const renew = () => this.#player.near === false && this.#player.flush();
    for (const type of ["click", "input", "keydown"]) root.addEventListener(type, renew, true);
  }

  /** Settles once the current attributes are solved and drawn. Rejects if they are invalid. */
  get ready(): Promise<void> {
    this.#noticeMutations();
    return this.#figure.ready();
  }

  /** The answer, or undefined before `ready` and while the attributes are invalid. */
  get outcome(): Outcome | undefined {
    const { last } = this.#figure.shown;
    if (!last || this.#player.status.invalid) return undefined;
    const { meeting, ...outcome } = last.story.outcome;
    const node = meeting && last.setup.problem.layout?.graph?.names[meeting[0]];
    return node ? { ...outcome, node } : structuredClone(last.story.outcome);
  }

  /** From 0 to `steps`. Setting it pauses. After the answer's step, the pieces walk their routes. */
  get step(): number {
    const { intent, shown } = this.#figure;
    const opening = this.#stepIsMarkup && !shown.last && Number(this.getAttribute("step"));
    return intent.step ?? (opening || this.#player.clock.step);
  }

  set step(step: number | string | undefined) {
    const whole = typeof step === "number" && Number.isInteger(step);
    const busy = this.#busy;
    // React, Vue and Svelte hand the `step` of their markup to this property, first before they
    // insert the element. As an attribute it outlasts a new problem, and a bad one is explained.
    this.#stepIsMarkup ||= !whole || !this.#returning;
    if (this.#stepIsMarkup)
      this.setAttribute("step", String(whole ? Math.max(step, 0) : (step ?? "")));
    if (!whole || !this.#returning) return;
    if (busy) this.#figure.intent = { step };
    else this.#player.seek(step, false);
  }

  /** The last step. */
  get steps(): number {
    return this.#figure.shown.last?.story.steps ?? 0;
  }

  get playing(): boolean {
    return this.#figure.intent.playing ?? this.#player.clock.playing;
  }

  /** The attributes that reproduce exactly what is on screen. Empty before `ready`. */
  get state(): Attributes {
    return this.#figure.state;
  }

  play(): void {
    if (this.#busy) this.#figure.intent.playing = true;
    else this.#player.play();
  }

  pause(): void {
    if (this.#busy) this.#figure.intent.playing = false;
    else this.#player.pause();
  }

  /** Fills the screen. Browsers allow this only in answer to a click or a key. */
  present(): Promise<void> {
    return this.#view.present();
  }

  /**
   * Changes the problem or the view as a user's edit would: pieces step off new walls, a resized
   * board keeps the walls that fit, and `undefined` removes a value. If it rejects, nothing changed.
   */
  edit(changes: Attributes): Promise<void> {
    return this.#figure.edit({ kind: "attributes", changes });
  }

  /** Opens a grid or a graph, as a `<pre>` child would give it. If it rejects, nothing changed. */
  readBoard(text: string | Uint8Array): Promise<void> {
    const reading = readAttributes(this);
    return this.#figure.edit({ kind: "grid", text: this.#figure.gridText(text), reading });
  }

  /** The board on screen as a text board. */
  writeBoard(): string {
    return writeBoard(this.#figure.setup, this.#player.status.words);
  }

  /** The distance of every square from the start, or the route as squares or as `LRUD` letters. */
  async writeAnswer(kind: "distances" | "route" | "letters"): Promise<string> {
    await this.ready;
    return writeAnswer(kind, this.#solution, this.#player.status.words);
  }

  /** A whole program for the board and the search on screen. */
  async program(language: "python" | "cpp"): Promise<string> {
    await this.ready;
    return writeProgram(language, this.#solution.setup, this.#player.status.words);
  }

  /**
   * A PNG of this step, a GIF of the run, or an SVG, which plays if the figure has `autoplay`. Later
   * edits, and removal, do not disturb it.
   */
  async exportImage(format: ImageFormat, options?: ImageOptions): Promise<Blob> {
    if (this.#figure.updating && this.isConnected) await this.ready;
    this.#player.flush();
    const slotted = Array.from(
      this.querySelectorAll(":scope > [slot=caption]"),
      (each) => each.textContent,
    );
    const still = stillOf(this.#figure, slotted.join(" "));
    const { handles } = this.#solution;
    handles.hold();
    try {
      const loading = importPart(() => import("../export/image.js"));
      const { exportImage } = await explainingFailure(loading, still.words);
      return await exportImage(still, format, options);
    } finally {
      handles.free();
    }
  }

  get #solution(): Solution {
    return this.#figure.shown.awake as Solution;
  }

  get #busy(): boolean {
    return this.#figure.updating || !this.#figure.shown.last;
  }

  attributeChangedCallback(name: AttributeName, before: string | null, now: string | null): void {
    if (before !== now || POSITION.includes(name)) this.#figure.changed(name);
  }

  connectedCallback(): void {
    // A step that was set before this script loaded would hide the accessor.
    if (Object.hasOwn(this, "step")) {
      const { step } = this;
      Reflect.deleteProperty(this, "step");
      this.step = step;
    }
    // A move changes what there is to watch, even to another document.
    const moved = !!this.#connection;
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    reclaimTextBoard(this, signal);
    this.#noticeMutations();
    const figure = this.#figure;
    const player = this.#player;
    const restyled = () => {
      player.stage.theme = undefined;
      // Off screen no frame comes, and it would scroll in with the old theme's colours.
      if (!figure.shown.last || player.visible) player.refresh();
      else if (player.near) player.flush(true);
      else this.#view.recolour();
    };
    const reactions = {
      visible: (visible: boolean) => figure.setVisible(visible),
      near: (near: boolean) => figure.setNear(near),
      restyled,
      mutated: () => this.#noticeMutations(),
      printing(printing: boolean) {
        player.stage.theme = undefined;
        figure.setPrinting(printing);
      },
    };
    watch(this, this.#view.canvas, reactions, signal);
    restyled();
    if (!moved) figure.changed("lang");
    followDeck(this, figure, signal);
    this.#prose.connect(signal);
    if (!this.#returning) this.#prose.followAddress();
    this.#returning = true;
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
      this.#figure.release();
      this.#view.dropPixels();
    });
  }

  #noticeMutations(): void {
    if (!this.isConnected) return;
    const text = textBoard(this);
    const language = languageTag(this);
    if (text !== this.#text) this.#figure.changed("text");
    if (language !== this.#language) this.#figure.changed("lang");
    this.#text = text;
    this.#language = language;
  }
}
