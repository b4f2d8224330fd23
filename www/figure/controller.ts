// Keeps what is on screen in line with the attributes and the user's edits. It waits for its files
// once. After that, an update is done at once, unless its search is a long one.

import type { Camera } from "../board/squares.js";
import type { Dropped } from "../settings/dropped.js";
import { idleAttributes } from "../settings/needs.js";
import { readSetting, unclearFlags } from "../settings/read.js";
import { roleNames } from "../settings/scenes.js";
import {
  ATTRIBUTES,
  type Attributes,
  isAttributeName,
  PROBLEM,
  pick,
  sameIn,
  type Tool,
  writeSettings,
} from "../settings/schema.js";
import type { Edit } from "../setup/edits.js";
import { explained } from "../setup/faults.js";
import { Ground } from "../setup/patches.js";
import type { GridText, Setup } from "../setup/setup.js";
import type { Work } from "../teach/work.js";
import { readWork, writeWork } from "../teach/work-text.js";
import { prefersStillness } from "../timing.js";
import { languageOf } from "../words/phrase.js";
import { Backlog, type Change } from "./backlog.js";
import type { Host } from "./host.js";
import { loadFor, wordsIfLoaded } from "./loading.js";
import { Player } from "./player.js";
import { asksTheSame, nextPosition, type Position, type Update } from "./position.js";
import { Reporter } from "./reporter.js";
import { Shown } from "./shown.js";
import { Job, type Solution } from "./solution.js";
import { expectedSize } from "./status.js";

/** Shared, since each attribute of each figure would otherwise cost a stack trace. */
const SUPERSEDED = new Error();

export class Controller {
  readonly player: Player;
  readonly shown: Shown;
  readonly #reporter: Reporter;
  /** As the attribute names it. Only with one named does the right button draw marks. */
  tool: Tool | undefined;
  /** A step or a play state that a script asked for while an update was under way. */
  intent: Partial<Position> = {};
  #backlog: Backlog | undefined;
  /** Changes that were refused. Mending one attribute applies the others too. */
  #leftOver: Iterable<Change> = [];
  #settled: Promise<void> | undefined;
  #update = new AbortController();
  constructor(readonly host: Host) {
    this.player = new Player(host, {
      story: () => this.shown.awake?.story,
      sides: () => (this.shown.last ? roleNames(this.shown.last.setup.problem.scene) : []),
      edit: (changes) => this.apply({ kind: "attributes", changes }),
      rest: () => this.shown.rest(),
    });
    this.shown = new Shown(this.player);
    this.#reporter = new Reporter(host);
  }

  get setup(): Setup | undefined {
    return this.shown.awake?.setup;
  }

  get updating(): boolean {
    return !!this.#backlog;
  }

  get locked(): boolean {
    return this.tool === "none" || !!this.shown.last?.setup.display.strip.length;
  }

  /** The edits that are not yet on screen. */
  get pendingEdits(): readonly Edit[] {
    return this.#backlog?.edits ?? [];
  }

