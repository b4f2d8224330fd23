// The wasm handles behind one story.

import { type Freeable, Resumable, type Resume } from "../engine/resumable.js";
import { UNLIMITED } from "../engine/squares.js";
import type { Search } from "../generated/engine.js";
import { SLICE_MS, yieldToPage } from "../timing.js";
import type { Player } from "./player.js";

const TILES_PER_CHECK = 40_000;
const QUIET_MS = 60;

export class Holdings {
  #holders = 1;
  readonly #kept: Freeable[] = [];
  /** Each frees something that is made again when it is needed. */
  readonly #rests: (() => void)[] = [];
  readonly #wakers: ((signal: AbortSignal) => Promise<void>)[] = [];

  constructor(readonly player: Player) {}

  /** Takes what must stay as long as the story. */
  keep = (handle: Freeable): void => {
    this.#kept.push(handle);
  };

  onRest(rest: () => void): void {
    this.#rests.push(rest);
  }

  resumable: Resume = (make, first = make()) => this.#lend(first, make).standIn;

  /** Runs a search in slices. After a rest `wake` does so again, unless it is needed sooner. */
  async search(begin: () => Search, signal: AbortSignal): Promise<Search> {
    const held = this.#lend(await advanced(begin(), this.player, signal), () => {
      const search = begin();
      while (!search.advance(UNLIMITED));
      return search;
    });
    this.#wakers.push(async (waking) => {
      if (held.live) return;
      const search = await advanced(begin(), this.player, waking);
      held.rest();
      held.live = search;
      if (!this.#holders) held.rest();
    });
    return held.standIn;
  }

  rest(): void {
    for (const rest of this.#rests) rest();
  }

  async wake(signal: AbortSignal): Promise<void> {
    for (const wake of this.#wakers) if (this.#holders) await wake(signal);
  }

  /** Keeps the handles alive through one more `free`. */
  hold(): void {
    this.#holders++;
  }

  free(): void {
    if (--this.#holders) return;
    this.rest();
    for (const handle of this.#kept) handle.free();
  }

  #lend<Handle extends Freeable>(first: Handle, make: () => Handle): Resumable<Handle> {
    const held = new Resumable(first, () => {
      if (!this.#holders) throw new Error("this search has been freed");
      this.player.restSoon();
      return make();
    });
    this.onRest(() => held.rest());
    return held;
  }
}

/** Finishes a search, or frees it if that fails. */
async function advanced(search: Search, player: Player, signal: AbortSignal): Promise<Search> {
  const began = performance.now();
  let rested = began;
  try {
    while (!search.advance(TILES_PER_CHECK)) {
      // A printer does not wait.
      if (player.printing || performance.now() - rested < SLICE_MS) continue;
      if (performance.now() - began > QUIET_MS) {
        const { rounds, open } = search.summary();
        player.status.progress = search.counts(rounds).visited / open;
        player.refresh();
      }
      await yieldToPage();
      signal.throwIfAborted();
      rested = performance.now();
    }
  } catch (error) {
    search.free();
    throw error;
  }
  return search;
}
