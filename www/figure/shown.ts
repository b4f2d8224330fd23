// The solution on screen. Far from the view it gives its searches back, and solves again when needed.

import { Ground } from "../setup/patches.js";
import { setUp } from "../setup/setup.js";
import type { Player } from "./player.js";
import { Job, type Solution } from "./solution.js";

export class Shown {
  /** Its plain data is always there. Anything that needs the wasm must come from `awake`. */
  last: Solution | undefined;
  #resting = false;
  #waking = new AbortController();

  constructor(readonly player: Player) {}

  /** It searches again at once if it must. */
  get awake(): Solution | undefined {
    if (this.#resting) {
      this.replace(this.#jobToWake().finishNow());
      this.player.restSoon();
    }
    return this.last;
  }

  replace(solution: Solution | undefined): void {
    this.#waking.abort();
    if (solution !== this.last) this.rest();
    this.last = solution;
    this.#resting = false;
  }

  rest(): void {
    this.#waking.abort();
    if (!this.#resting) this.last?.handles.free();
    this.#resting = !!this.last;
  }

  /** Searches again in slices, so that the figure is ready before it scrolls into view. */
  async wake(): Promise<void> {
    if (!this.#resting) return;
    this.#waking.abort();
    this.#waking = new AbortController();
    const job = this.#jobToWake();
    this.replace(job.slice() ?? (await job.finishInSlices(this.#waking.signal)));
  }

  #jobToWake(): Job {
    const { asked } = (this.last as Solution).setup;
    return new Job(this.player, new Ground(), (ground) => setUp(asked, ground, {}));
  }
}
