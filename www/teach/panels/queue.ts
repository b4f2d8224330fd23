// The waiting squares, in a queue, a stack or a heap. However many there are, they fill a fixed number of slots.

import { hasShortNames, squareLabel } from "../../board/names.js";
import { weighsCosts } from "../../board/searches.js";
import { SIDES, type SideIndex, squareAt } from "../../board/squares.js";
import type { Fault } from "../../generated/engine.js";
import type { Frame } from "../../story/frame.js";
import type { Lane, Slot } from "../../story/panel.js";
import type { Story } from "../../story/story.js";
import type { Square } from "../../types.js";
import { grouped, type Tone } from "../../words/phrase.js";
import type { Context, Frontier, TeachingTool, Timeline } from "../context.js";
import type { Traced } from "../traced.js";

/** An entry of the queue by its position, or the number of entries that are left out. */
type Listed = { position: number } | { hidden: number };

/** A run that does not fit keeps its newest entries, and its oldest unless it is a stack. */
export function fitted(start: number, end: number, space: number, isStack: boolean): Listed[] {
  const entries = (first: number, length: number) =>
    Array.from({ length }, (_, offset) => ({ position: first + offset }));
  if (end - start <= space) return entries(start, end - start);
  const head = isStack ? 1 : space - 2;
  const tail = space - 1 - head;
  return [
    ...entries(start, head),
    { hidden: end - start - head - tail },
    ...entries(end - tail, tail),
  ];
}

export class QueueTool implements TeachingTool {
  /** Absent on a board that is too large to trace. */
  readonly #traced: Traced | undefined;
  readonly #grid: { columns: number; rows: number };
  /** The slot under the pointer or the focus. Its square changes as the queue moves. */
  #pointed: { side: SideIndex; slot: number } | undefined;

  constructor(
    readonly context: Context,
    readonly timeline: Timeline,
    readonly frontier: Frontier,
    readonly pick: Story["pick"],
  ) {
    const { layout, logs, solved } = context;
    const isSmall = !layout.graph && Math.max(layout.width, layout.height) < 10;
    const isAlone = frontier.sides === 1 && (timeline.frontiers?.length ?? 1) === 1;
    const columns = (hasShortNames(layout) || isSmall) && !weighsCosts(frontier.holder) ? 7 : 4;
    this.#grid = { columns, rows: isAlone ? 3 : 2 };
    try {
      this.#traced = frontier.traced ?? logs.queueOf(solved);
    } catch (error) {
      // Layer by layer, the rest of the figure has no need of a trace.
      if (((error as Error).cause as Fault | undefined)?.code !== "tooLargeToTrace") throw error;
    }
  }

  addTo(frame: Frame, step: number): void {
    const { words, scene, mistake } = this.context;
    const { title, holder, sides, pane } = this.frontier;
    const say = words.teaching.queue;
    const traced = this.#traced;
    if (!traced) {
      frame.panels.push({ kind: "queue", title, reading: "", lanes: [], footnote: say.tooLarge });
      return;
    }
    const { end, roundAt } = this.timeline;
    const searchStep = mistake === "touch" ? Math.min(step, end) : step;
    const turn = this.frontier.traced ? step : traced.endOf(roundAt(searchStep));
    const ring = (square: Square) =>
      frame.panes[pane]?.marks.push({ kind: "ring", square, ink: "ink", grown: 1 });
    const lanes = SIDES.slice(0, sides).map((side) =>
      this.#lane(traced, side, turn, frame.tones[side], ring),
    );
    const reading = holder === "dijkstra" || holder === "a-star" ? say.ranks[holder] : say.order;
    frame.panels.push({ kind: "queue", title, reading, lanes, footnote: scene.queueNote });
  }

  /** It calls `ring` with the square of the entry that is pointed at. */
  #lane(
    traced: Traced,
    side: SideIndex,
    turn: number,
    tone: Tone,
    ring: (square: Square) => void,
  ): Lane {
    const { words, scene, layout, player } = this.context;
    const say = words.teaching.queue;
    const { holder } = this.frontier;
    const { indices, distances, estimates } = traced.queues(turn)[side];
    const { length } = indices;
    const layers = holder === "queue" ? traced.waitingLayers(side, turn) : [];

    // The next layer gets up to half of the slots.
    const isStack = holder === "stack" || holder === "depth-first";
    const boundary = layers[0]?.squares ?? length;
    const capacity = this.#grid.columns * this.#grid.rows;
    const reserved = Math.min(length - boundary, Math.floor(capacity / 2));
    const present = fitted(0, boundary, capacity - reserved, isStack);
    const next = fitted(boundary, length, capacity - present.length, isStack);

    const slots = [...present, ...next].map((shown, slot): Slot => {
      const later = slot >= present.length;
      if ("hidden" in shown) return { text: `+${grouped(shown.hidden)}`, later };
      const square = squareAt(indices[shown.position] ?? 0, layout.width);
      const distance = distances[shown.position] ?? 0;
      const estimate = holder === "a-star" ? `+${estimates[shown.position]}` : "";
      const rank = weighsCosts(holder) ? `${distance}${estimate}` : "";
      const text = squareLabel(square, layout);
      const describe = holder === "queue" ? say.entry : say.stacked;
      const point = (on: boolean) => {
        this.#pointed = on ? { side, slot } : undefined;
        player.refresh();
      };
      const choose = () => (this.pick ? this.pick(square, player.step) : point(true));
      if (this.#pointed?.side === side && this.#pointed.slot === slot) ring(square);
      const label = rank ? `${text} ${rank}` : describe(text, distance);
      return { text, later, entry: { label, rank, point, choose } };
    });

    const total = holder === "depth-first" && length ? say.onStack(length) : say.waiting(length);
    const counts = layers.map((layer) => scene.queued(layer, layer === layers.at(-1))).join(" | ");
    const name = scene.queues[side];
    return { name, counts: counts || total, tone, ...this.#grid, slots, isStack };
  }
}
