// The waiting squares, in a queue, a stack or a heap. However many there are, they fill a fixed number of slots.

import { weighsCosts } from "../../engine/contrasts.js";
import { SIDES, type SideIndex, squareAt } from "../../engine/squares.js";
import type { Fault, WaitingLayer } from "../../generated/engine.js";
import { html, type TemplateResult } from "../../lit/index.js";
import type { Mark } from "../../picture/marks.js";
import type { LaneView, QueueView } from "../../story/panel.js";
import type { Square } from "../../types.js";
import { coloured } from "../../words/coloured.js";
import { isLettered, squareCode } from "../../words/names.js";
import { grouped } from "../../words/phrase.js";
import type { Classroom, Frontier, Walkthrough } from "../classroom.js";
import { unlessChanged } from "../clicks.js";
import type { Traced } from "../traced.js";
import { type Panel, titled } from "./frame.js";

/** A waiting square, or the number of squares left out at this place. */
type Slot = { later: boolean } & (
  | { square: Square; distance: number; rank: string }
  | { hidden: number }
);

interface Lane {
  slots: Slot[];
  /** At most two, and none but in a queue. */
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
    readonly frontier: Frontier,
  ) {
    const { size } = room;
    const narrow =
      (isLettered(size) || Math.max(size.width, size.height) < 10) && !weighsCosts(frontier.holder);
    const alone = frontier.sides === 1 && (walkthrough.frontiers?.length ?? 1) === 1;
    this.#sides = SIDES.slice(0, frontier.sides);
    this.#grid = { columns: narrow ? 7 : 4, rows: alone ? 3 : 2 };
    try {
      this.#traced = frontier.traced ?? room.logs.queueOf(room.solved);
    } catch (error) {
      // Layer by layer, the rest of the figure has no need of a trace.
      if (((error as Error).cause as Fault | undefined)?.code !== "tooLargeToTrace") throw error;
    }
  }

  view(step: number): QueueView {
    const { say, own, base, size } = this.room;
    const { title, holder } = this.frontier;
    if (!this.#traced)
      return { kind: "queue", title, reading: "", lanes: [], footnote: say.queue.tooLarge };
    const lanes = this.#sides.map((side): LaneView => {
      const { slots, layers, length } = this.#lane(side, step);
      const counts = layers.length
        ? layers.map((layer) => own.queued(layer, layer === layers.at(-1))).join(" | ")
        : say.queue[holder === "depth-first" && length ? "onStack" : "waiting"](length);
      const shown = slots.map((slot) =>
        "hidden" in slot
          ? { text: `+${grouped(slot.hidden)}`, hidden: true, later: slot.later }
          : {
              text: squareCode(slot.square, size),
              rank: slot.rank,
              hidden: false,
              later: slot.later,
            },
      );
      return {
        name: own.queues[side],
        counts,
        tone: base.tones[side],
        ...this.#grid,
        slots: shown,
      };
    });
    return {
      kind: "queue",
      title,
      reading:
        holder === "dijkstra" || holder === "a-star" ? say.queue.ranks[holder] : say.queue.order,
      lanes,
      footnote: own.queueNote,
    };
  }

  render(step: number): TemplateResult {
    const view = this.view(step);
    const lanes = view.lanes.map((lane, side) => this.#renderLane(side as SideIndex, lane, step));
    const note = view.footnote ? html`<p class="footnote">${view.footnote}</p>` : "";
    return titled(view, this.room.base, html`<div class="lanes">${lanes}</div>${note}`);
  }

  /** Rings the square of the entry that is pointed at. */
  marks(step: number): Mark[] {
    const slot = this.#pointed && this.#lane(this.#pointed[0], step).slots[this.#pointed[1]];
    if (!slot || !("square" in slot)) return [];
    return [{ kind: "ring", square: slot.square, ink: "ink", grown: 1 }];
  }

  #lane(side: SideIndex, step: number): Lane {
    const {
      walkthrough,
      room,
      frontier: { holder, traced },
    } = this;
    const shown = walkthrough.mistake === "touch" ? Math.min(step, walkthrough.end) : step;
    const turn = traced ? step : (this.#traced?.endOf(walkthrough.roundAt(shown)) ?? 0);
    const { indices = [], distances = [], estimates = [] } = this.#traced?.queues(turn)[side] ?? {};
    const { length } = indices;
    const distance = (place: number) => distances[place] ?? 0;
    const stack = holder === "stack" || holder === "depth-first";
    const rank = (place: number) =>
      weighsCosts(holder)
        ? `${distance(place)}${holder === "a-star" ? `+${estimates[place]}` : ""}`
        : "";
    const layers = (holder === "queue" && this.#traced?.waitingLayers(side, turn)) || [];
    const boundary = layers[0]?.squares ?? length;

    // A run that does not fit keeps its newest entry, and its oldest unless it is a stack.
    const run = (start: number, end: number, space: number, later: boolean): Slot[] => {
      const entries = (first: number, count: number) =>
        Array.from({ length: count }, (_, offset) => ({
          later,
          square: squareAt(indices[first + offset] ?? 0, room.size.width),
          distance: distance(first + offset),
          rank: rank(first + offset),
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
    const [{ say, base, desk, name }, { slots }] = [this.room, this.#lane(side, step)];
    const point = (place?: number) => () => {
      this.#pointed = place === undefined ? undefined : [side, place];
      desk.refresh();
    };
    const label = this.frontier.holder === "queue" ? say.queue.entry : say.queue.stacked;
    const chips = slots.map((slot, place) => {
      const classes = slot.later ? (slots[place - 1]?.later ? "later" : "later boundary") : "";
      const text = lane.slots[place]?.text ?? "";
      if ("hidden" in slot) return html`<li class="${classes} more">${text}</li>`;
      // A click leaves the focus here too, which must not keep a square lit.
      const focus = ({ target }: Event) =>
        (target as Element).matches(":focus-visible") && point(place)();
      const choose = () => {
        const { pick } = this.walkthrough.story;
        if (pick) pick(slot.square, desk.step);
        else point(place)();
      };
      return html`<li class=${classes}><button aria-label=${slot.rank ? `${text} ${slot.rank}` : label(text, slot.distance)} @pointerenter=${point(place)} @pointerleave=${point()} @focus=${focus} @blur=${point()} @click=${unlessChanged(name(slot.square), choose)}>${text}${slot.rank ? html` <small>${slot.rank}</small>` : ""}</button></li>`;
    });
    return html`<div class="lane ${lane.tone} ${lane.columns < 7 ? "wide" : ""} ${lane.rows > 2 ? "alone" : ""}">
      <p>${coloured(lane.name, base.tones)} <span>${lane.counts}</span></p>
      <ol>${chips}</ol>
    </div>`;
  }
}