  /** The attributes that reproduce exactly what is on screen. */
  get state(): Attributes {
    const { last } = this.shown;
    if (!last) return {};
    const { stage, step, work } = this.player;
    const answers = last.story.pick && writeWork(work, last.setup.problem.layout);
    const position = writeSettings({ step, camera: stage.camera, work: answers || undefined });
    return pick({ ...last.attributes, ...position }, ATTRIBUTES);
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

  async setNear(near: boolean): Promise<void> {
    const { player, shown } = this;
    player.near = near;
    player.restSoon();
    if (!near) {
      if (!player.printing) this.host.dropPixels?.();
      return;
    }
    // If this fails or is interrupted, drawing searches again, and explains a failure.
    await shown.wake().catch(() => {});
    if (!this.#backlog) player.status.progress = undefined;
    if (shown.last && player.near) player.flush(true);
  }

  setPrinting(printing: boolean): void {
    const { player } = this;
    player.printing = printing;
    // An update that waits for its turn would miss the print.
    if (printing && this.#backlog && !this.shown.last) this.#restart().wanted = true;
    player.flush(true);
    if (!printing && player.near === false) this.setNear(false);
  }

  changed(change: Change): void {
    if (this.#reporter.writing) return;
    if (change === "step") delete this.intent.step;
    if (change === "opening") this.intent = {};
    if (change === "text") this.#reporter.gridIsWritten = false;
    const { authored } = this.#reporter;
    if (authored && isAttributeName(change)) authored[change] = this.host.attributes()[change];
    this.#restart().changes.add(change);
  }

  /** The attributes as the author gave them, once a reader's edit has overwritten them. */
  get authored(): Attributes | undefined {
    return this.#reporter.authored;
  }

  /** Brings back a `state` that the reader's edits had led to. */
  resumeEdits(state: Attributes): void {
    const authored = this.host.attributes();
    this.host.write(state);
    this.#reporter.authored = authored;
  }

  /** Goes back to the figure that its author wrote. */
  dropEdits(): void {
    const { authored } = this.#reporter;
    this.#reporter.authored = undefined;
    if (authored) this.host.write(authored);
  }

  /** The promise rejects if the edit is refused, and then the figure stays as it was. */
  edit(edit: Edit): Promise<void> {
    const backlog = this.#restart();
    backlog.edits.push(edit);
    backlog.wanted = true;
    return backlog.promise;
  }

  /** An edit by hand, whose refusal is shown in the figure. */
  apply(edit: Edit): void {
    this.edit(edit).catch((error: Error) => {
      this.player.status.error = error.message;
      this.player.refresh();
    });
  }

  gridText(text: string | Uint8Array): GridText {
    return { text, noted: (note) => this.host.inform?.(note) };
  }

  /** Frees the search, and remembers the position for when the element returns. */
  release(): void {
    const { player } = this;
    const { clock } = player;
    const backlog = this.#backlog;
    this.#update.abort();
    if (backlog) {
      backlog.reject(this.#update.signal.reason);
      this.#settled = backlog.promise;
      this.#leftOver = backlog.changes;
    } else if (this.shown.last) this.intent = { step: clock.step, playing: clock.playing };
    this.shown.replace(undefined);
    this.#backlog = undefined;
    player.stage.cursor = player.near = undefined;
    player.visible = clock.playing = false;
  }

  /** Abandons any update under way, and starts one that covers all changes so far. */
  #restart(): Backlog {
    this.#update.abort(SUPERSEDED);
    this.#update = new AbortController();
    const { signal } = this.#update;
    this.#backlog ??= new Backlog(this.#leftOver);
    const backlog = this.#backlog;
    queueMicrotask(() => {
      if (signal.aborted || !this.host.connected()) return;
      this.#run(backlog, signal).catch((error) => signal.aborted || this.#fail(backlog, error));
    });
    return backlog;
  }

  async #run(backlog: Backlog, signal: AbortSignal): Promise<void> {
    const { host, player } = this;
    const { status } = player;
    const attributes = host.attributes();
    const text = host.text();
    const old = this.shown.last;
    const language = languageOf(host.languageTag());
    if (!old) status.expected = expectedSize(attributes, text);
    const words = (old || player.printing) && wordsIfLoaded(language);
    if (words) status.words = words;
    else if (!(await loadFor(player, backlog, !old, signal))) return;

    const view = this.#readView(attributes, backlog);
    let solution = old;
    if (!solution || backlog.edits.length || backlog.rebuilds) {
      const grid =
        text === undefined ||
        (this.#reporter.gridIsWritten && (attributes.board || attributes.edges))
          ? undefined
          : this.gridText(text);
      const ground = old?.ground.copy() ?? new Ground();
      const setUp = () => backlog.setUp(old?.setup, attributes, grid, ground);
      const job = new Job(player, ground, setUp, backlog.readAhead(old?.setup, attributes, grid));
      solution = job.slice() ?? (await job.finishInSlices(signal));
    }
    this.#show(solution, old, backlog, view);
  }

  /** Takes the attributes that need no search, and gives those that wait for the solution. */
  #readView(attributes: Attributes, backlog: Backlog): ViewSettings {
    const { player } = this;
    const step = readSetting("step", attributes);
    const camera = readSetting("camera", attributes);
    const theme = readSetting("theme", attributes);
    this.tool = readSetting("tool", attributes);
    player.loop = !!readSetting("loop", attributes);
    if (backlog.changes.has("theme")) {
      player.status.theme = theme === "auto" ? undefined : theme;
      player.stage.theme = undefined;
    }
    const mayMove = this.intent.playing || !prefersStillness();
    const autoplay = !!readSetting("autoplay", attributes) && mayMove;
    const idle = idleAttributes(attributes, this.host.text() !== undefined);
    const notes = [...unclearFlags(attributes), ...idle];
    return { step, camera, autoplay, work: attributes.work ?? "", notes };
  }

  #show(now: Solution, old: Solution | undefined, backlog: Backlog, view: ViewSettings): void {
    const { player, host } = this;
    const { stage, clock, status } = player;
    const isNew = now !== old;
    const work = this.#workFor({ ...view, old, now, backlog }, view.work);

    const isReshaped = !old || !sameIn(["board", "edges"], old.attributes, now.attributes);
    const isTree = ({ setup }: Solution) => setup.display.view === "tree";
    if (backlog.reopens || backlog.changes.has("camera")) stage.camera = view.camera;
    else if (old && (isReshaped || isTree(old) !== isTree(now))) stage.camera = undefined;
    // Another problem has another tree, which rises from the start.
    if (old && !sameIn(PROBLEM, old.attributes, now.attributes)) stage.lift.drop();

    const position = nextPosition(clock, { ...view, old, now, backlog }, this.intent);
    this.intent = {};
    if (isNew) this.shown.replace(now);
    clock.timeline = now.story;
    // The prose may lead on to the very next step, which is then worth seeing.
    const glides = !isNew && backlog.changes.has("opening");
    if (isNew || position.step !== clock.step) clock.seek(position.step, glides);
    if (position.playing) clock.play();
    else clock.playing = false;
    if (work) player.work = work;

    if (isReshaped) stage.cursor = undefined;
    // A piece that waits for its square may be gone, or have another index among its role's.
    if (isReshaped || this.locked || (backlog.commits && !backlog.relabels))
      stage.selected = undefined;
    if (isReshaped || this.tool !== "mark") stage.marking = undefined;
    if (old && backlog.commits)
      stage.follow(old.setup.problem.placed.flat(), now.setup.problem.placed.flat());

    const detail = backlog.isDraft
      ? undefined
      : this.#reporter.report(now, backlog, view.notes, status.words);
    const isReplaced = old && isNew && detail;
    if (isReplaced) player.announceStep();
    status.invalid = false;
    this.#finish(backlog, undefined);
    backlog.resolve();
    if (isReplaced) host.emit({ type: "change", detail });
  }

  /** The student's answers from now on, unless they stay as they are. */
  #workFor(update: Update, text: string): Work | undefined {
    const { old, now, backlog } = update;
    const isSame = asksTheSame(update);
    if (!isSame) this.player.misses.clear();
    if (old && !backlog.reopens && !backlog.changes.has("work"))
      return isSame && !backlog.paints ? undefined : {};
    try {
      const { setup, story } = now === old ? (this.shown.awake as Solution) : now;
      return story.pick ? readWork(text, setup, story.searches) : {};
    } catch (error) {
      if (now !== old) now.handles.free();
      throw error;
    }
  }

  #fail(backlog: Backlog, cause: Error): void {
    const { status, clock } = this.player;
    const isEdit = backlog.edits.length > 0;
    const error = explained(cause, status.words.settings, isEdit ? {} : this.host.attributes());
    if (isEdit && !backlog.rebuilds) {
      // A refused edit leaves the figure, and what `ready` says of it, as they were.
      this.#finish(backlog, status.invalid ? status.error : undefined, false);
      backlog.reject(error);
      return;
    }
    status.invalid = true;
    clock.playing = false;
    this.#finish(backlog, error.message);
    backlog.reject(error);
    this.host.emit({ type: "error", error });
  }

  #finish(backlog: Backlog, error: string | undefined, settles = true): void {
    const { player } = this;
    if (settles) {
      this.#settled = backlog.promise;
      this.#leftOver = error ? backlog.changes : [];
    }
    this.#backlog = player.status.progress = undefined;
    player.status.error = error;
    player.flush(true);
    player.restSoon();
  }
}

/** The attributes that say where a solution opens. */
interface ViewSettings {
  step: number | undefined;
  camera: Camera | undefined;
  autoplay: boolean;
  work: string;
  notes: Dropped[];
}
