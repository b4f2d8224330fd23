// The element's public face.

import { ATTRIBUTES, type AttributeName, type Attributes } from "../attributes.js";
import { engine } from "../engine/engine.js";
import type { ImageFormat, ImageOptions } from "../export/options.js";
import type { Outcome } from "../types.js";
import { Controller } from "./controller.js";
import { languageTag, textBoard, watch } from "./host.js";
import { KeyboardInput } from "./keyboard.js";
import { PointerInput } from "./pointer.js";
import { followProseLinks } from "./prose-links.js";
import { cameraCode } from "./reader.js";
import { loadExporter } from "./show.js";

/** Server-side rendering has no `HTMLElement`, and importing this must not throw there. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

/**
 * `<knight-wave>`: one breadth-first search, animated.
 *
 * Fires `step` when the step changes, `change` when a new problem or view is on screen, and
 * `error` (an `ErrorEvent`) when the attributes are refused or the wasm cannot start.
 */
export class KnightWave extends Base {
  static observedAttributes: readonly string[] = ATTRIBUTES;

  readonly #figure = new Controller(this);
  #connection: AbortController | undefined;
  #text: string | undefined;
  #language: string | undefined;
  #returning = false;

  constructor() {
    super();
    new PointerInput(this.#figure);
    this.shadowRoot?.addEventListener(
      "keydown",
      new KeyboardInput(this.#figure) as EventListenerObject,
    );
    this.shadowRoot?.addEventListener("focusin", () => this.#figure.refresh());
  }

  /** Settles once the current attributes are solved and drawn. Rejects if they are invalid. */
  get ready(): Promise<void> {
    this.#noticeMutations();
    return this.#figure.ready();
  }

  /** The answer, or undefined before `ready` and while the attributes are invalid. */
  get outcome(): Outcome | undefined {
    return this.#figure.invalid ? undefined : structuredClone(this.#figure.show?.scene.outcome);
  }

  /** From 0 to `steps`. Setting it pauses. After the answer's step, the pieces walk their routes. */
  get step(): number {
    return this.#figure.intent.step ?? this.#figure.clock.step;
  }

  set step(step: number | string | undefined) {
    // React and Vue hand the `step` attribute of their markup to this property.
    if (typeof step !== "number") this.setAttribute("step", step ?? "");
    else if (!Number.isInteger(step)) throw new Error(`step must be a whole number, not ${step}`);
    else if (this.#busy) this.#figure.intent = { step };
    else this.#figure.seek(step, false);
  }

  /** The last step. */
  get steps(): number {
    return this.#figure.show?.scene.steps ?? 0;
  }

  get playing(): boolean {
    return this.#figure.intent.playing ?? this.#figure.clock.playing;
  }

  /** The attributes that reproduce exactly what is on screen. Empty before `ready`. */
  get state(): Attributes {
    const { setup, stage, clock } = this.#figure;
    const place = { step: String(clock.step), camera: stage.camera && cameraCode(stage.camera) };
    // The walls come last, because they may be very long.
    const { walls, ...rest } = setup?.attributes ?? {};
    const entries = setup ? Object.entries({ ...rest, ...place, walls }) : [];
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  play(): void {
    if (this.#busy) this.#figure.intent.playing = true;
    else this.#figure.play();
  }

  pause(): void {
    if (this.#busy) this.#figure.intent.playing = false;
    else this.#figure.pause();
  }

  /** Fills the screen. Browsers allow this only in answer to a click or a key. */
  present(): Promise<void> {
    return this.#figure.present();
  }

  /**
   * Changes the problem or the view as a user's edit would: pieces step off new walls, a resized
   * board keeps the walls that fit, and `undefined` removes a value. If it rejects, nothing changed.
   */
  edit(changes: Attributes): Promise<void> {
    return this.#figure.edit({ changes });
  }

  /** Opens a text board or a Moving AI map. If it rejects, nothing changed. */
  readBoard(text: string | Uint8Array): Promise<void> {
    const cleared = ["board", "walls", "king", "knight", "from", "to"].map((name) => [
      name,
      undefined,
    ]);
    const changes: Attributes = Object.fromEntries(cleared);
    if (this.#figure.setup?.scene === "infinite") changes.scene = "path";
    return this.#figure.edit({ changes, text });
  }

  /** The board on screen as a text board. */
  writeBoard(): string {
    const { setup, view } = this.#figure;
    if (!setup?.grid) throw new Error(view.words.errors.noBoard);
    const [first, second] = setup.ends;
    try {
      return setup.scene === "rescue"
        ? engine().writeBoard(setup.grid, first, second, undefined, undefined)
        : engine().writeBoard(setup.grid, undefined, undefined, first, second);
    } catch (error) {
      throw new Error(view.words.errors.translate(error as Error));
    }
  }

  /** A PNG of this step or a GIF of the run. Later edits, and removal, do not disturb it. */
  async exportImage(format: ImageFormat, options?: ImageOptions): Promise<Blob> {
    const figure = this.#figure;
    if (figure.updating && this.isConnected) await this.ready;
    figure.flush();
    const { show, view, clock } = figure;
    const { theme, camera, canvas } = figure.stage;
    if (!show || !theme || figure.invalid)
      throw new Error(view.error ?? "no figure is on the page");
    const size = { width: canvas.clientWidth, height: canvas.clientHeight };
    const subject = { scene: show.scene, theme, camera, size, step: clock.step };
    show.hold();
    try {
      return await (await loadExporter(view.words)).exportImage(subject, format, options);
    } finally {
      show.free();
    }
  }

  get #busy(): boolean {
    return this.#figure.updating || !this.#figure.show;
  }

  attributeChangedCallback(name: AttributeName, before: string | null, now: string | null): void {
    // These two are orders as much as values: the user may have moved on since they were last set.
    if (before !== now || name === "step" || name === "camera") this.#figure.changed(name);
  }

  connectedCallback(): void {
    // A step that was set before this script loaded would hide the accessor.
    if (Object.hasOwn(this, "step")) {
      const { step } = this;
      Reflect.deleteProperty(this, "step");
      this.step = step;
    }
    this.#noticeMutations();
    if (this.#connection) return;
    this.#connection = new AbortController();
    const figure = this.#figure;
    const restyled = () => {
      figure.stage.theme = undefined;
      // Off screen no frame comes, and the words would scroll in with the old theme's colours.
      if (figure.show && !figure.visible) figure.flush();
      else figure.refresh();
    };
    const reactions = {
      visible: (visible: boolean) => figure.setVisible(visible),
      restyled,
      mutated: () => this.#noticeMutations(),
      printing() {
        restyled();
        figure.flush(true);
      },
    };
    watch(this, figure.stage.canvas, reactions, this.#connection.signal);
    restyled();
    figure.changed("lang");
    const reveal = async () => {
      await this.ready.then(
        () => figure.announceStep(),
        () => {},
      );
      this.scrollIntoView({ block: "nearest" });
      figure.refresh();
    };
    const followAddress = followProseLinks(this, reveal, this.#connection.signal);
    if (!this.#returning) followAddress();
    this.#returning = true;
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
      this.#figure.release();
    });
  }

  #noticeMutations(): void {
    if (!this.isConnected) return;
    const [text, language] = [textBoard(this), languageTag(this)];
    if (text !== this.#text) this.#figure.changed("text");
    if (language !== this.#language) this.#figure.changed("lang");
    [this.#text, this.#language] = [text, language];
  }
}
