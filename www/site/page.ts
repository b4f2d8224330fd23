// The main page: its store, its figure and its messages.

import { writeClipboard } from "../clipboard.js";
import type { ChangeDetail, KnightWave } from "../element.js";
import type { ScenePage } from "../scenes/page.js";
import { SCENE_PAGES } from "../scenes/pages.js";
import { writeAttributes } from "../settings/element.js";
import { messageOf, Refusal } from "../settings/refusal.js";
import { DEFAULT_SCENE, ROLES, SCENES, takes } from "../settings/scenes.js";
import {
  type Attributes,
  FIGURE,
  POSITION,
  type SceneName,
  type Settings,
  sameIn,
  type Tool,
} from "../settings/schema.js";
import type { PageWords } from "../words/en/site.js";
import { languageOf, type Phrase } from "../words/phrase.js";
import { type Document, firstDocument, type Snapshot, shownSnapshot } from "./document/document.js";
import { endsTool } from "./document/editing.js";
import { Saving, type Session } from "./document/saving.js";
import { type Action, type Changes, type Screen, type Start, Store } from "./document/store.js";
import { entry } from "./entry.js";
import { EXAMPLES } from "./examples.js";
import { PAGE_WORDS } from "./words.js";

/** A message, shown beside the controls that it is about. */
export interface Notice {
  /** The name of the part of the page that shows it. */
  area: string;
  text: string;
  failed: boolean;
  /** Until it has been scrolled into view. */
  unseen?: boolean;
  /** What the browser would not copy. */
  uncopied?: string;
}

export interface Listener {
  draw(): void;
  /** The document has changed. */
  changed(): void;
  /** The user has asked for something. */
  acted(): void;
  /** What comes next feels like another page, so the browser's Back must return from it. */
  leaving(): void;
}

const NARROW_SCREEN = 560;

const screenOf = (figure: KnightWave): Screen => ({
  get state() {
    // The element may not be defined yet.
    return figure.state ?? {};
  },
  get ready() {
    return figure.ready;
  },
  async show(attributes) {
    // Setting it anew replays a problem that is already on screen.
    figure.removeAttribute("autoplay");
    writeAttributes(figure, attributes, [...FIGURE, ...POSITION, "autoplay"]);
    await customElements.whenDefined("knight-wave");
    await figure.ready;
  },
  edit: (changes) => figure.edit(changes),
});

export class Page {
  readonly isNarrow = innerWidth < NARROW_SCREEN;
  readonly saving = new Saving(
    { session: () => sessionStorage, local: () => localStorage },
    firstDocument(this.isNarrow),
  );
  readonly store: Store;
  readonly session: Session;
  notice: Notice | undefined;
  /** Whether the figure has shown an error of its own. */
  failed = false;
  /** Whether the browser has refused to keep the user's work for later visits. */
  unsaved = false;
  #scheduled = false;
  /** Whether the reader has seen the opening's waves meet. */
  #hasMet = false;

