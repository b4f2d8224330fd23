// What has been asked of a figure and is not yet on screen, and the promise that it will be.

import { type AttributeName, type Attributes, PROBLEM, TELLING } from "../attributes.js";
import type { Setup, Source } from "../story/scene.js";
import { isGenerated } from "../story/walls.js";
import type { Words } from "../words/en.js";
import { restated } from "./setup.js";

/** An attribute, or `text` for the text board inside the element. */
export type Change = AttributeName | "text";

/** These open the problem afresh, and those need it solved or told again. */
export const REOPENS: Change[] = [...PROBLEM, "text", "legend", "predict", "mistake"];
export const REBUILDS: Change[] = [...REOPENS, ...TELLING, "marks", "lang"];

export interface Edit {
  changes: Attributes;
  /** Part of a stroke. */
  lines?: Source["lines"];
  /** A text board to open. */
  text?: string | Uint8Array | undefined;
  /** Shown, but not yet written to the attributes. */
  draft?: boolean;
}

export class Backlog {
  readonly changes = new Set<Change>();
  edit: Edit | undefined;
  /** Whether someone waits for it, so that even an unseen figure must work. */
  wanted = false;
  readonly promise: Promise<void>;
  resolve!: () => void;
  reject!: (error: Error) => void;

  constructor(changes: Iterable<Change>) {
    for (const change of changes) this.changes.add(change);
    this.promise = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
    // The figure shows the error, so nobody is obliged to listen.
    this.promise.catch(() => {});
  }

  touches(changes: Change[]): boolean {
    return changes.some((change) => this.changes.has(change));
  }

  add(edit: Edit): void {
    const drawn = "walls" in edit.changes ? undefined : this.edit?.lines;
    this.edit = {
      ...edit,
      lines: drawn?.concat(edit.lines ?? []) ?? edit.lines,
      text: edit.text ?? this.edit?.text,
      changes: { ...this.edit?.changes, ...edit.changes },
    };
    this.wanted = true;
  }

  /** Whether all that is asked is to name the same squares by other axes. */
  get relabels(): boolean {
    const { changes = {}, lines, text } = this.edit ?? {};
    return `${Object.keys(changes)}` === "axes" && !lines && !text && !this.touches(REBUILDS);
  }

  /** What to solve, given the element's attributes and text, and the setup on screen. */
  source(
    written: Attributes,
    text: string | undefined,
    shown: Setup | undefined,
    words: Words,
  ): Source {
    const { edit } = this;
    // An edit builds on what is on screen, which may have come from defaults or a text board.
    let base = written;
    if (edit && shown && !this.touches(REBUILDS))
      base = "axes" in edit.changes ? restated(shown, edit.changes, words) : shown.attributes;
    const merged = Object.entries({ ...base, legend: written.legend, ...edit?.changes });
    const attributes: Attributes = Object.fromEntries(
      merged.filter(([, value]) => value !== undefined),
    );
    const { board: size, walls } = attributes;
    const kept = size === shown?.attributes.board || (edit && size && !isGenerated(walls));
    const board = kept && walls === shown?.attributes.walls ? shown?.board : undefined;
    const editedOn = base === written ? undefined : shown?.size;
    return { ...edit, editedOn, attributes, text: edit?.text ?? text, board, editing: !!edit };
  }
}
