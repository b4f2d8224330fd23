import { clamp } from "../picture/viewport.js";
import type { Story } from "../story/story.js";
import { prefersStillness } from "../timing.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4];

const GLIDE_SECONDS = 0.4;
/** Steps that pass faster than this cut instead of blending. */
const SHORTEST_GLIDE = 0.09;

type Timeline = Pick<Story, "steps" | "seconds" | "glide">;

/** Where a figure is in its timeline. It has no timer; the figure feeds it time. */
export class Clock {
  timeline: Timeline = { steps: 0, seconds: () => 1 };
  step = 0;
  playing = false;
  speed = 1;
  /** Seconds spent on this step, and the part of them that blends it in. */
  #elapsed = 0;
  #glide = 0;
  /** While a hand is on the slider, a step stays partly blended in. */
  held = false;

  /** How far the step has come in. It grows evenly, and each thing that moves eases itself. */
  get blend(): number {
    return this.#elapsed < this.#glide ? this.#elapsed / this.#glide : 1;
  }

  get moving(): boolean {
    return this.playing || (this.blend < 1 && !this.held);
  }

  /** Only a move to the very next step is animated. */
  seek(step: number, animate = false): void {
    const next = clamp(step, 0, this.timeline.steps);
    const glides = animate && next === this.step + 1 && !prefersStillness();
    this.#glide = glides ? (this.timeline.glide?.(next) ?? GLIDE_SECONDS) : 0;
    this.#elapsed = 0;
    this.step = next;
    this.held = false;
  }

  hold(step: number, blend: number): void {
    this.seek(step);
    this.#glide = this.timeline.glide?.(step) ?? GLIDE_SECONDS;
    this.#elapsed = blend * this.#glide;
    this.held = true;
  }

  play(): void {
    if (this.playing) return;
    this.held = false;
    if (this.step >= this.timeline.steps) this.seek(0);
    // Pressing play should show movement at once.
    else if (this.step > 0)
      this.#elapsed = Math.max(this.#glide, this.timeline.seconds(this.step) - 0.1);
    this.playing = true;
  }

  advance(seconds: number, loop: boolean): void {
    if (this.held) return;
    this.#elapsed += seconds * this.speed;
    const { timeline, step: from } = this;
    let { step } = this;
    let elapsed = this.#elapsed;
    while (this.playing && step < timeline.steps && elapsed >= timeline.seconds(step)) {
      elapsed -= timeline.seconds(step++);
    }
    if (step !== from) {
      const stay = timeline.seconds(step);
      this.seek(step, stay > SHORTEST_GLIDE);
      this.#glide = Math.min(this.#glide, stay);
      this.#elapsed = elapsed;
    }
    if (!this.playing || step < timeline.steps) return;
    if (!loop || step === 0) this.playing = false;
    else if (elapsed >= timeline.seconds(step)) this.seek(0);
  }
}
