// The address and the saved copy follow the store, without adding to the Back button's list.

import { isOn } from "../attributes.js";
import { inapplicable } from "../scenes/slips.js";
import { type Entry, entry } from "./entry.js";
import { loadJudge } from "./header.js";
import { LONGEST_FRAGMENT, readFragment, readSettings, writeFragment } from "./link.js";
import type { Page } from "./page.js";
import { openLink } from "./store/actions.js";
import { save, written } from "./store/saving.js";
import type { State } from "./store/state.js";
import { isLoadFailure } from "./store/store.js";

/** Safari refuses more than 100 replacements in 30 seconds. */
const WRITE_INTERVAL_MS = 320;

export class Address {
  /** The fragment as it was last read or written. Any other is a link that has yet to be opened. */
  #known = "";
  /**
   * A link stays as it is while it is being opened, and then until the figure is touched. So does
   * the clean address of the opening. A damaged link stays, to be mended, until the user moves on.
   */
  #held: "opening" | "untouched" | "damaged" | undefined = "opening";
  #timer: number | undefined;
  #due = false;

  constructor(readonly page: Page) {}

  /** Shows what the address names. If that is the store's own fragment, or none, the store has it all. */
  async open(): Promise<void> {
    const { store } = this.page;
    const fragment = location.hash.slice(1);
    const { address, formerAddress } = store.state;
    [this.#known, this.#held, this.page.notice] = [fragment, "opening", undefined];
    const hold = (reason: "untouched" | "damaged" | undefined) => {
      if (this.#held === "opening" && this.#known === fragment) this.#held = reason;
    };
    const start = store.current || address ? "rest" : "replay";
    const resume = () => store.revisit((state) => state, start).catch(() => {});
    try {
      // A reload may begin just before the address is written again, and Chromium then drops the entry.
      const ours = entry().written || fragment === formerAddress;
      const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
      const reloaded = !store.current && visit?.type === "reload" && ours;
      const own = !fragment || fragment === address || reloaded;
      await (own ? resume() : this.#openLink(fragment, resume));
      hold(own && address ? undefined : "untouched");
    } catch (error) {
      hold("damaged");
      // The figure itself says that its files did not load.
      if (isLoadFailure(error)) return;
      this.page.tell("intro", this.page.words.damagedLink((error as Error).message), true);
      if (!store.current) await resume();
    }
    this.follow();
    if (store.state.judging) await loadJudge(this.page);
    // A table is opened for its verdict, which a phone has under the form.
    if (this.page.state.table && !this.page.notice)
      requestAnimationFrame(() => this.page.showFigure());
  }

  async #openLink(fragment: string, resume: () => Promise<void>): Promise<void> {
    const { page } = this;
    const { store } = page;
    const given = readFragment(fragment, page.words);
    const { lang, theme, tool, autoplay, loop, ...problem } = given;
    const { settings, slips } = readSettings(given);
    store.update(settings as Partial<State>);
    page.setLooping(isOn(loop));
    if (!Object.keys(problem).length) await resume();
    else {
      const opened = (state: State) => openLink(state, problem);
      await store.go(opened, isOn(autoplay) ? "autoplay" : "rest");
      // The user may have moved on meanwhile.
      if (this.#held !== "opening" || this.#known !== fragment) return;
      slips.push(...inapplicable(problem, page.state));
    }
    store.update({ address: fragment });
    if (slips.length) page.tell("intro", slips.map((slip) => page.words.slip(...slip)).join(" "));
  }

  /** From now on the address follows the figure. */
  release(): void {
    this.#held = undefined;
  }

  /** Call it when the store, the step or the camera may have changed. */
  follow(): void {
    this.#due = true;
    if (this.#timer) return;
    this.flush();
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#due) this.follow();
    }, WRITE_INTERVAL_MS);
  }

  flush(): void {
    const { store, figure } = this.page;
    store.notePlace();
    const writable = !this.#held && store.current && location.hash.slice(1) === this.#known;
    if (writable) {
      const [whole, former] = [writeFragment(figure.state), this.#known];
      // A board too large for a link is only in the saved copy.
      this.#known = whole.length > LONGEST_FRAGMENT ? "" : whole;
      store.update({ address: whole.slice(0, LONGEST_FRAGMENT) });
      if (former !== this.#known) store.update({ formerAddress: former });
    }
    // What storage refuses rides in the history entry, which a reload keeps.
    const spare = save(store.state, () => sessionStorage) ? undefined : written(store.state, 0);
    const moved = writable && location.hash.slice(1) !== this.#known;
    const address = `${location.href.split("#")[0]}${this.#known && `#${this.#known}`}`;
    try {
      const next: Entry = { written: moved || entry().written, spare };
      if (moved || spare || entry().spare) history.replaceState(next, "", moved ? address : null);
    } catch {
      // The browser has had too many, or this one is too large.
      this.#known = location.hash.slice(1);
    }
    this.#due = false;
  }

  listen(): void {
    const { figure } = this.page;
    const touched = () => {
      if (this.#held === "untouched") this.release();
      this.follow();
    };
    figure.addEventListener("step", () => {
      // The opening's own last step is nobody's choice.
      if (!figure.playing) figure.step === figure.steps ? this.follow() : touched();
    });
    // Pausing, marking a square and moving the camera have no event of their own.
    for (const type of ["click", "pointerup", "keyup"]) addEventListener(type, touched);
    // A redraw between a menu's `input` and its `change` would put the old choice back.
    addEventListener("input", () => setTimeout(touched));
    figure.addEventListener("wheel", (event) => event.defaultPrevented && touched(), {
      passive: true,
    });
    addEventListener("hashchange", () => this.open());
    addEventListener("pagehide", () => {
      this.page.store.notePlace();
      save(this.page.store.state, () => sessionStorage);
    });
  }
}