  constructor(
    readonly figure: KnightWave,
    readonly listener: Listener,
  ) {
    const { document, session } = this.saving.restore(entry().spare);
    this.session = session;
    this.store = new Store(document, screenOf(figure), () => this.refresh());
    figure.addEventListener("error", () => {
      this.failed = true;
      this.refresh();
    });
    figure.addEventListener("step", () => {
      if (this.#hasMet || !this.isOpening) return;
      if (figure.step <= (figure.outcome?.moves ?? Infinity)) return;
      this.#hasMet = true;
      this.refresh();
    });
    figure.addEventListener("change", (event) => {
      const { edited, notes } = (event as CustomEvent<ChangeDetail>).detail;
      if (!edited) return;
      this.store.takeEdit(edited);
      const told = endsTool(edited) ? [...notes, this.words.toolEnded] : notes;
      if (told.length) this.tell("intro", this.words.joined(told));
      listener.acted();
      listener.changed();
    });
  }

  get words(): PageWords {
    return PAGE_WORDS[languageOf(document.documentElement.lang)];
  }

  get document(): Document {
    return this.store.document;
  }

  get snapshot(): Snapshot {
    return shownSnapshot(this.document);
  }

  /** The figure's. They are empty until it has shown something. */
  get settings(): Settings {
    return this.store.settings;
  }

  /** The figure's settings as text, with its position. */
  get state(): Attributes {
    return this.store.state;
  }

  /** The scene on screen, which under a mistake need not be the tab's. */
  get scene(): SceneName {
    return this.settings.scene ?? this.document.tab;
  }

  get scenePage(): ScenePage {
    return SCENE_PAGES[this.scene];
  }

  /** A tap in an exercise gives an answer, and some are one scene's. */
  get tool(): Tool | undefined {
    const tool = this.session.tool as Tool | undefined;
    if (!tool || this.settings.predict) return undefined;
    if (tool === "mud") return takes(this.scene, tool) ? tool : undefined;
    const addsPieces = ROLES.some((name) => name === tool);
    const hasThem = SCENES[this.scene].roles.some(({ name, many }) => many && name === tool);
    return addsPieces && !hasThem ? undefined : tool;
  }

  setSession(changes: Session): void {
    Object.assign(this.session, changes);
    this.refresh();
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
    const { visit } = this.snapshot;
    const { examples } = this.words;
    if (visit?.kind !== "example" || visit.edited) return undefined;
    const { attributes } = EXAMPLES[visit.name];
    const told = (["view", "by", "numbers"] as const).filter((name) => attributes[name]);
    return sameIn([...told, "mistake"], attributes, this.state)
      ? examples[visit.name].caption
      : undefined;
  }

  /** Whether the figure is the one that a first visit opens on, untouched. */
  get isOpening(): boolean {
    const { own, visit } = this.snapshot;
    return !own && !visit && this.document.tab === DEFAULT_SCENE;
  }

  /** That caption, or else the scene's question. */
  get introduction(): Phrase {
    const { caption, words } = this;
    if (caption) return caption;
    // The scenes' introductions invite a drag.
    if (this.session.tool === "none" || this.settings.strip) return words.locked;
    if (this.isOpening && this.#hasMet) return words.invitation;
    return this.scenePage.intro(this.settings, words);
  }

  setLooping(looping: boolean): void {
    this.figure.toggleAttribute("loop", looping);
  }

  /** Goes to another document, and says in an `area` if it is refused. */
  go(action: Action, area: string, start?: Start): Promise<boolean> {
    this.setLooping(false);
    return this.attempt(area, () => this.store.go(action, start));
  }

  /** Changes what the figure does not show. */
  update(action: (document: Document) => Document): void {
    this.store.update(action);
    this.listener.changed();
  }

  edit(changes: Changes, area = "board"): Promise<boolean> {
    return this.attempt(area, () => this.store.edit(changes));
  }

  /** Does something that may be refused, and says so in an `area` if it is. */
  async attempt(area: string, action: () => unknown): Promise<boolean> {
    try {
      this.notice = undefined;
      this.listener.acted();
      await action();
      return true;
    } catch (error) {
      this.complain(area, error);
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

  /** An error's message in the page's language. Those from the figure are in it already. */
  messageOf(error: unknown): string {
    return error instanceof Refusal
      ? messageOf(error, this.words.settings)
      : (error as Error).message;
  }

  complain(area: string, error: unknown): void {
    this.tell(area, this.messageOf(error), true);
  }

  tell(area: string, text: string, failed = false): void {
    this.notice = { area, text, failed, unseen: true };
    this.refresh();
  }

  /** A text that cannot be copied is shown with the message, to be copied by hand. */
  async copy(area: string, text: string | Promise<string>): Promise<void> {
    const copied = await writeClipboard(text);
    const written = await text;
    this.tell(area, copied ? this.words.copied : this.words.copyByHand, !copied);
    if (this.notice && !copied) this.notice.uncopied = written;
  }
}
