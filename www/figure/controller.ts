// Keeps what is on screen in line with the attributes and the user's edits.

import { type Attributes, sameProblem, TOOLS, type Tool } from "../attributes.js";
import { cameraCode, Reader } from "../story/reader.js";
import type { Setup } from "../story/scene.js";
import { prefersStillness, turnToArrive, yieldToPage } from "../timing.js";
import { languageOf } from "../words/phrase.js";
import { Backlog, type Change, type Edit, REBUILDS, REOPENS } from "./backlog.js";
import type { Host } from "./host.js";
import { load, loadWords, toolsPart } from "./loading.js";
import { nextPlace, type Place } from "./placement.js";
import { Player } from "./player.js";
import { expectedSize } from "./setup.js";
import { loadFor, type Solution, solve } from "./solution.js";
import type { Tools } from "./tools/tools.js";

/** Larger boards are not searched until they are seen or asked for. */
const LARGEST_EAGER_AREA = 10_000;

/** Shared, since each attribute of each figure would otherwise cost a stack trace. */
const SUPERSEDED = new Error();

export class Controller {
  readonly player: Player;
  /** As the attribute names it. Only with one named does the right button draw marks. */
  tool: Tool | undefined;
  /** Loaded once a tool has been named. */
  tools: Tools | undefined;
  solution: Solution | undefined;
  /** A step or a play state that was asked for while an update was under way. */
  intent: Partial<Place> = {};
  #backlog: Backlog | undefined;
  /** Changes that were not applied. Mending one attribute applies the others too. */
  #leftOver: Iterable<Change> = [];
  #settled: Promise<void> | undefined;
  #job = new AbortController();
  #waking = new AbortController();
  #writing = false;

  constructor(readonly host: Host) {
    this.player = new Player(
      host,
      (changes) => this.apply({ changes }),
      () => this.solution?.holdings.rest(),
    );
  }

  get setup(): Setup | undefined {
    return this.solution?.setup;
  }

  get updating(): boolean {
    return !!this.#backlog;
  }

  get locked(): boolean {
    return this.tool === "none" || !!this.solution?.story.stills;
  }

