// The one loop of a figure: time moves the clock, and any change is drawn on the next frame.

import { squareName } from "../board/names.js";
import { sameSquare } from "../board/squares.js";
import type { Attributes, Question } from "../settings/schema.js";
import { explained } from "../setup/faults.js";
import type { Story } from "../story/story.js";
import type { PlayerControls } from "../teach/context.js";
import type { Work } from "../teach/work.js";
import { prefersStillness } from "../timing.js";
import type { Side, Square } from "../types.js";
import type { Words } from "../words/en/index.js";
import { plain } from "../words/phrase.js";
import { Clock } from "./clock.js";
import type { Host } from "./host.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";

/** After a stall, playback resumes where it was rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;
/** A reader may scroll to and fro, and a script may step a far figure many times. */
const REST_MS = 250;
/** A thumb this near a whole move shows that move at rest. */
const NEARLY_WHOLE = 0.04;

/** What a player needs of the figure's controller. */
export interface StorySource {
  story(): Story | undefined;
  sides(): Side[];
  /** Changes attributes, as a user's edit would. */
  edit(changes: Attributes): void;
  /** Gives the searches back, until the story is next asked for. */
  rest(): void;
}

export class Player implements PlayerControls {
  readonly clock = new Clock();
  readonly stage = new Stage(
    this.clock,
    () => this.source.story(),
    () => this.host.size(),
  );
  readonly status = new Status();
  /** Off screen, no time passes and nothing is painted. */
  visible = false;
  /** Far from the view it holds no pixels and no search. Undefined until that is known. */
  near: boolean | undefined;
  printing = false;
  loop = false;
  /** The wrong answers so far to each question about this problem. */
  readonly misses = new Map<string, number>();
  #restTimer: ReturnType<typeof setTimeout> | undefined;
  #work: Work = {};
  #waiting = false;
  #stale = false;
  #lastTime: number | undefined;
  #reportedStep: number | undefined;
  #reportedSquare: Square | undefined;
  #isStarting = false;

  constructor(
    readonly host: Host,
    readonly source: StorySource,
  ) {}

  get step(): number {
    return this.clock.step;
  }

  get work(): Work {
    return this.#work;
  }

  set work(work: Work) {
    this.#work = work;
    this.refresh();
  }

  seek(step: number, animate = true): void {
    this.clock.seek(step, animate);
    this.#stopThere();
  }

