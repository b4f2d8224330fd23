// Keeps what is on screen in line with the attributes and the user's edits.

import {
  ATTRIBUTES,
  type AttributeName,
  type Attributes,
  PROBLEM,
  TELLING,
  writeAttributes,
} from "../attributes.js";
import { prefersStillness } from "../timing.js";
import { languageOf } from "../words/phrase.js";
import type { Edit, Figure } from "./editor.js";
import { expectedSize, languageTag, textBoard } from "./host.js";
import type { Transport } from "./keyboard.js";
import { keptPlace, openingPlace, type Place } from "./placement.js";
import { Playback } from "./playback.js";
import { Reader } from "./reader.js";
import type { Setup, Source } from "./setup.js";
import { loadWords, prepareShow, type Show } from "./show.js";
import { isGenerated } from "./walls.js";

/** An attribute, or `text` for the text board inside the element. */
export type Change = AttributeName | "text";

const REOPENS: Change[] = [...PROBLEM, "text", "predict", "mistake"];
const REBUILDS: Change[] = [...REOPENS, ...TELLING, "lang"];

/** Larger boards are not searched until they are seen or asked for. */
const LARGEST_EAGER_AREA = 10_000;

interface Pending {
  promise: Promise<void>;
  resolve(): void;
  reject(error: Error): void;
}

export class Controller extends Playback implements Figure, Transport {
  tool: Figure["tool"] = "move";
  show: Show | undefined;
  /** Whether the attributes, as they stand, were refused. */
  invalid = false;
  /** A step or a play state that was asked for while an update was under way. */
  intent: Partial<Place> = {};
  #changes = new Set<Change>();
  #edit: Edit | undefined;
  #pending: Pending | undefined;
  #settled: Promise<void> | undefined;
  #job = new AbortController();
  #wanted = false;
  #writing = false;

  get setup(): Setup | undefined {
    return this.show?.setup;
  }

  get updating(): boolean {
    return !!this.#pending;
  }

