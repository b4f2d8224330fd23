// The address and the saved copy follow the store. Only an example adds to the Back button's list.

import { LONGEST_FRAGMENT, linksTable, readFragment, writeFragment } from "../settings/link.js";
import { readSetting, readSettings, unclearFlags, withSample } from "../settings/read.js";
import { resolve } from "../settings/resolve.js";
import { FIGURE, POSITION, pick } from "../settings/schema.js";
import { openLink } from "./document/links.js";
import { leaveVisit } from "./document/opening.js";
import { isLoadFailure } from "./document/store.js";
import { type Entry, entry } from "./entry.js";
import { openExample } from "./gallery/gallery.js";
import { readPreferences } from "./link-preferences.js";
import type { Page } from "./page.js";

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
    const { store, session } = this.page;
    const fragment = location.hash.slice(1);
    if (linksTable(fragment)) return location.replace(`check.html#${fragment}`);
    const { address, formerAddress } = session;
    this.#known = fragment;
    this.#held = "opening";
    this.page.notice = undefined;
    const hold = (reason: "untouched" | "damaged" | undefined) => {
      if (this.#held === "opening" && this.#known === fragment) this.#held = reason;
    };
    const start = store.current || address ? "rest" : "replay";
    const resume = () => store.revisit((document) => document, start).catch(() => {});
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
      this.page.tell("intro", this.page.words.damagedLink(this.page.messageOf(error)), true);
      if (!store.current) await resume();
    }
    this.follow();
  }

  async #openLink(fragment: string, resume: () => Promise<void>): Promise<void> {
    const { page } = this;
    const { store } = page;
    const given = readFragment(fragment);
    const problem = pick(given, [...FIGURE, ...POSITION]);
    const { preferences, dropped } = readPreferences(given);
    dropped.push(...unclearFlags(given));
    page.setSession(preferences);
    page.setLooping(!!readSetting("loop", given));
    if (!Object.keys(problem).length) await resume();
    else {
      await store.go(
        (document) => openLink(document, problem),
        readSetting("autoplay", given) ? "autoplay" : "rest",
      );
      // The user may have moved on meanwhile.
      if (this.#held !== "opening" || this.#known !== fragment) return;
      dropped.push(...resolve(readSettings(withSample(problem))).dropped);
    }
    page.setSession({ address: fragment });
    const { words } = page;
    if (dropped.length)
      page.tell("intro", words.inLink(words.joined(dropped.map(({ why }) => why(words.settings)))));
  }

  push(): void {
    this.flush();
    history.replaceState({ ...entry(), tab: this.page.document.tab }, "");
    history.pushState({ written: true }, "");
  }

  /** Back or Forward across an example opens no link, and so replaces no board. */
  #traverse(): void {
    const { page } = this;
    const { example, tab } = entry();
    if (!example && !tab) return;
    this.#known = location.hash.slice(1);
    if (example) openExample(page, example);
    else page.go((document) => leaveVisit(leaveVisit(document), tab), "intro");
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
    const { page } = this;
    const { store } = page;
    store.notePosition();
    const writable = !this.#held && store.current && location.hash.slice(1) === this.#known;
    if (writable) {
      const whole = writeFragment(store.state);
      const former = this.#known;
      // A board too large for a link is only in the saved copy.
      this.#known = whole.length > LONGEST_FRAGMENT ? "" : whole;
      page.setSession({ address: whole.slice(0, LONGEST_FRAGMENT) });
      if (former !== this.#known) page.setSession({ formerAddress: former });
      if (former && !this.#known && !page.notice) page.tell("intro", page.words.tooLongForAddress);
    }
    // What storage refuses rides in the history entry, which a reload keeps.
    const spare = this.#save();
    const moved = writable && location.hash.slice(1) !== this.#known;
    const address = `${location.href.split("#")[0]}${this.#known && `#${this.#known}`}`;
    try {
      const { visit, own } = page.snapshot;
      const example = visit?.kind === "example" && !own ? visit.name : undefined;
      const next: Entry = moved ? { written: true, example, spare } : { ...entry(), spare };
      if (moved || spare || entry().spare) history.replaceState(next, "", moved ? address : null);
    } catch {
      // The browser has had too many, or this one is too large.
      this.#known = location.hash.slice(1);
    }
    this.#due = false;
  }

  /** Gives a spare copy where the browser keeps none for a reload. */
  #save(): string | undefined {
    const { page } = this;
    const { kept, spare } = page.saving.save(page.document, page.session);
    if (page.unsaved === kept) page.refresh();
    page.unsaved = !kept;
    return spare;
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
    addEventListener("popstate", () => this.#traverse());
    addEventListener("hashchange", () => {
      if (!entry().example && !entry().tab && location.hash.slice(1) !== this.#known) this.open();
    });
    addEventListener("pagehide", () => {
      this.page.store.notePosition();
      this.#save();
    });
  }
}
