// The checkers, in the order of their tabs, and which of them the address asks for.

import { html, type TemplateResult } from "../../lit/index.js";
import type { CheckerWords } from "../../words/en/checker.js";
import { readPreferences } from "../link-preferences.js";
import { type Checker, Desk } from "./desk.js";

export type Mode = keyof CheckerWords["modes"];
export type Makers = { [Name in Mode]?: new (desk: Desk) => Checker };

/** What a reload must know, and the address does not say. */
interface Place {
  draft?: string | undefined;
}

export class Modes {
  readonly all = new Map<Mode, { desk: Desk; checker: Checker }>();
  mode: Mode = "python";
  /** The language and the theme that a link asks for. */
  preferences: { lang?: string | undefined; theme?: string | undefined } = {};
  #example: string | undefined;
  /** A link stays in the address until its texts are edited or left. */
  #link: { mode: Mode; fragment: string } | undefined;

  constructor(
    makers: Makers,
    readonly refresh: () => void,
  ) {
    for (const [mode, Maker] of Object.entries(makers)) {
      const desk = new Desk(mode, refresh);
      const checker = new Maker(desk);
      desk.drafts.resume((history.state as Place | null)?.draft);
      if (!desk.drafts.id) desk.drafts.show(Object.values(checker.examples())[0]?.texts ?? {});
      this.all.set(mode as Mode, { desk, checker });
    }
  }

  get open(): { desk: Desk; checker: Checker } {
    return this.all.get(this.mode) as { desk: Desk; checker: Checker };
  }

  choose(mode: Mode): void {
    this.mode = mode;
    this.refresh();
  }

  /** Shows what the address names. Nothing is run. */
  readAddress(): void {
    const fragment = location.hash.slice(1);
    const named = new URLSearchParams(fragment);
    const mode = named.get("mode") as Mode;
    this.preferences = readPreferences(Object.fromEntries(named)).preferences;
    if (this.all.has(mode)) this.mode = mode;
    for (const [mode, { desk, checker }] of this.all) {
      try {
        const texts = checker.linked(fragment);
        if (!texts) continue;
        desk.drafts.show(texts);
        checker.opened?.();
      } catch (error) {
        desk.attempt("drafts", () => Promise.reject(error));
      }
      this.#link = { mode, fragment };
      this.mode = mode;
      break;
    }
    const example = named.get("example");
    if (example && Object.hasOwn(this.open.checker.examples(), example)) this.#openChoice(example);
    this.refresh();
  }

  writeAddress(): void {
    const { mode } = this;
    const draft = this.open.desk.drafts.id;
    const example = this.#shownExample();
    if (draft && this.#link?.mode === mode && !this.open.desk.notice?.failed)
      this.#link = undefined;
    const isLinked = this.#link?.mode === mode;
    const named = { ...(mode !== "python" && { mode }), ...(example && { example }) };
    const fragment = (isLinked && this.#link?.fragment) || `${new URLSearchParams(named)}`;
    const isWritten = location.hash.slice(1) === fragment && history.state?.draft === draft;
    if (!isWritten)
      history.replaceState({ draft }, "", fragment ? `#${fragment}` : location.pathname);
  }

  #shownExample(): string | undefined {
    const { desk, checker } = this.open;
    const { id, texts } = desk.drafts;
    const example = checker.examples()[this.#example ?? ""];
    return !id && example?.texts === texts ? this.#example : undefined;
  }

  /** An example's name, or a draft's id. */
  #openChoice(choice: string): void {
    const { desk, checker } = this.open;
    const example = checker.examples()[choice];
    if (example) desk.drafts.show(example.texts);
    else desk.drafts.resume(choice);
    this.#example = choice;
    this.#link = desk.notice = undefined;
    checker.opened?.();
    this.refresh();
  }

  /** The examples and the user's drafts. */
  menu(): TemplateResult {
    const { desk, checker } = this.open;
    const { words, drafts } = desk;
    const when = new Intl.DateTimeFormat(document.documentElement.lang, {
      dateStyle: "short",
      timeStyle: "medium",
    });
    const examples = Object.entries(checker.examples()).map(([name, { title }]) => [name, title]);
    const own = drafts.all
      .filter(({ id }) => id !== drafts.id)
      .map(({ id, at, texts }) => [
        id,
        `${when.format(at)} · ${checker.titleOf(texts).slice(0, 40)}`,
      ]);
    const group = (label: string, choices: string[][]) =>
      choices.length
        ? html`<optgroup label=${label}>${choices.map(([value, text]) => html`<option value=${value} .textContent=${text}></option>`)}</optgroup>`
        : "";
    const open = ({ target }: Event) => {
      const menu = target as HTMLSelectElement;
      this.#openChoice(menu.value);
      menu.selectedIndex = 0;
    };
    return html`<select id="open" aria-label=${words.open} ?hidden=${!examples.length && !own.length} @change=${open}>
      <option value="" hidden>${words.open}</option>
      ${group(words.examplesTitle, examples)}${group(words.draftsTitle, own)}
    </select>`;
  }
}