  /** Settles when the current attributes are on screen. Asking makes even an unseen figure work. */
  ready(): Promise<void> {
    if (this.#pending && !this.#wanted) {
      this.#wanted = true;
      this.#restart();
    } else if (!this.#pending && !this.visible) this.flush(true);
    return this.#pending?.promise ?? this.#settled ?? this.#restart();
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
    if (visible && this.#pending && !this.#wanted) this.ready();
    this.refresh();
  }

  changed(change: Change): void {
    if (this.#writing) return;
    this.#changes.add(change);
    if (change === "step") delete this.intent.step;
    this.#restart();
  }

  /** The promise rejects if the edit is refused, and then the figure stays as it was. */
  edit(edit: Edit): Promise<void> {
    this.#edit = {
      ...edit,
      text: edit.text ?? this.#edit?.text,
      changes: { ...this.#edit?.changes, ...edit.changes },
    };
    this.#wanted = true;
    return this.#restart();
  }

  apply(edit: Edit): void {
    this.edit(edit).catch((error: Error) => {
      this.view.error = error.message;
      this.refresh();
    });
  }

  /** The message of a refused gesture goes when the user moves on. */
  override seek(step: number, animate?: boolean): void {
    if (!this.invalid) this.view.error = undefined;
    super.seek(step, animate);
  }

  override play(): void {
    if (!this.invalid) this.view.error = undefined;
    super.play();
  }

  describeCursor(hint?: "exploring" | "picking" | "carrying"): void {
    this.view.announceCursor(hint && this.view.words.controls[hint]);
  }

  /** Frees the search, and remembers the place for when the element returns. */
  release(): void {
    this.#job.abort();
    if (this.show && !this.#pending)
      this.intent = { step: this.clock.step, playing: this.clock.playing };
    if (this.#pending) {
      this.#pending.reject(this.#job.signal.reason);
      [this.#settled, this.#pending] = [this.#pending.promise, undefined];
    }
    this.show?.free();
    this.show = this.stage.scene = this.stage.cursor = this.#edit = undefined;
    this.visible = this.clock.playing = false;
    this.stage.canvas.width = 0;
  }

  /** Abandons any update under way, and starts one that covers all changes so far. */
  #restart(): Promise<void> {
    this.#job.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    if (!this.#pending) {
      const pending = {} as Pending;
      pending.promise = new Promise((resolve, reject) =>
        Object.assign(pending, { resolve, reject }),
      );
      // The figure shows the error, so nobody is obliged to listen.
      pending.promise.catch(() => {});
      this.#pending = pending;
    }
    queueMicrotask(() => {
      if (signal.aborted || !this.host.isConnected) return;
      this.#update(signal).catch((error: Error) => signal.aborted || this.#fail(error));
    });
    return this.#pending.promise;
  }

  async #update(signal: AbortSignal): Promise<void> {
    const { host, view, stage } = this;
    const attributes: Attributes = {};
    for (const name of ATTRIBUTES)
      if (host.hasAttribute(name)) attributes[name] = host.getAttribute(name) ?? "";
    const text = textBoard(host);
    if (!this.show) {
      view.expected = expectedSize(attributes.board, text);
      this.flush();
    }
    const language = languageOf(languageTag(host));
    const words = await loadWords(language);
    signal.throwIfAborted();
    Object.assign(view, { words, language });

    const reader = new Reader(attributes, words);
    const [step, camera] = [reader.count("step"), reader.camera()];
    const theme = reader.choice("theme", ["light", "dark", "auto"]);
    this.tool = reader.choice("tool", ["move", "wall", "erase"]) ?? "move";
    if (this.#changes.has("theme"))
      [view.theme, stage.theme] = [theme === "auto" ? undefined : theme, undefined];

    const edit = this.#edit;
    const old = this.show;
    let show = old;
    if (!show || edit || this.invalid || this.#touches(REBUILDS)) {
      const { width, height } = view.expected;
      if (!old && !this.#wanted && !this.visible && width * height > LARGEST_EAGER_AREA) return;
      const progress = (share: number) => {
        view.progress = share;
        this.refresh();
      };
      show = await prepareShow(this.#source(attributes, text), {
        language,
        words,
        player: this,
        signal,
        progress,
      });
      if (signal.aborted) return show.free();
    }

    const reshaped = old?.setup.attributes.board !== show.setup.attributes.board;
    if (this.#touches([...REOPENS, "camera"])) stage.camera = camera;
    else if (old && reshaped) stage.camera = undefined;
    if (reshaped) stage.cursor = stage.selected = undefined;
    this.show = show;
    stage.scene = this.clock.timeline = show.scene;
    this.#place(old, show, step);
    if (old !== show) old?.free();
    if (edit && !edit.draft) {
      this.#writing = true;
      writeAttributes(host, show.setup.attributes, [...PROBLEM, ...TELLING]);
      this.#writing = false;
    }
    const replaced = old && old !== show && !edit?.draft;
    if (replaced) this.announceStep();
    this.invalid = false;
    this.#finish(undefined)?.resolve();
    if (replaced) host.dispatchEvent(new Event("change"));
  }

  #touches(changes: Change[]): boolean {
    return changes.some((change) => this.#changes.has(change));
  }

  #source(written: Attributes, text: string | undefined): Source {
    const edit = this.#edit;
    const shown = this.setup;
    // An edit builds on what is on screen, which may have come from defaults or a text board.
    const base = edit && shown && !this.#touches(REBUILDS) ? shown.attributes : written;
    const merged = Object.entries({ ...base, ...edit?.changes });
    const attributes: Attributes = Object.fromEntries(
      merged.filter(([, value]) => value !== undefined),
    );
    const { board, walls } = attributes;
    const kept = board === shown?.attributes.board || (edit && board && !isGenerated(walls));
    const grid =
      edit?.grid ?? (kept && walls === shown?.attributes.walls ? shown?.grid : undefined);
    return { attributes, text: edit?.text ?? text, grid, editing: !!edit };
  }

  /** Later rules overrule earlier ones: the old place, then attributes, then properties. */
  #place(old: Show | undefined, show: Show, written: number | undefined): void {
    const { clock, intent } = this;
    const autoplay = this.host.hasAttribute("autoplay") && !prefersStillness();
    let place: Place = { step: clock.step, playing: clock.playing };
    if (!old || this.#touches(REOPENS)) place = openingPlace(show, written, autoplay);
    else if (this.#changes.has("step") && written !== undefined)
      place = { step: written, playing: false };
    else if (old !== show) place = keptPlace(old, show, place, !!this.#edit?.grid);
    if (this.#changes.has("autoplay") && autoplay) place.playing = true;
    if (intent.step !== undefined) place = { step: intent.step, playing: false };
    this.intent = {};
    if (old !== show || place.step !== clock.step) clock.seek(place.step);
    if (intent.playing ?? place.playing) clock.play();
    else clock.playing = false;
  }

  #fail(cause: Error): void {
    let message = this.view.words.errors.translate(cause);
    // The wasm speaks of numbers, and the author may have written `z9`.
    const field = (cause.cause as { field?: string } | undefined)?.field ?? "";
    const name = /^(width|height)$/.test(field) ? "board" : field;
    const written = !this.#edit && name !== "walls" && this.host.getAttribute(name);
    if (written) message += ` (${name}="${written.slice(0, 40)}")`;
    const error = new Error(message, { cause: cause.cause });
    if (this.#edit && !this.#touches(REBUILDS)) {
      const settled = this.#settled;
      this.#finish(this.invalid ? this.view.error : undefined)?.reject(error);
      this.#settled = settled;
      return;
    }
    this.invalid = true;
    this.clock.playing = false;
    // The changes stay on the books, so that mending one attribute applies the others too.
    const changes = this.#changes;
    this.#finish(error.message)?.reject(error);
    this.#changes = new Set([...changes, ...this.#changes]);
    this.host.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  #finish(error: string | undefined): Pending | undefined {
    const [pending, wanted] = [this.#pending, this.#wanted];
    this.#settled = pending?.promise ?? this.#settled;
    this.#changes = new Set();
    this.#pending = this.#edit = this.view.progress = undefined;
    this.#wanted = false;
    this.view.error = error;
    // A small board is drawn once even off screen, so that it is there when a reader scrolls or prints.
    const { width = 0, height = 0 } = this.setup?.board ?? {};
    this.flush(wanted || width * height <= LARGEST_EAGER_AREA);
    return pending;
  }
}
