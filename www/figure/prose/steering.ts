// Sets a figure's attributes for the prose. A link builds on the links before it. A section lies on
// top of the figure's own attributes, and is lifted off again.

import { readAttributes, writeAttributes } from "../../settings/element.js";
import { ATTRIBUTES, type Attributes, POSITION, pick } from "../../settings/schema.js";
import type { Controller } from "../controller.js";
import { warn } from "../warnings.js";
import { granted, namedIn, outdatedBy, readWish, suitsAnyBoard, type Wish } from "./wish.js";

export interface Figure extends HTMLElement {
  readonly ready: Promise<void>;
  step: number;
  play(): void;
}

export class Steering {
  section: HTMLElement | undefined;
  /** The attributes under any section. */
  #own: Attributes = {};
  /** The attributes as they were left here. Any that differs has been set by a script since. */
  #written: Attributes = {};
  /** What the reader made of a section, or of the figure itself, for when they come back to it. */
  readonly #work = new WeakMap<Element, Attributes>();
  /** Takes back what the last link set and the next must not find: its autoplay, or all if refused. */
  #takeBack = () => {};

  constructor(
    readonly host: Figure,
    readonly figure: Controller,
  ) {}

  /** The prose describes its author's board, so the reader's edits go. */
  #backToAuthor(): void {
    this.figure.dropEdits();
    const now = readAttributes(this.host);
    for (const name of ATTRIBUTES)
      if (now[name] !== this.#written[name]) this.#own[name] = now[name];
  }

  enter(section: HTMLElement | undefined): void {
    const { host, figure } = this;
    if (section === this.section) return;
    if (!figure.updating) {
      const { state, authored } = figure;
      if (authored || state.work) this.#work.set(this.section ?? host, state);
      else this.#work.delete(this.section ?? host);
    }
    this.#takeBack = () => {};
    this.#backToAuthor();
    this.section?.removeAttribute("aria-current");
    this.section = section;
    section?.setAttribute("aria-current", "true");

    const wish = readWish(section?.dataset.set ?? "");
    warn(host, wish.names);
    const wanted = granted(wish, this.#own);
    const work = this.#work.get(section ?? host);
    const position = work && { ...pick(work, POSITION), autoplay: undefined };
    this.#written = pick({ ...wanted, ...position });
    writeAttributes(host, this.#written, ATTRIBUTES);
    if (work) figure.resumeEdits(work);
    figure.changed("opening");
  }

  /** A reader who has `clicked` for play gets it, even with reduced motion. */
  follow(wish: Wish, clicked: boolean): void {
    const { host } = this;
    const { stride, attributes } = wish;
    const named = namedIn(wish);
    warn(host, wish.names);
    if (!named.length) return;
    this.#takeBack();
    if (!stride && !suitsAnyBoard(wish)) this.#backToAuthor();
    const before = readAttributes(host);
    // Removing first makes a link do the same on every click.
    for (const name of [...named, ...named.flatMap(outdatedBy)]) host.removeAttribute(name);
    writeAttributes(host, attributes, named);
    if (this.section) this.#written = { ...(this.figure.authored ?? readAttributes(host)) };

    const undoAutoplay = () => attributes.autoplay && writeAttributes(host, before, ["autoplay"]);
    this.#takeBack = undoAutoplay;
    host.ready.catch(() => {
      if (this.#takeBack === undoAutoplay)
        this.#takeBack = () => writeAttributes(host, before, ATTRIBUTES);
    });
    const play = () => clicked && attributes.autoplay && host.play();
    const stepOn = () => {
      host.step += stride ?? 0;
      play();
    };
    if (stride) host.ready.then(stepOn, () => {});
    else play();
  }
}
