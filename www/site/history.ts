// Undo and redo, over the figure's problem.

import { type Attributes, PROBLEM } from "../attributes.js";
import type { Page } from "./page.js";

const MOST_ENTRIES = 200;

export class History {
  #entries: Attributes[] = [];
  #place = -1;

  constructor(readonly page: Page) {}

  /** Notes the problem on screen, and says whether it is a new one. */
  record(): boolean {
    const { state } = this.page;
    const current = this.#entries[this.#place];
    if (!state.scene || (current && PROBLEM.every((name) => current[name] === state[name])))
      return false;
    const entry = Object.fromEntries(PROBLEM.map((name) => [name, state[name]]));
    this.#entries = [...this.#entries.slice(0, this.#place + 1), entry].slice(-MOST_ENTRIES);
    this.#place = this.#entries.length - 1;
    return true;
  }

  canGo(direction: -1 | 1): boolean {
    return !!this.#entries[this.#place + direction];
  }

  async go(direction: -1 | 1): Promise<void> {
    const entry = this.#entries[this.#place + direction];
    if (!entry) return;
    this.#place += direction;
    this.page.caption = undefined;
    // An exercise belongs to one scene and one kind of search.
    const same = entry.scene === this.page.scene && entry.search === this.page.state.search;
    const exercise = same ? {} : { predict: undefined, mistake: undefined };
    if (!(await this.page.edit({ ...entry, ...exercise }))) this.#place -= direction;
  }
}
