// A setup that has been solved, and the job that solves it.

import { Handles } from "../engine/handles.js";
import { type LongWork, type Progress, runSlice, runToEnd } from "../engine/long-work.js";
import { type Attributes, writeSettings } from "../settings/schema.js";
import { inAxes } from "../setup/faults.js";
import type { Ground } from "../setup/patches.js";
import type { Setup } from "../setup/setup.js";
import type { Story } from "../story/story.js";
import { solveStory } from "../teach/story.js";
import { yieldToPage } from "../timing.js";
import type { Player } from "./player.js";

/** A search that takes longer than this shows its progress. */
const QUIET_MS = 60;

export interface Solution {
  setup: Setup;
  story: Story;
  /** What the setup was asked for, as text. */
  attributes: Attributes;
  ground: Ground;
  /** Once they are freed, only the plain data of the setup and the story may be used. */
  handles: Handles;
}

export class Job {
  readonly #handles = new Handles();
  readonly #work: LongWork<Solution>;
  #progress: Progress;

  /** It takes over the `ground`, on which `setUp` lays its boards once `reading` is done. */
  constructor(
    readonly player: Player,
    ground: Ground,
    setUp: (ground: Ground) => Setup,
    readonly reading?: LongWork<void>,
  ) {
    this.#handles.keep(ground);
    this.#work = this.#solve(ground, setUp);
  }

  finishNow(): Solution {
    return runToEnd(this.#work);
  }

  /** Works for about a frame, which is enough for all but a long search. A printer does not wait. */
  slice(): Solution | undefined {
    if (this.player.printing) return this.finishNow();
    const state = runSlice(this.#work);
    if (state.done) return state.value;
    this.#progress = state.value;
    return undefined;
  }

  /** Goes on in slices, between which the page can paint. It rejects when the signal aborts. */
  async finishInSlices(signal: AbortSignal): Promise<Solution> {
    const began = performance.now();
    for (;;) {
      await yieldToPage();
      if (signal.aborted) {
        this.reading?.return();
        this.#handles.free();
      }
      signal.throwIfAborted();
      const solution = this.slice();
      if (solution) return solution;
      if (performance.now() - began < QUIET_MS) continue;
      this.player.status.progress = this.#progress?.();
      this.player.refresh();
    }
  }

  *#solve(ground: Ground, setUp: (ground: Ground) => Setup): LongWork<Solution> {
    const handles = this.#handles;
    let setup: Setup | undefined;
    try {
      if (this.reading) yield* this.reading;
      setup = setUp(ground);
      yield;
      const { player } = this;
      const own = yield* solveStory(setup, player.status.words, player, handles);
      const story = player.host.teller?.()?.(own, player, handles) ?? own;
      return { setup, story, attributes: writeSettings(setup.asked), ground, handles };
    } catch (error) {
      handles.free();
      throw inAxes(error as Error, setup?.problem.layout);
    }
  }
}
