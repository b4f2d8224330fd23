// What all checkers share: the page's words, its one message, and the user's drafts.

import { writeClipboard } from "../../clipboard.js";
import type { TemplateResult } from "../../lit/index.js";
import { messageOf, Refusal } from "../../settings/refusal.js";
import { type CheckerWords, checker as en } from "../../words/en/checker.js";
import { languageOf } from "../../words/phrase.js";
import { checker as zh } from "../../words/zh/checker.js";
import type { Notice } from "../page.js";
import { Drafts, type Texts } from "./drafts.js";

/** One way to have code checked. */
export interface Checker {
  /** What the user brings. */
  form(): TemplateResult;
  /** The figure, and what is said about it. */
  result(): TemplateResult;
  /** What can be opened besides the user's drafts, by name. A first visit shows the first. */
  examples(): Record<string, { title: string; texts: Texts }>;
  /** A few words that tell one draft from another. */
  titleOf(texts: Texts): string;
  /** Its texts, if a link is for this checker. It throws if that link is damaged. */
  linked(fragment: string): Texts | undefined;
  /** A file that was dropped on the page, or a text that was pasted outside any box. */
  take(text: string, name?: string): void;
  /** Other texts have been opened, and what was worked out from the last ones no longer holds. */
  opened?(): void;
}

/** One checker's place on the page. */
export class Desk {
  readonly drafts: Drafts;
  notice: Notice | undefined;

  /** `refresh` redraws the page, once for any number of calls. */
  constructor(
    name: string,
    readonly refresh: () => void,
  ) {
    this.drafts = new Drafts(name, () => localStorage);
  }

  get words(): CheckerWords {
    return { en, zh }[languageOf(document.documentElement.lang)];
  }

  text(name: string): string {
    return this.drafts.texts[name] ?? "";
  }

  write(changes: Texts, replaces = false): void {
    this.drafts.write(changes, replaces);
    this.notice = undefined;
    this.refresh();
  }

  tell(area: string, text: string, failed = false): void {
    this.notice = { area, text, failed };
    this.refresh();
  }

  /** Does something that may be refused, and says so in an `area` if it is. */
  async attempt(area: string, action: () => unknown): Promise<void> {
    this.notice = undefined;
    try {
      await action();
    } catch (error) {
      const isOurs = error instanceof Refusal;
      this.tell(
        area,
        isOurs ? messageOf(error, this.words.settings) : (error as Error).message,
        true,
      );
    }
    this.refresh();
  }

  /** A text that cannot be copied is shown with the message, to be copied by hand. */
  async copy(area: string, text: string): Promise<void> {
    const copied = await writeClipboard(text);
    this.tell(area, copied ? this.words.copied : this.words.copyByHand, !copied);
    if (this.notice && !copied) this.notice.uncopied = text;
  }
}
