// What has been asked of a figure and is not yet on screen, and the promise that it will be.

import type { LongWork } from "../engine/long-work.js";
import type { Dropped } from "../settings/dropped.js";
import {
  type AttributeName,
  type Attributes,
  FIGURE,
  PROBLEM,
  pick,
  removing,
} from "../settings/schema.js";
import { applyEdit, type Edit, FROM_GRID } from "../setup/edits.js";
import type { Ground } from "../setup/patches.js";
import { type GridText, openSetup, readAhead, type Setup } from "../setup/setup.js";

/** An attribute, `text` for the grid inside the element, or `opening` to stand where it would open. */
export type Change = AttributeName | "text" | "opening";

/** These open the problem afresh, at its first step. */
const REOPENING: Change[] = [...PROBLEM, "text", "legend", "directed", "predict", "mistake"];
/** These need it read and solved again. */
const REBUILDING: Change[] = [...FIGURE, "text", "legend", "directed", "lang"];

export class Backlog {
  readonly changes: Set<Change>;
  readonly edits: Edit[] = [];
  /** Whether someone waits for it, so that even an unseen figure must work. */
  wanted = false;
  readonly promise: Promise<void>;
  resolve!: () => void;
  reject!: (error: Error) => void;

  constructor(changes: Iterable<Change>) {
    this.changes = new Set(changes);
    this.promise = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
    // The figure shows the error, so nobody is obliged to listen.
    this.promise.catch(() => {});
  }

  get reopens(): boolean {
    return REOPENING.some((change) => this.changes.has(change));
  }

  get rebuilds(): boolean {
    return REBUILDING.some((change) => this.changes.has(change));
  }

  /** Whether a gesture is still going on. */
  get isDraft(): boolean {
    return !!this.edits.at(-1)?.draft;
  }

  /** Whether it ends in an edit that is to be written to the attributes. */
  get commits(): boolean {
    return this.edits.length > 0 && !this.isDraft;
  }

  get paints(): boolean {
    return this.edits.some(({ kind }) => kind === "paint");
  }

  /** Whether all that is asked is to name the same squares by other axes. */
  get relabels(): boolean {
    const onlyAxes = (edit: Edit) =>
      edit.kind === "attributes" && `${Object.keys(edit.changes)}` === "axes";
    return this.edits.length > 0 && this.edits.every(onlyAxes) && !this.rebuilds;
  }

  /** Whether a setting that was dropped is one that has just been asked for. */
  concerns({ wish }: Dropped): boolean {
    // Where only the step or the like has changed, the rest was told before.
    if (!this.edits.length) return this.rebuilds || (!!wish && this.changes.has(wish.name));
    if (!wish) return true;
    return this.edits.some((edit) => edit.kind === "attributes" && wish.name in edit.changes);
  }

  /** Reads the grids that `setUp` will need. */
  *readAhead(
    shown: Setup | undefined,
    attributes: Attributes,
    text: GridText | undefined,
  ): LongWork<void> {
    // Edits may mend the attributes, and then the text is read by others than these.
    const opens = (!shown || this.rebuilds) && !this.edits.length;
    if (text && opens) yield* readAhead(text, attributes);
    for (const edit of this.edits)
      if (edit.kind === "grid") yield* readAhead(edit.text, edit.reading);
  }

  /** An edit builds on the setup that is `shown`, unless the element's attributes have changed since. */
  setUp(
    shown: Setup | undefined,
    attributes: Attributes,
    text: GridText | undefined,
    ground: Ground,
  ): Setup {
    let setup = shown && !this.rebuilds ? shown : this.#opened(attributes, text, ground);
    for (const edit of this.edits) setup = applyEdit(setup, edit, ground);
    return setup;
  }

  /** Attributes that are refused as they stand may be mended by the edits. */
  #opened(attributes: Attributes, text: GridText | undefined, ground: Ground): Setup {
    try {
      return openSetup(attributes, text, ground);
    } catch (error) {
      if (!this.edits.length) throw error;
      const mended = { ...attributes };
      for (const edit of this.edits) {
        if (edit.kind === "attributes") Object.assign(mended, edit.changes);
        if (edit.kind === "grid") Object.assign(mended, removing(FROM_GRID), { board: "1" });
      }
      return openSetup(pick(mended), text, ground, true);
    }
  }
}
