// Keeps a Python ready, and runs one program at a time in it.

import type { Recording } from "../../generated/engine.js";
import { download } from "./download.js";
import { LIMITS } from "./limits.js";
import { Sandbox } from "./sandbox.js";
import type { Files, Request } from "./worker.js";

/** The recorder ends a run at its limit, and then needs time to report. Inside one long call it cannot. */
const GRACE_SECONDS = 5;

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

  /** It gives nothing if it is stopped, and rejects if Python does not load. */
  async run(request: Request): Promise<Recording | undefined> {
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
  ): Promise<Recording | undefined> {
    let isLate = false;
    const timer = setTimeout(
      () => {
        isLate = true;
        this.stop();
      },
      1000 * (LIMITS.seconds + GRACE_SECONDS),
    );
    const reply = await Promise.race([sandbox.ask(request), stopped]);
    clearTimeout(timer);
    if (!reply || reply.spent) {
      sandbox.end();
      this.#sandbox = undefined;
      this.warmUp().catch(() => {});
    }
    if (!reply) return isLate ? { ...NOTHING, limit: "time" } : undefined;
    const crash = { message: String(reply.failure).slice(0, 300), line: undefined };
    return reply.recording ?? { ...NOTHING, crash };
  }
}
