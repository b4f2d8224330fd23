// The user's own queue, as the figure's panel shows one.

import type { Queue } from "../../../generated/review/engine.js";
import type { QueuePanel, Slot } from "../../../story/panel.js";
import { fitted } from "../../../teach/panels/queue.js";
import type { CheckerWords } from "../../../words/en/checker.js";
import { grouped } from "../../../words/phrase.js";
import type { Played } from "./played.js";

const GRID = { columns: 4, rows: 2 };

export class OwnQueue {
  /** The node of the slot under the pointer or the focus. */
  pointed: number | undefined;
  #slot: number | undefined;
  /** Every frame of a step asks for it. */
  readonly #recent = new Map<number, Queue>();

  constructor(
    readonly played: Played,
    readonly refresh: () => void,
  ) {}

  #after(turn: number): Queue {
    const queue = this.#recent.get(turn) ?? this.played.review.queue(turn);
    if (this.#recent.size > 2) this.#recent.clear();
    this.#recent.set(turn, queue);
    return queue;
  }

  panel(turn: number, { run: say }: CheckerWords): QueuePanel {
    const { name, summary } = this.played;
    const { indices, distances } = this.#after(turn);
    const listed = fitted(0, indices.length, GRID.columns * GRID.rows, summary.holder === "stack");
    const isLayered = summary.holder === "queue" || summary.holder === "layers";
    this.pointed = undefined;
    const slots = listed.map((shown, slot): Slot => {
      if ("hidden" in shown) return { text: `+${grouped(shown.hidden)}`, later: false };
      const node = indices[shown.position] ?? 0;
      const distance = distances[shown.position] ?? 0;
      const point = (on: boolean) => {
        this.#slot = on ? slot : undefined;
        this.refresh();
      };
      if (slot === this.#slot) this.pointed = node;
      const label = say.entry(name(node), distance);
      const entry = { label, rank: "", point, choose: () => point(true) };
      return { text: name(node), later: isLayered && distance > (distances[0] ?? 0), entry };
    });
    const [title, reading] = say.holders[summary.holder];
    const lane = { name: "", counts: say.waiting(indices.length), tone: "knight", slots } as const;
    return { kind: "queue", title, reading, lanes: [{ ...lane, ...GRID }], footnote: undefined };
  }
}
