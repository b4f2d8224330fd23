// The main page: its store, its figure and its messages.

import pages from "scenes:page";
import { type Attributes, MARKED, PLACE, TELLING, writeAttributes } from "../attributes.js";
import { writeClipboard } from "../clipboard.js";
import type { KnightWave } from "../element.js";
import type { TemplateResult } from "../lit/index.js";
import { SCENES, sceneNamed } from "../scenes/registry.js";
import type { ScenePage } from "../story/page.js";
import type { Scene } from "../story/scene.js";
import { type Language, languageOf, type Phrase } from "../words/phrase.js";
import { entry } from "./entry.js";
import { restore } from "./store/saving.js";
import { type State, shownDocument, visitIsChanged, visitOf } from "./store/state.js";
import { type Changes, type Start, Store } from "./store/store.js";
import { type PageWords, pageWords } from "./words.js";

export const pageOf = ({ name }: Scene): ScenePage => pages[name] as ScenePage;

/** A message shown beside the controls that it is about. */
export interface Notice {
  place: string;
  text: string;
  failed: boolean;
  /** Until it has been scrolled into view. */
  unseen?: boolean;
  /** What the browser would not copy. */
  uncopied?: string;
}

/** Takes the sidebar's place, and whatever is pasted or dropped on the page. */
export interface Panel {
  render(): TemplateResult;
  take(source: string | File): void;
}

export interface Listener {
  draw(): void;
  /** The store has changed. */
  changed(): void;
  /** The user has asked for something. */
  acted(): void;
}

const NARROW_SCREEN = 560;

export class Page {
  readonly store: Store;
  /** The panel of Check my code, once it has been loaded. */
  judge: Panel | undefined;
  notice: Notice | undefined;
  /** Whether the figure has shown an error of its own. */
  failed = false;
  #scheduled = false;

  constructor(
    readonly figure: KnightWave,
    readonly listener: Listener,
  ) {
    const openings = SCENES.map((scene) => [
      scene.name,
      (innerWidth < NARROW_SCREEN && pageOf(scene).narrow) || (pageOf(scene).opening ?? {}),
    ]);
    const state = restore(() => sessionStorage, entry().spare, Object.fromEntries(openings));
    const screen = {
      get state() {
        return figure.state ?? {};
      },
      get ready() {
        return figure.ready;
      },
      async show(attributes: Attributes) {
        // Setting it anew replays a problem that is already on screen.
        figure.removeAttribute("autoplay");
        writeAttributes(figure, attributes, [...MARKED, ...TELLING, ...PLACE, "autoplay"]);
        await customElements.whenDefined("knight-wave");
        await figure.ready;
      },
      edit: (changes: Attributes) => figure.edit(changes),
    };
    this.store = new Store(state, screen, () => this.refresh());
    figure.addEventListener("error", () => {
      this.failed = true;
      this.refresh();
    });
    figure.addEventListener("change", () => {
      if (!this.store.current) return;
      const before = shownDocument(this.store.state).now;
      this.store.observe();
      if (shownDocument(this.store.state).now !== before) listener.acted();
      listener.changed();
    });
  }

  get language(): Language {
    return languageOf(document.documentElement.lang);
  }

  get words(): PageWords {
    return pageWords[this.language];
  }

  /** The figure's state. It is empty until the element is defined and has solved something. */
  get state(): Attributes {
    return this.store.screen.state;
  }

  /** The scene on screen, which under a mistake need not be the tab's. */
  get scene(): Scene {
    const { store } = this;
    return sceneNamed(this.state.scene ?? shownDocument(store.state).now.scene);
  }

  /** Redraws the page's controls, once for any number of calls. */
  refresh(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => {
      this.#scheduled = false;
      this.listener.draw();
    });
  }

  /** A visit's, until its problem is edited or seen in another way. */
  get caption(): Phrase | undefined {
    const { state } = this.store;
    const own = !state.judging || visitOf(state)?.kind === "case";
    const isSeen = Object.entries({ mistake: undefined, ...visitOf(state)?.view }).every(
      ([name, value]) => this.state[name as keyof Attributes] === value,
    );
    return own && isSeen && !visitIsChanged(state)
      ? visitOf(state)?.caption?.[this.language]
      : undefined;
  }

  /** That caption, or else the scene's question. */
  get introduction(): Phrase {
    const [{ state }, { caption }] = [this.store, this];
    if (caption) return caption;
    if (state.judging) return this.words[state.tabling ? "checkIntro" : "judgeIntro"];
    // The scenes' introductions invite a drag.
    if (state.tool === "none") return this.words.locked;
    return pageOf(this.scene).intro(this.state, this.language);
  }

  setLooping(looping: boolean): void {
    this.figure.toggleAttribute("loop", looping);
  }

  /** Goes to another state, and says at `place` if it is refused. */
  go(action: (state: State) => State, place: string, start?: Start): Promise<boolean> {
    this.setLooping(false);
    return this.attempt(place, () => this.store.go(action, start));
  }

  /** The same where nobody asked for it, so that any message stays. */
  async show(action: (state: State) => State, start?: Start): Promise<void> {
    await this.store
      .go(action, start)
      .catch((error: Error) => this.tell("intro", error.message, true));
    this.listener.changed();
  }

  edit(changes: Changes, place = "board"): Promise<boolean> {
    return this.attempt(place, () => this.store.edit(changes));
  }

  /** Does something that may be refused, and says so at `place` if it is. */
  async attempt(place: string, action: () => unknown): Promise<boolean> {
    try {
      this.notice = undefined;
      this.listener.acted();
      await action();
      return true;
    } catch (error) {
      this.tell(place, (error as Error).message, true);
      return false;
    } finally {
      this.refresh();
      this.listener.changed();
    }
  }

  /** On a phone the figure is a screen away from most controls. */
  showFigure(): void {
    this.figure.scrollIntoView({ block: "nearest" });
  }

  tell(place: string, text: string, failed = false): void {
    this.notice = { place, text, failed, unseen: true };
    this.refresh();
  }

  /** A text that cannot be copied is shown with the message, to be copied by hand. */
  async copy(place: string, text: string | Promise<string>): Promise<void> {
    const copied = await writeClipboard(text);
    const written = await text;
    this.tell(place, copied ? this.words.copied : this.words.copyByHand, !copied);
    if (this.notice && !copied) this.notice.uncopied = written;
  }
}
