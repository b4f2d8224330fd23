// Holds the page's document, shows it in the figure, and takes in the edits that the figure reports.

import { readSettings } from "../../settings/read.js";
import { resolve } from "../../settings/resolve.js";
import {
  type AttributeName,
  type Attributes,
  pick,
  removing,
  type Settings,
  writeChanges,
} from "../../settings/schema.js";
import { type Document, shownAttributes, shownSnapshot, withSnapshot } from "./document.js";
import { edited, spelledOut, travel } from "./editing.js";
import type { Direction } from "./history.js";
import { runMistake } from "./mistakes.js";
import { withAnswersBack, withPosition } from "./position.js";

/** What the store needs of the figure. */
export interface Screen {
  readonly state: Attributes;
  /** Settles once the figure has dealt with every change. */
  readonly ready: Promise<void>;
  /** Replaces the problem and how it is told. It rejects if the figure refuses them. */
  show(attributes: Attributes): Promise<void>;
  edit(changes: Attributes): Promise<void>;
}

/** Changes, or a way to work them out from the figure as it is when their turn comes. */
export type Changes = Settings | ((now: Settings) => Settings);

/** It gives undefined where there is nothing to do. */
export type Action = (document: Document) => Document | undefined;

/** At the document's position; from its beginning, unless it is a question; or as `autoplay` would. */
export type Start = "rest" | "replay" | "autoplay";

export const isLoadFailure = (error: unknown): boolean => (error as Error).name === "LoadError";

const ignore = () => {};

export class Store {
  #document: Document;
  /** What the figure obeys, read once whenever it changes. They are empty until it has shown any. */
  settings: Settings = {};
  #overruled: AttributeName[] = [];
  /** Whether the figure shows the document. */
  current = false;
  #showing: Promise<void> = Promise.resolve();
  #edits: Promise<void> = Promise.resolve();
  /** The field that the edit under way was typed in. */
  #typing: string | undefined;

  constructor(
    document: Document,
    readonly screen: Screen,
    readonly changed: () => void,
  ) {
    this.#document = document;
  }

  get document(): Document {
    return this.#document;
  }

  /** The figure's state, without what has no effect. Links and all other outputs are made of it. */
  get state(): Attributes {
    return pick({ ...this.screen.state, ...removing(this.#overruled) });
  }

  /** For what the figure does not show. */
  update(action: (document: Document) => Document): void {
    this.#set(action(this.#document));
  }

  /** Call it with the attributes that an edit of the figure has changed. */
  takeEdit(changes: Attributes): void {
    if (!this.current) return;
    this.#readFigure();
    const shown = this.state;
    const document = edited(this.#document, changes, shown, this.#typing);
    this.#set(shown.predict && !shown.work ? withAnswersBack(document) : document);
    if (this.#document === document) this.notePosition();
    else this.#show("rest").catch(ignore);
  }

  /** The step, the camera and a student's answers change with no edit. */
  notePosition(): void {
    if (this.current) this.#set(withPosition(this.#document, this.state));
  }

  /**
   * Goes to another document. If the figure refuses it, this rejects and nothing has changed. Files
   * that fail to load are no fault of the document, which then stays.
   */
  async go(action: Action, start: Start = "rest"): Promise<void> {
    // An edit that is still being solved belongs to the document that is being left.
    if (this.current) await this.#edits.then(() => this.screen.ready).catch(ignore);
    await this.#go(action, start);
  }

  /** The same for a board that was shown before, but which the present exercise may not suit. */
  async revisit(action: Action, start: Start = "rest"): Promise<void> {
    const plainly: Action = (document) => {
      const next = action(document);
      return next && withSnapshot(next, { view: {} });
    };
    await this.go(action, start).catch((error) => {
      if (isLoadFailure(error)) throw error;
      return this.go(plainly, start);
    });
  }

  travel(direction: Direction): Promise<void> {
    return this.revisit((document) => travel(document, direction));
  }

  /** Edits what is on screen, after the edits before it. A run of `typing` in one field is one step. */
  edit(changes: Changes, typing?: string): Promise<void> {
    return this.#inTurn(() => this.#edit(changes, typing));
  }

  /** Ends any mistake first. If that brings back another scene, the changes apply only `inAnyScene`. */
  editWithoutMistake(changes: Changes, inAnyScene = false): Promise<void> {
    return this.#inTurn(async () => {
      const { scene, mistake } = this.settings;
      if (mistake) await this.#go((document) => runMistake(document, undefined), "rest");
      if (inAnyScene || this.settings.scene === scene) await this.#edit(changes);
    });
  }

  async #edit(changes: Changes, typing?: string): Promise<void> {
    const now = this.settings;
    this.notePosition();
    this.#typing = typing;
    try {
      await this.screen.edit(
        writeChanges(now, typeof changes === "function" ? changes(now) : changes),
      );
    } finally {
      this.#typing = undefined;
    }
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#edits.then(() => this.#showing).then(work);
    this.#edits = done.catch(ignore);
    return done;
  }

  async #go(action: Action, start: Start): Promise<void> {
    this.notePosition();
    const before = this.#document;
    const next = action(before);
    if (!next) return;
    this.#set(next);
    // A change to another tab, say, leaves the figure alone.
    if (this.current && start === "rest" && shownSnapshot(next) === shownSnapshot(before)) return;
    try {
      await this.#show(start);
    } catch (error) {
      if (!isLoadFailure(error)) {
        this.#set(before);
        await this.#show("rest").catch(ignore);
      }
      throw error;
    }
  }

  /** Once a later call has taken over, it does nothing more, and never rejects. */
  async #show(start: Start): Promise<void> {
    const attributes = shownAttributes(this.#document);
    const replays = start === "replay" && !(attributes.predict && !attributes.mistake);
    if (replays) delete attributes.step;
    if (replays || start === "autoplay") attributes.autoplay = "";
    this.current = false;
    const shown = this.screen.show(attributes);
    const showing = shown.catch(ignore);
    this.#showing = showing;
    this.changed();
    await showing;
    if (this.#showing !== showing) return;
    await shown;
    this.#readFigure();
    const { state } = this;
    this.current = true;
    this.#set(withPosition(spelledOut(this.#document, state), state));
  }

  #readFigure(): void {
    const { settings, dropped } = resolve(readSettings(this.screen.state));
    this.settings = settings;
    this.#overruled = dropped.flatMap(({ wish }) => wish?.name ?? []);
  }

  #set(document: Document): void {
    this.#document = document;
    this.changed();
  }
}
