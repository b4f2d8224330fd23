// The main page's state. Everything about the problem lives in the figure, and is read from there.

import pages from "scenes:page";
import type { TemplateResult } from "lit-html";
import { ATTRIBUTES, type Attributes, sameProblem, writeAttributes } from "../attributes.js";
import type { KnightWave } from "../element.js";
import { sceneNamed } from "../scenes/registry.js";
import type { ScenePage } from "../story/page.js";
import type { Scene } from "../story/scene.js";
import { type Language, languageOf, type Phrase } from "../words/phrase.js";
import { type PageWords, pageWords } from "./words.js";

export const pageOf = ({ name }: Scene): ScenePage => pages[name] as ScenePage;

/** A message shown beside the controls that it is about. */
export interface Notice {
  place: string;
  text: string;
  failed: boolean;
}

/** Takes the sidebar's place, and whatever is pasted or dropped on the page. */
export interface Panel {
  render(): TemplateResult;
  take(source: string | File): void;
}

/** These belong to the page, whatever problem it shows. */
const KEPT = ["tool", "theme", "lang"];

export class Page {
  panel: Panel | undefined;
  notice: Notice | undefined;
  #caption: { text: Record<Language, Phrase>; problem?: Attributes } | undefined;
  #scheduled = false;

  constructor(
    readonly figure: KnightWave,
    readonly draw: () => void,
  ) {}

  get language(): Language {
    return languageOf(document.documentElement.lang);
  }

  get words(): PageWords {
    return pageWords[this.language];
  }

  /** Empty until the element is defined and has solved something. */
  get state(): Attributes {
    return this.figure.state ?? {};
  }

  get scene(): Scene {
    return sceneNamed(this.state.scene ?? this.figure.getAttribute("scene"));
  }

  /** Redraws the page's controls, once for any number of calls. */
  refresh(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => {
      this.#scheduled = false;
      this.draw();
    });
  }

  /** Shows another problem from its beginning. */
  open(attributes: Attributes, text?: Record<Language, Phrase>): void {
    // Setting it anew replays a problem that is already on screen.
    this.figure.removeAttribute("autoplay");
    writeAttributes(
      this.figure,
      attributes,
      ATTRIBUTES.filter((name) => !KEPT.includes(name)),
    );
    const caption = text && { text };
    this.#caption = caption;
    if (caption)
      this.figure.ready.then(
        () => Object.assign(caption, { problem: this.state }),
        () => {},
      );
    this.notice = undefined;
    this.refresh();
  }

  /** An example's or a case's caption, until its problem is edited; otherwise the scene's question. */
  get introduction(): Phrase {
    const { words, state, scene } = this;
    const { text, problem = state } = this.#caption ?? {};
    if (text && sameProblem(problem, state)) return text[this.language];
    return this.panel ? words.judgeIntro : pageOf(scene).intro(state, this.language);
  }

  edit(changes: Attributes, place = "board"): Promise<boolean> {
    return this.attempt(place, () => this.figure.edit(changes));
  }

  /** Does something that may be refused, and says so at `place` if it is. */
  async attempt(place: string, action: () => unknown): Promise<boolean> {
    try {
      this.notice = undefined;
      await action();
      return true;
    } catch (error) {
      this.tell(place, (error as Error).message, true);
      return false;
    } finally {
      this.refresh();
    }
  }

  tell(place: string, text: string, failed = false): void {
    this.notice = { place, text, failed };
    this.refresh();
  }

  async copy(place: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.tell(place, this.words.copied);
    } catch {
      this.tell(place, this.words.copyByHand, true);
    }
  }
}
