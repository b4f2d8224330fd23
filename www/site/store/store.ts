// The page's one store. It shows its state in the figure, and takes in what the user does there.

import type { Attributes } from "../../attributes.js";
import { edited, go, runMistake, settled } from "./actions.js";
import { placed, recalled } from "./answers.js";
import { type State, shownAttributes, shownDocument, withDocument } from "./state.js";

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
export type Changes = Attributes | ((state: Attributes) => Attributes);

/** At the document's place; from its beginning, unless it is a question; or as `autoplay` would. */
export type Start = "rest" | "replay" | "autoplay";

export const isLoadFailure = (error: unknown): boolean => (error as Error).name === "LoadError";

const ignore = () => {};

export class Store {
  #state: State;
  /** The figure's state as the store last saw it. It is absent while the figure catches up. */
  #seen: Attributes | undefined;
  #showing: Promise<void> = Promise.resolve();
  #edits: Promise<void> = Promise.resolve();

  constructor(
    state: State,
    readonly screen: Screen,
    readonly changed: () => void,
  ) {
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  /** Whether the figure shows the state. */
  get current(): boolean {
    return !!this.#seen;
  }

  /** For what the figure does not show. */
  update(changes: Partial<State>): void {
    this.#set({ ...this.#state, ...changes });
  }

  /** Call it when the figure has changed, or may have moved on in its timeline. */
  observe(): void {
    const [before, after] = [this.#seen, this.screen.state];
    if (!before) return;
    this.#seen = after;
    const state = edited(this.#state, before, after);
    this.#set(after.predict && !after.work ? recalled(state) : state);
    if (this.#state !== state) this.#show("rest").catch(ignore);
  }

  /** Notes only the step, the camera and the student's work, since a drag may be half done. */
  notePlace(): void {
    if (this.#seen) this.#set(placed(this.#state, this.screen.state));
  }

  /**
   * Goes to another state. If the figure refuses it, this rejects and nothing
   * has changed. Files that fail to load are no fault of the state, which then stays.
   */
  async go(action: (state: State) => State | undefined, start: Start = "rest"): Promise<void> {
    // An edit that is still being solved belongs to the state that is being left.
    if (this.#seen) await this.#edits.then(() => this.screen.ready).catch(ignore);
    await this.#go(action, start);
  }

  /** The same for states that were shown before, but perhaps not with today's exercise. */
  async revisit(action: (state: State) => State | undefined, start: Start = "rest"): Promise<void> {
    const plainly = (state: State) => {
      const next = action(state);
      return next && withDocument(next, { telling: {}, borrowed: {}, place: {} });
    };
    await this.go(action, start).catch((error) => {
      if (isLoadFailure(error)) throw error;
      return this.go(plainly, start);
    });
  }

  travel(direction: "undo" | "redo"): Promise<void> {
    return this.revisit((state) => go(state, direction));
  }

  /** Edits what is on screen, after the edits before it. */
  edit(changes: Changes): Promise<void> {
    return this.#inTurn(() => this.#edit(changes));
  }

  /** Edits the problem as it is without its mistake, if that is in the scene on screen. */
  editPlain(changes: Changes, inAnyScene = false): Promise<void> {
    return this.#inTurn(async () => {
      const { scene, mistake } = this.screen.state;
      if (mistake) await this.#go((state) => runMistake(state, undefined), "rest");
      if (inAnyScene || this.screen.state.scene === scene) await this.#edit(changes);
    });
  }

  #edit(changes: Changes): Promise<void> {
    return this.screen.edit(typeof changes === "function" ? changes(this.screen.state) : changes);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#edits.then(() => this.#showing).then(work);
    this.#edits = done.catch(ignore);
    return done;
  }

  async #go(action: (state: State) => State | undefined, start: Start): Promise<void> {
    this.notePlace();
    const before = this.#state;
    const next = action(before);
    if (!next) return;
    this.#set(next);
    // The judge's own texts, say, leave the figure alone.
    if (this.#seen && start === "rest" && shownDocument(next) === shownDocument(before)) return;
    try {
      await this.#show(start);
    } catch (error) {
      if (!isLoadFailure(error)) {
        this.#set({ ...before, address: this.#state.address });
        await this.#show("rest").catch(ignore);
      }
      throw error;
    }
  }

  /** It does nothing more, and never rejects, once a later call has taken over. */
  async #show(start: Start): Promise<void> {
    const attributes = shownAttributes(this.#state);
    const replay = start === "replay" && !attributes.predict;
    if (replay) delete attributes.step;
    if (replay || start === "autoplay") attributes.autoplay = "";
    this.#seen = undefined;
    const shown = this.screen.show(attributes);
    const showing = shown.catch(ignore);
    this.#showing = showing;
    this.changed();
    await showing;
    if (this.#showing !== showing) return;
    await shown;
    this.#seen = this.screen.state;
    this.#set(settled(this.#state, this.#seen));
  }

  #set(state: State): void {
    this.#state = state;
    this.changed();
  }
}
