// Keeps a Python ready, and runs one program at a time in it.

import type { Recording } from "../../generated/review/engine.js";
import { download } from "./download.js";
import { LIMITS } from "./limits.js";
import { Sandbox } from "./sandbox.js";
import type { Files, Request } from "./worker.js";

/** The recorder ends a run at its limit, unless that is inside one long call. */
const LAST_SECOND = LIMITS.seconds + 1;
/** After that, a long log takes a while to write. */
const LAST_SECOND_OF_WRITING = 3 * LIMITS.seconds;

const NOTHING: Recording = {
  printed: "",
  stderr: "",
  crash: undefined,
  limit: undefined,
  searches: [],
  markSets: [],
  sharedRows: undefined,
};

export class Runner {
  /** While Python is on its way: the share of its files that has come. */
  loading: number | undefined;
  #files: Promise<Files> | undefined;
  #sandbox: Promise<Sandbox> | undefined;
  #stop: (() => void) | undefined;

  constructor(readonly changed: () => void) {}

  get running(): boolean {
    return !!this.#stop;
  }

  /** After a failure, the next call tries again. */
  warmUp(): Promise<Sandbox> {
    this.#sandbox ??= this.#start().catch((error) => {
      this.#files = this.#sandbox = undefined;
      throw error;
    });
    return this.#sandbox;
  }

  async #start(): Promise<Sandbox> {
    const progressed = (share: number | undefined) => {
      this.loading = share;
      this.changed();
    };
    try {
      progressed(this.#files ? 1 : 0);
      this.#files ??= download(progressed);
      const sandbox = new Sandbox(await this.#files);
      await sandbox.ready;
      return sandbox;
    } finally {
      progressed(undefined);
    }
  }

  stop(): void {
    this.#stop?.();
  }

  /** It gives nothing if it is stopped, and the cause if Python itself breaks. It rejects if that does not load. */
  async run(request: Request): Promise<Recording | string | undefined> {
    const stopped = new Promise<undefined>((resolve) => {
      this.#stop = () => resolve(undefined);
    });
    this.changed();
    try {
      const sandbox = await Promise.race([this.warmUp(), stopped]);
      return sandbox && (await this.#runIn(sandbox, request, stopped));
    } finally {
      this.#stop = undefined;
      this.changed();
    }
  }

  async #runIn(
    sandbox: Sandbox,
    request: Request,
    stopped: Promise<undefined>,
  ): Promise<Recording | string | undefined> {
    let isLate = false;
    const giveUp = () => {
      isLate = true;
      this.stop();
    };
    const timers = [LAST_SECOND, LAST_SECOND_OF_WRITING].map((at) => setTimeout(giveUp, 1000 * at));
    const reply = await Promise.race([
      sandbox.ask(request, () => clearTimeout(timers[0])),
      stopped,
    ]);
    for (const timer of timers) clearTimeout(timer);
    if (!reply || reply.spent) {
      sandbox.end();
      this.#sandbox = undefined;
      this.warmUp().catch(() => {});
    }
    if (!reply) return isLate ? { ...NOTHING, limit: "time" } : undefined;
    return reply.recording ?? String(reply.failure).slice(0, 300);
  }
}