  /** The setup's attributes, with any edit that is still being solved. */
  get edited(): Attributes {
    return { ...this.setup?.attributes, ...this.#backlog?.edit?.changes };
  }

  /** The attributes that reproduce exactly what is on screen. */
  get state(): Attributes {
    if (!this.setup) return {};
    const { stage, step } = this.player;
    const camera = stage.camera && cameraCode(stage.camera);
    const place = { step: String(step), camera, work: stage.story?.writeWork?.() || undefined };
    // The walls come last, because they may be very long.
    const { walls, ...rest } = this.setup.attributes;
    const entries = Object.entries({ ...rest, ...place, walls });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** Settles when the current attributes are on screen. Asking makes even an unseen figure work. */
  ready(): Promise<void> {
    if (this.#backlog && !this.#backlog.wanted) this.#restart().wanted = true;
    else if (!this.#backlog && !this.player.visible) this.player.flush(true);
    return this.#backlog?.promise ?? this.#settled ?? this.#restart().promise;
  }

  setVisible(visible: boolean): void {
    this.player.visible = visible;
    if (visible && this.#backlog) this.ready();
    this.player.refresh();
  }

  setNear(near: boolean): void {
    const { player } = this;
    player.near = near;
    player.restSoon();
    this.#waking.abort();
    if (near) this.#wake();
    else if (!player.printing) this.host.dropPixels?.();
  }

  setPrinting(printing: boolean): void {
    const { player } = this;
    player.printing = printing;
    // An update that waits for its turn would miss the print.
    if (printing && this.#backlog && !this.solution) this.#restart().wanted = true;
    player.flush(true);
    if (!printing && player.near === false) this.setNear(false);
  }

  changed(change: Change): void {
    if (this.#writing) return;
    if (change === "step") delete this.intent.step;
    this.#restart().changes.add(change);
  }

  /** The promise rejects if the edit is refused, and then the figure stays as it was. */
  edit(edit: Edit): Promise<void> {
    const backlog = this.#restart();
    backlog.add(edit);
    return backlog.promise;
  }

  /** An edit by hand, whose refusal is shown in the figure. */
  apply(edit: Edit): void {
    this.edit(edit).catch((error: Error) => {
      this.player.status.error = error.message;
      this.player.refresh();
    });
  }

  /** Frees the search, and remembers the place for when the element returns. */
  release(): void {
    const { player } = this;
    const { clock, stage } = player;
    const backlog = this.#backlog;
    this.#job.abort();
    if (backlog) {
      backlog.reject(this.#job.signal.reason);
      [this.#settled, this.#leftOver] = [backlog.promise, backlog.changes];
    } else if (this.solution) this.intent = { step: clock.step, playing: clock.playing };
    this.solution?.holdings.free();
    this.solution = stage.story = stage.cursor = this.#backlog = undefined;
    player.visible = clock.playing = false;
    player.near = undefined;
  }

  /** Searches again in slices, so that it is drawn before it scrolls into view. */
  async #wake(): Promise<void> {
    const { player, solution } = this;
    this.#waking = new AbortController();
    const { signal } = this.#waking;
    // Drawing searches whatever is still missing, and explains a failure.
    await solution?.holdings.wake(signal).catch(() => {});
    if (!this.#backlog) player.status.progress = undefined;
    if (solution && !signal.aborted) player.flush(true);
  }

  /** Abandons any update under way, and starts one that covers all changes so far. */
  #restart(): Backlog {
    this.#job.abort(SUPERSEDED);
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.#backlog ??= new Backlog(this.#leftOver);
    const backlog = this.#backlog;
    queueMicrotask(() => {
      if (signal.aborted || !this.host.connected()) return;
      this.#update(backlog, signal).catch((error) => signal.aborted || this.#fail(backlog, error));
    });
    return backlog;
  }

  async #update(backlog: Backlog, signal: AbortSignal): Promise<void> {
    const { host, player } = this;
    const { status, stage } = player;
    const [attributes, text] = [host.attributes(), host.text()];
    if (!this.solution) {
      status.expected = expectedSize(attributes.board, text);
      if (!player.printing) await turnToArrive();
      player.flush();
    }
    const language = languageOf(host.languageTag());
    const words = await loadWords(language);
    signal.throwIfAborted();
    Object.assign(status, { words, language });

    const reader = new Reader(attributes, words);
    const [step, camera] = [reader.count("step"), reader.camera()];
    const theme = reader.choice("theme", ["light", "dark", "auto"]);
    this.tool = reader.choice("tool", TOOLS);
    if (backlog.changes.has("theme"))
      [status.theme, stage.theme] = [theme === "auto" ? undefined : theme, undefined];

    const [old, { edit }] = [this.solution, backlog];
    const equip = async () => {
      this.tools = new (await load(toolsPart, words)).Tools(this);
    };
    const unequipped = !this.tools && this.tool && this.tool !== "none";
    if (old && unequipped) await equip().then(() => signal.throwIfAborted());
    let solution = old;
    if (!solution || edit || status.invalid || backlog.touches(REBUILDS)) {
      const source = backlog.source(attributes, text, this.setup, words);
      if (!old && !player.printing) {
        const { width, height } = status.expected;
        // Printing will leave time to search, but none to fetch.
        await Promise.all([loadFor(source, words), unequipped && equip()]);
        if (!backlog.wanted && !player.visible && width * height > LARGEST_EAGER_AREA) return;
        // A page's figures get their files at once. Each takes a task, and those in view go first.
        if (!player.visible) await yieldToPage();
        await yieldToPage();
      }
      solution = await solve(source, player, signal);
      if (signal.aborted) return solution.holdings.free();
    }

    let work: object | undefined;
    try {
      if (!old || backlog.touches([...REOPENS, "work"]))
        work = solution.story.readWork?.(attributes.work ?? "");
    } catch (error) {
      if (solution !== old) solution.holdings.free();
      throw error;
    }

    const reshaped = old?.setup.attributes.board !== solution.setup.attributes.board;
    if (backlog.touches([...REOPENS, "camera"])) stage.camera = camera;
    else if (old && reshaped) stage.camera = undefined;
    if (reshaped) stage.cursor = stage.selected = undefined;
    // A piece that waits for its square may be gone, or have another's place in its list.
    if (this.locked || (edit && !edit.draft && !backlog.relabels)) stage.selected = undefined;
    if (reshaped || this.tool !== "mark") stage.marking = undefined;
    const autoplay = "autoplay" in attributes && (this.intent.playing || !prefersStillness());
    this.#present(solution, backlog, { step, autoplay });
    if (work) player.work = work;
    if (old && edit && !edit.draft)
      stage.follow(old.setup.placed.flat(), solution.setup.placed.flat());
    if (backlog.touches(REOPENS) || !old) host.opened?.(solution.setup.attributes);
    if (edit && !edit.draft) {
      this.#writing = true;
      host.write(solution.setup.attributes);
      this.#writing = false;
    }
    const replaced = old && old !== solution && !edit?.draft;
    if (replaced) player.announceStep();
    status.invalid = false;
    this.#finish(backlog, undefined);
    backlog.resolve();
    if (replaced) host.emit("change");
  }

  /** Puts a solution on the stage, at its place in the timeline. */
  #present(
    solution: Solution,
    backlog: Backlog,
    written: { step: number | undefined; autoplay: boolean },
  ): void {
    const { player, solution: old, intent } = this;
    const { clock, stage } = player;
    const place = nextPlace(old, solution, backlog, clock, written, intent);
    const [before, now] = [old?.setup, solution.setup];
    const sameQuestion =
      before?.predict === now.predict &&
      before?.exact === now.exact &&
      (backlog.relabels || sameProblem(before.attributes, now.attributes));
    if (!sameQuestion || backlog.touches(REOPENS) || backlog.edit?.lines) player.work = {};
    [this.solution, this.intent] = [solution, {}];
    stage.story = clock.timeline = solution.story;
    if (old !== solution || place.step !== clock.step) clock.seek(place.step);
    if (place.playing) clock.play();
    else clock.playing = false;
    if (old !== solution) old?.holdings.free();
  }

  #fail(backlog: Backlog, cause: Error): void {
    const { status, clock } = this.player;
    const error = status.explain(cause, backlog.edit ? {} : this.host.attributes());
    // A refused edit leaves the figure, and what `ready` says of it, as they were.
    const harmless = backlog.edit && !backlog.touches(REBUILDS);
    if (!harmless) [status.invalid, clock.playing] = [true, false];
    const message = harmless ? status.error : error.message;
    this.#finish(backlog, status.invalid ? message : undefined, !harmless);
    backlog.reject(error);
    if (!harmless) this.host.emit(error);
  }

  #finish(backlog: Backlog, error: string | undefined, settles = true): void {
    const { player } = this;
    if (settles) this.#settled = backlog.promise;
    this.#leftOver = settles && error ? backlog.changes : [];
    this.#backlog = player.status.progress = undefined;
    player.status.error = error;
    player.flush(true);
    player.restSoon();
  }
}
