// With `parents`, the route is read backward between the search and the walk, one arrow a step.

import { type Route, SIDES, type SideIndex } from "../board/squares.js";
import { type Mark, marksOf } from "../picture/marks.js";
import { alongRoute, type Frame } from "../story/frame.js";
import type { Square } from "../types.js";
import type { Phrase } from "../words/phrase.js";
import type { Context, TeachingTool, Timeline } from "./context.js";

const LONGEST_SECONDS = 8;

export const arrowsIn = ({ length }: Route): number => Math.max(0, length - 1);

/** The steps that it puts into a timeline. Without `parents`, or without a route, there are none. */
export class Recovery implements TeachingTool {
  /** How many steps it takes. */
  readonly count: number;
  /** The step before its first, on which the search gives its answer, and its last step. */
  readonly #found: number;
  readonly last: number;
  /** For each pane, each side's way back from the answer. */
  readonly #ways: Route[][];

  constructor(
    readonly context: Context,
    readonly timeline: Timeline,
  ) {
    const { logs, solved, setup } = context;
    const panes = setup.display.parents ? timeline.frame(timeline.answer, 1).panes : [];
    this.#ways = panes.map(({ marks }) => {
      const { trace } = logs.shownBy(marks).traced;
      const hasRoute = marksOf("route", marks).length > 0;
      return hasRoute ? SIDES.map((side) => solved.routeOf(trace.wayBack(side))) : [];
    });
    const totals = this.#ways.map((ways) => ways.reduce((sum, way) => sum + arrowsIn(way), 0));
    this.count = Math.max(0, ...totals);
    this.#found = timeline.answer;
    this.last = timeline.answer + this.count;
  }

  /** The last step of the whole story. */
  get steps(): number {
    return this.timeline.steps + this.count;
  }

  /** The timeline's frame at a step of the whole story. It stands still while the arrows are followed. */
  searchFrame(step: number, blend: number): Frame {
    return this.timeline.frame(this.#searchStep(step), this.#includes(step) ? 1 : blend);
  }

  seconds(step: number): number {
    if (this.#includes(step) && step < this.last)
      return Math.min(0.9, LONGEST_SECONDS / this.count);
    return this.timeline.seconds(this.#searchStep(step));
  }

  glide(step: number): number | undefined {
    return this.#includes(step) ? undefined : this.timeline.glide?.(this.#searchStep(step));
  }

  /** The arrow that the first pane follows on a step, if it follows one. */
  arrowAt(step: number): { child: Square; parent: Square; side: SideIndex } | undefined {
    const [ways = []] = this.#ways;
    const now = this.#arrowsShown(ways, step);
    const before = this.#arrowsShown(ways, step - 1);
    const side = SIDES.find((each) => (now[each] ?? 0) > Math.max(0, before[each] ?? 0));
    if (side === undefined) return undefined;
    const way = ways[side] as Route;
    const arrows = now[side] ?? 0;
    return { child: way.at(arrows - 1), parent: way.at(arrows), side };
  }

  addTo(frame: Frame, step: number, blend: number): void {
    if (!this.#ways.length || step > this.last) return;
    for (const [index, pane] of frame.panes.entries()) {
      // A pane whose search is still taking squares has no route yet.
      if (marksOf("outline", pane.marks).length) continue;
      const trails = this.#trails(this.#ways[index] ?? [], step, blend);
      pane.marks = [...pane.marks.filter(({ kind }) => kind !== "route"), ...trails];
    }
    if (!this.#includes(step)) return;
    frame.progress = alongRoute(step - this.#found, this.count);
    frame.sentence = this.#sentence(step) ?? frame.sentence;
  }

  #includes(step: number): boolean {
    return step > this.#found && step <= this.last;
  }

  #searchStep(step: number): number {
    return step <= this.#found ? step : Math.max(this.#found, step - this.count);
  }

  /** How many of each side's arrows a pane shows. Side 0's come first. */
  #arrowsShown(ways: Route[], step: number): number[] {
    let left = step - this.#found;
    return ways.map((way) => {
      const shown = Math.min(arrowsIn(way), left);
      left -= arrowsIn(way);
      return shown;
    });
  }

  #trails(ways: Route[], step: number, blend: number): Mark[] {
    const before = this.#arrowsShown(ways, step - 1);
    return this.#arrowsShown(ways, step).flatMap((arrows, side): Mark[] => {
      const grown = arrows > (before[side] ?? 0) ? blend : 1;
      return arrows > 0 ? [{ kind: "trail", way: ways[side] as Route, arrows, grown }] : [];
    });
  }

  /** Undefined where the search's own conclusion stands. */
  #sentence(step: number): Phrase | undefined {
    const { words, name, scene, solved } = this.context;
    const say = words.parents;
    const arrow = this.#ways.length === 1 ? this.arrowAt(step) : undefined;
    if (!arrow) return step === this.last ? undefined : say.each(step - this.#found);
    const { child, parent, side } = arrow;
    const followed = say.follow(name(child), `{${side} ${name(parent)}}`);
    if (step < this.last) {
      const isAtStart = this.arrowAt(step + 1)?.side !== side;
      return isAtStart ? followed + say.root(scene.sides[side]) : followed;
    }
    const bothWalk = solved.summary.method === "lockstep";
    return followed + (bothWalk ? say.routes : say.route(this.count, this.timeline.outcome.cost));
  }
}
