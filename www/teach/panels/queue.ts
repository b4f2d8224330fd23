// The waiting squares, oldest first. However long a queue is, it fills a fixed number of slots.

import { html, type TemplateResult } from "lit-html";
import type { Frame } from "../../draw/frame.js";
import { drawRing } from "../../draw/routes.js";
import { type SideIndex, squareAt } from "../../engine/records.js";
import type { Square } from "../../types.js";
import { isLettered, squareCode } from "../../words/names.js";
import { coloured, grouped } from "../../words/phrase.js";
import type { Recording } from "../recording.js";
import type { Classroom, Story } from "../story.js";
import { panel } from "./frame.js";

/** A waiting square, or the number of squares left out at this place. */
type Slot = { later: boolean } & ({ square: Square; distance: number } | { hidden: number });

interface Lane {
  slots: Slot[];
  /** The size and the distance of each layer in the queue: at most two. */
  layers: [count: number, distance: number][];
  length: number;
}

export class QueuePanel {
  readonly #recording: Recording | undefined;
  readonly #sides: SideIndex[];
  readonly #capacity: number;
  /** The slot under the pointer or the focus. Its square changes as the queue moves. */
  #pointed: [SideIndex, number] | undefined;

  constructor(
    readonly room: Classroom,
    readonly story: Story,
  ) {
    this.#sides = room.search === "rescue" || room.search === "two-way" ? [0, 1] : [0];
    this.#capacity = (isLettered(room.board) ? 7 : 4) * (this.#sides.length > 1 ? 2 : 3);
    try {
      this.#recording = story.recording ?? room.record(room.run);
    } catch (error) {
      // Layer by layer, the rest of the figure has no need of a trace.
      if (((error as Error).cause as { code?: string })?.code !== "tooLargeToTrace") throw error;
    }
  }

  render(step: number): TemplateResult {
    const { say, search } = this.room;
    const stack = this.story.mistake === "stack";
    const title = stack ? say.queue.stack : say.queue.title(this.#sides.length);
    if (!this.#recording)
      return panel("queue", title, "", html`<p class="footnote">${say.queue.tooLarge}</p>`);
    const lanes = this.#sides.map((side) => this.#renderLane(side, this.#lane(side, step)));
    // Without this, a queue longer than its layer in the chart looks like a fault.
    const note = search === "rescue" ? html`<p class="footnote">${say.queue.parity}</p>` : "";
    return panel("queue", title, say.queue.order, html`${lanes}${note}`);
  }

  /** Lights the square of the entry that is pointed at. */
  light(frame: Frame): void {
    if (!this.#pointed) return;
    const [side, place] = this.#pointed;
    const slot = this.#lane(side, frame.step).slots[place];
    if (!slot || !("square" in slot)) return;
    const { theme } = frame;
    drawRing({ ...frame, theme: { ...theme, meeting: theme.ink } }, slot.square, 1);
  }

  #lane(side: SideIndex, step: number): Lane {
    const { story, room } = this;
    const shown = story.mistake === "touch" ? Math.min(step, story.end) : step;
    const turn = story.recording ? step : (this.#recording?.endOf(story.roundAt(shown)) ?? 0);
    const queue = this.#recording?.queues(turn)[side] ?? new Uint32Array();
    const length = queue.length / 2;
    const distance = (place: number) => queue[2 * place + 1] ?? 0;
    const stack = story.mistake === "stack";
    let boundary = stack ? length : 0;
    while (boundary < length && distance(boundary) === distance(0)) boundary++;

    // A run that does not fit keeps its newest entry, and its oldest unless it is a stack.
    const run = (start: number, end: number, space: number, later: boolean): Slot[] => {
      const entries = (first: number, count: number) =>
        Array.from({ length: count }, (_, offset) => ({
          later,
          square: squareAt(queue[2 * (first + offset)] ?? 0, room.board.width),
          distance: distance(first + offset),
        }));
      if (end - start <= space) return entries(start, end - start);
      const head = stack ? 1 : space - 2;
      const tail = space - 1 - head;
      const hidden = end - start - head - tail;
      return [...entries(start, head), { later, hidden }, ...entries(end - tail, tail)];
    };
    const half = Math.floor(this.#capacity / 2);
    const first = run(0, boundary, this.#capacity - Math.min(length - boundary, half), false);
    const slots = [...first, ...run(boundary, length, this.#capacity - first.length, true)];
    const layers: Lane["layers"] = [
      [boundary, distance(0)],
      [length - boundary, distance(boundary)],
    ];
    return { slots, length, layers: stack ? [] : layers.filter(([count]) => count > 0) };
  }

  #renderLane(side: SideIndex, { slots, layers, length }: Lane): TemplateResult {
    const { say, base, board, player, name } = this.room;
    const point = (place?: number) => () => {
      this.#pointed = place === undefined ? undefined : [side, place];
      player.refresh();
    };
    const chips = slots.map((slot, place) => {
      const classes = slot.later ? (slots[place - 1]?.later ? "later" : "later boundary") : "";
      if ("hidden" in slot) return html`<li class="${classes} more">+${grouped(slot.hidden)}</li>`;
      // A click leaves the focus here too, which must not keep a square lit.
      const focus = ({ target }: Event) =>
        (target as Element).matches(":focus-visible") && point(place)();
      const choose = () => {
        const { pick } = this.story.scene;
        if (pick) pick(slot.square, player.step);
        else point(place)();
      };
      return html`<li class=${classes}><button aria-label=${say.queue.entry(name(slot.square), slot.distance)} @pointerenter=${point(place)} @pointerleave=${point()} @focus=${focus} @blur=${point()} @click=${choose}>${squareCode(slot.square, board)}</button></li>`;
    });
    const rescue = this.room.search === "rescue";
    const labels = rescue ? say.queue.pieces : say.queue.ends;
    const counts = layers.length
      ? layers
          .map(([count, distance]) => say.queue[rescue ? "tick" : "layer"](count, distance))
          .join(" | ")
      : say.queue.waiting(length);
    return html`<div class="lane ${base.tones[side]} ${isLettered(board) ? "" : "wide"} ${this.#sides.length > 1 ? "" : "alone"}">
      <p>${coloured(labels[side], base.tones)} <span>${counts}</span></p>
      <ol>${chips}</ol>
    </div>`;
  }
}