  #stopThere(): void {
    this.status.dismiss();
    this.clock.playing = false;
    this.announceStep();
    this.flush();
  }

  /** Seeks to a share of the search, from 0 to 1. The walk after it is not on the slider. */
  scrub(share: number): void {
    const { story } = this.stage;
    if (!story) return;
    const { of, unit } = story.frame(0, 1).progress;
    const time = share * of;
    const cuts = prefersStillness() || Math.abs(time - Math.round(time)) < NEARLY_WHOLE;
    const at = cuts ? Math.round(time) : Math.ceil(time);
    // A flood's verdict is a step after its last move.
    const isMoving = at < of || (unit === "move" && !cuts);
    const step = isMoving ? at : (story.found ?? story.answer);
    if (cuts) this.clock.seek(step);
    else this.clock.hold(step, time - at + 1);
    this.#stopThere();
  }

  /** Lets the squares that a scrub has left in flight land. */
  release(): void {
    this.clock.held = false;
    this.flush();
  }

  play(): void {
    this.status.dismiss();
    this.clock.play();
    // A story that directs the camera gets it back when it starts over.
    if (this.clock.step === 0 && this.stage.directsCamera) this.stage.camera = undefined;
    this.flush();
  }

  pause(): void {
    if (this.clock.playing) this.announceStep();
    this.clock.playing = false;
    this.flush();
  }

  toggle(): void {
    if (this.clock.playing) this.pause();
    else this.play();
  }

  /** By a factor, or back to the whole board. */
  zoom(factor?: number): void {
    if (factor) this.stage.zoom(factor);
    else this.stage.camera = undefined;
    this.refresh();
  }

  announce(text: string): void {
    this.status.announcement = text;
    this.refresh();
  }

  announceStep(): void {
    const { frame } = this.stage;
    if (frame) this.status.announcement = plain(frame.sentence);
  }

  edit(changes: Attributes): void {
    this.source.edit(changes);
  }

  answered(kind: Question, question: string, right: boolean): void {
    const tries = (this.misses.get(question) ?? 0) + 1;
    this.misses.set(question, right ? 0 : tries);
    this.host.emit({ type: "answer", detail: { kind, right, tries } });
  }

  /** The reader's language, as it speaks of the board or the graph on show. */
  get words(): Words {
    return this.status.words.on(this.stage.frame?.board);
  }

  /** Reads out the cursor's square as soon as its facts are known, with hints before it. */
  announceCursor(...hints: ("exploring" | "picking" | "nudging" | "carrying" | "marking")[]): void {
    const { joined, controls } = this.words;
    this.status.cursorHint = joined(hints.map((hint) => controls[hint]));
  }

  /** Asks for a redraw. */
  refresh(): void {
    this.stage.forgetFrame();
    this.#stale = true;
    this.#schedule();
  }

  /** Frees a far figure's searches, unless it comes back first. */
  restSoon(): void {
    clearTimeout(this.#restTimer);
    if (this.near === false)
      this.#restTimer = setTimeout(() => this.near || this.printing || this.source.rest(), REST_MS);
  }

  /** Redraws at once. `forced` paints off screen too, but not far from it. */
  flush(forced = false): void {
    const { host, status, clock } = this;
    if (!host.connected()) return;
    const painting = this.visible || this.printing || (forced && this.near !== false);
    const { step } = clock;
    // On paper, a figure that is waiting to be seen shows its answer.
    const waiting = this.printing && clock.playing && !this.visible;
    if (waiting) clock.seek(this.stage.story?.answer ?? step);
    try {
      if (painting) this.#aimLift();
      this.#stale = host.render(painting) || !painting;
    } catch (error) {
      // Pointing starts a search of its own, for which there may be no room.
      status.error = explained(error as Error, status.words.settings).message;
      this.stage.cursor = undefined;
      this.#stale = host.render(false);
    }
    if (waiting) clock.seek(step);
    this.#schedule();
    this.#reportPoint();
    if (step === this.#reportedStep || !this.stage.story) return;
    this.#reportedStep = step;
    host.emit({ type: "step" });
  }

  /** A square is reported once its facts are known. */
  #reportPoint(): void {
    const { cursor: square } = this.stage;
    const before = this.#reportedSquare;
    if (square ? sameSquare(square, before) : !before) return;
    const inspection = this.stage.inspection();
    if (square && !inspection) return;
    this.#reportedSquare = square;
    const sides = this.source.sides();
    const distances = (inspection?.distances ?? []).map((moves, side) => [sides[side], moves]);
    const detail = square && {
      square: [...square] as Square,
      name: squareName(square, this.stage.frame?.board),
      distances: Object.fromEntries(distances),
    };
    this.host.emit({ type: "point", detail: detail ?? null });
  }

  /** A tree rises whenever its search is played from the start. */
  #aimLift(): void {
    const { clock, stage, visible } = this;
    const isStarting = visible && clock.playing && clock.step === 0;
    if (isStarting && !this.#isStarting && stage.frame?.hasTree) stage.lift.drop();
    this.#isStarting = isStarting;
    stage.aimLift(visible && !this.printing && !prefersStillness());
  }

  #schedule(): void {
    const isMoving = this.clock.moving || this.stage.lift.moving;
    if (!this.visible || !(this.#stale || isMoving)) this.#lastTime = undefined;
    else if (!this.#waiting) {
      this.#waiting = true;
      this.host.requestFrame((time) => this.#tick(time));
    }
  }

  #tick(time: number): void {
    const { clock } = this;
    const { step, blend, playing } = clock;
    this.#waiting = false;
    if (this.visible) {
      const seconds = Math.min((time - (this.#lastTime ?? time)) / 1000, LONGEST_FRAME_SECONDS);
      const { lift } = this.stage;
      this.#stale ||= lift.moving;
      if (!lift.moving || !this.#isStarting) clock.advance(seconds, this.loop);
      lift.advance(seconds * clock.speed);
    }
    this.#lastTime = time;
    // During play a screen reader hears only the ending.
    if (playing && !clock.playing) this.announceStep();
    if (this.#stale || clock.step !== step || clock.blend !== blend || clock.playing !== playing)
      this.flush();
    else this.#schedule();
  }
}
