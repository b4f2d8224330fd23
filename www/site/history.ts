// Undo and redo, over the figure's problem.

import { type Attributes, PROBLEM, sameProblem } from "../attributes.js";
import type { Page } from "./page.js";

const MOST_ENTRIES = 200;

interface Trail {
  entries: Attributes[];
  place: number;
}

export class History {
  /** The scenes that share a board share a trail. */
  readonly #bounded: Trail = { entries: [], place: -1 };
  readonly #endless: Trail = { entries: [], place: -1 };

  constructor(readonly page: Page) {}

  get #trail(): Trail {
    return this.page.scene.endless ? this.#endless : this.#bounded;
  }

  /** Notes the problem on screen. Watching a judge case or changing tabs is no edit. */
  record(): void {
    const { state, panel } = this.page;
    const trail = this.#trail;
    const current = trail.entries[trail.place];
    if (!state.scene || panel || (current && sameProblem(current, state))) return;
    const entry = Object.fromEntries(PROBLEM.map((name) => [name, state[name]]));
    if (
      current &&
      current.scene !== state.scene &&
      current.board === state.board &&
      current.walls === state.walls
    ) {
      trail.entries[trail.place] = entry;
      return;
    }
    trail.entries = [...trail.entries.slice(0, trail.place + 1), entry].slice(-MOST_ENTRIES);
    trail.place = trail.entries.length - 1;
  }

  canGo(direction: -1 | 1): boolean {
    return !this.page.panel && !!this.#trail.entries[this.#trail.place + direction];
  }

  async go(direction: -1 | 1): Promise<void> {
    if (!this.canGo(direction)) return;
    const trail = this.#trail;
    trail.place += direction;
    const entry = trail.entries[trail.place] ?? {};
    // An exercise belongs to one scene and one kind of search.
    const same = entry.scene === this.page.scene.name && entry.search === this.page.state.search;
    const exercise = same ? {} : { predict: undefined, mistake: undefined };
    if (!(await this.page.edit({ ...entry, ...exercise }))) trail.place -= direction;
  }
}
