// The waiting squares, oldest first. However long a queue is, it fills a fixed number of slots.

import { html, type TemplateResult } from "lit-html";
import { SIDES, type SideIndex, squareAt } from "../../engine/squares.js";
import type { Fault, WaitingLayer } from "../../generated/extended.js";
import type { Mark } from "../../picture/marks.js";
import type { LaneView, QueueView } from "../../story/panel.js";
import type { Square } from "../../types.js";
import { coloured } from "../../words/coloured.js";
import { isLettered, squareCode } from "../../words/names.js";
import { grouped } from "../../words/phrase.js";
import type { Classroom, Walkthrough } from "../classroom.js";
import { unlessChanged } from "../clicks.js";
import type { Traced } from "../traced.js";
import { type Panel, titled } from "./frame.js";

/** A waiting square, or the number of squares left out at this place. */
type Slot = { later: boolean } & ({ square: Square; distance: number } | { hidden: number });

interface Lane {
  slots: Slot[];
  /** At most two, and none in a stack. */
  layers: WaitingLayer[];
  length: number;
}

export class QueuePanel implements Panel<QueueView> {
  readonly #traced: Traced | undefined;
  readonly #sides: SideIndex[];
  readonly #grid: { columns: number; rows: number };
  /** The slot under the pointer or the focus. Its square changes as the queue moves. */
  #pointed: [SideIndex, number] | undefined;

  constructor(
    readonly room: Classroom,
    readonly walkthrough: Walkthrough,
  ) {
    this.#sides = SIDES.slice(0, room.solved.summary.growingSides);
    this.#grid = { columns: isLettered(room.size) ? 7 : 4, rows: this.#sides.length > 1 ? 2 : 3 };
    try {
      this.#traced = walkthrough.traced ?? room.record(room.solved);
    } catch (error) {
      // Layer by layer, the rest of the figure has no need of a trace.
      if (((error as Error).cause as Fault | undefined)?.code !== "tooLargeToTrace") throw error;
    }
  }

  view(step: number): QueueView {
    const { say, own, base, size } = this.room;
    const queues =
      base.searches.length > 1 ? say.queue.racing : say.queue.title(this.#sides.length);
    const title = this.walkthrough.mistake === "stack" ? say.queue.stack : queues;
    if (!this.#traced)
      return { kind: "queue", title, reading: "", lanes: [], footnote: say.queue.tooLarge };
    const lanes = this.#sides.map((side): LaneView => {
      const { slots, layers, length } = this.#lane(side, step);
      const counts = layers.length
        ? layers.map((layer) => own.queued(layer, layer === layers.at(-1))).join(" | ")
        : say.queue.waiting(length);
      const shown = slots.map((slot) =>
        "hidden" in slot
          ? { text: `+${grouped(slot.hidden)}`, hidden: true, later: slot.later }
          : { text: squareCode(slot.square, size), hidden: false, later: slot.later },
      );
      return {
        name: own.queues[side],
        counts,
        tone: base.tones[side],
        ...this.#grid,
        slots: shown,
      };
    });
    return { kind: "queue", title, reading: say.queue.order, lanes, footnote: own.queueNote };
  }

  render(step: number): TemplateResult {
    const view = this.view(step);
    const lanes = view.lanes.map((lane, side) => this.#renderLane(side as SideIndex, lane, step));
    const note = view.footnote ? html`<p class="footnote">${view.footnote}</p>` : "";
    return titled(view, this.room.base, html`${lanes}${note}`);
  }

  /** Rings the square of the entry that is pointed at. */
  marks(step: number): Mark[] {
    const slot = this.#pointed && this.#lane(this.#pointed[0], step).slots[this.#pointed[1]];
    if (!slot || !("square" in slot)) return [];
    return [{ kind: "ring", square: slot.square, ink: "ink", grown: 1 }];
  }

  #lane(side: SideIndex, step: number): Lane {
    const { walkthrough, room } = this;
    const shown = walkthrough.mistake === "touch" ? Math.min(step, walkthrough.end) : step;
    const turn = walkthrough.traced ? step : (this.#traced?.endOf(walkthrough.roundAt(shown)) ?? 0);
    const { indices = [], distances = [] } = this.#traced?.queues(turn)[side] ?? {};
    const { length } = indices;
    const distance = (place: number) => distances[place] ?? 0;
    const stack = walkthrough.mistake === "stack";
    const layers = (!stack && this.#traced?.waitingLayers(side, turn)) || [];
    const boundary = layers[0]?.squares ?? length;

    // A run that does not fit keeps its newest entry, and its oldest unless it is a stack.
    const run = (start: number, end: number, space: number, later: boolean): Slot[] => {
      const entries = (first: number, count: number) =>
        Array.from({ length: count }, (_, offset) => ({
          later,
          square: squareAt(indices[first + offset] ?? 0, room.size.width),
          distance: distance(first + offset),
        }));
      if (end - start <= space) return entries(start, end - start);
      const head = stack ? 1 : space - 2;
      const tail = space - 1 - head;
      const hidden = end - start - head - tail;
      return [...entries(start, head), { later, hidden }, ...entries(end - tail, tail)];
    };
    const capacity = this.#grid.columns * this.#grid.rows;
    const half = Math.floor(capacity / 2);
    const first = run(0, boundary, capacity - Math.min(length - boundary, half), false);
    const slots = [...first, ...run(boundary, length, capacity - first.length, true)];
    return { slots, length, layers };
  }

  #renderLane(side: SideIndex, lane: LaneView, step: number): TemplateResult {
    const [{ say, base, size, desk, name }, { slots }] = [this.room, this.#lane(side, step)];
    const point = (place?: number) => () => {
      this.#pointed = place === undefined ? undefined : [side, place];
      desk.refresh();
    };
    const label = this.walkthrough.mistake === "stack" ? say.queue.stacked : say.queue.entry;
    const chips = slots.map((slot, place) => {
      const classes = slot.later ? (slots[place - 1]?.later ? "later" : "later boundary") : "";
      const text = lane.slots[place]?.text;
      if ("hidden" in slot) return html`<li class="${classes} more">${text}</li>`;
      // A click leaves the focus here too, which must not keep a square lit.
      const focus = ({ target }: Event) =>
        (target as Element).matches(":focus-visible") && point(place)();
      const choose = () => {
        const { pick } = this.walkthrough.story;
        if (pick) pick(slot.square, desk.step);
        else point(place)();
      };
      return html`<li class=${classes}><button aria-label=${label(text ?? "", slot.distance)} @pointerenter=${point(place)} @pointerleave=${point()} @focus=${focus} @blur=${point()} @click=${unlessChanged(name(slot.square), choose)}>${text}</button></li>`;
    });
    return html`<div class="lane ${lane.tone} ${isLettered(size) ? "" : "wide"} ${this.#sides.length > 1 ? "" : "alone"}">
      <p>${coloured(lane.name, base.tones)} <span>${lane.counts}</span></p>
      <ol>${chips}</ol>
    </div>`;
  }
}
