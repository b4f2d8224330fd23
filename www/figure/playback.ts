// The one loop of a figure: time moves the clock, and any change is drawn on the next frame.

import type { Player } from "../scenes/scene.js";
import { plain } from "../words/phrase.js";
import { Clock } from "./clock.js";
import { Stage } from "./stage.js";
import { View } from "./view.js";

/** After a stall, playback resumes where it was rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;

export class Playback implements Player {
  readonly clock = new Clock();
  readonly stage = new Stage(this.clock);
  readonly view: View;
  /** Off screen, no time passes and nothing is painted. */
  visible = false;
  #frame = 0;
  #stale = false;
  #lastTime: number | undefined;
  #reportedStep: number | undefined;

  constructor(readonly host: HTMLElement) {
    this.view = new View(host, this.stage, {
      seek: (step) => this.seek(step),
      toggle: () => this.toggle(),
      setSpeed: (speed) => {
        this.clock.speed = speed;
      },
      zoom: (factor) => {
        if (factor) this.stage.move(factor);
        else this.stage.camera = undefined;
        this.refresh();
      },
      present: () => (host.matches(":fullscreen") ? document.exitFullscreen() : this.present()),
    });
  }

  get step(): number {
    return this.clock.step;
  }

  async present(): Promise<void> {
    await this.host.requestFullscreen();
    this.stage.canvas.focus();
  }

  seek(step: number, animate = true): void {
    this.clock.playing = false;
    this.clock.seek(step, animate);
    this.announceStep();
    this.flush();
  }

  play(): void {
    this.clock.play();
    // A scene that directs the camera gets it back when its story starts over.
    if (this.clock.step === 0 && this.stage.scene?.direct) this.stage.camera = undefined;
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

  announce(text: string): void {
    this.view.announce(text);
    this.refresh();
  }

  announceStep(): void {
    const { scene } = this.stage;
    if (scene) this.view.announce(plain(scene.sentence(this.clock.step)));
  }

  /** Asks for a redraw. */
  refresh(): void {
    this.#stale = true;
    this.#schedule();
  }

  /** Redraws at once. `forced` paints even off screen. */
  flush(forced = false): void {
    if (!this.host.isConnected) return;
    const painting = this.visible || forced;
    try {
      this.#stale = this.view.update(painting) || !painting;
    } catch (error) {
      // Painting and pointing allocate too, and may run out of memory.
      this.view.error = this.view.words.errors.translate(error as Error);
      this.stage.cursor = undefined;
      this.#stale = this.view.update(false);
    }
    this.#schedule();
    const { step } = this.clock;
    if (step === this.#reportedStep || !this.stage.scene) return;
    this.#reportedStep = step;
    this.host.dispatchEvent(new Event("step"));
  }

  #schedule(): void {
    if (!this.visible || !(this.#stale || this.clock.moving)) this.#lastTime = undefined;
    else this.#frame ||= requestAnimationFrame((time) => this.#tick(time));
  }

  #tick(time: number): void {
    const { clock } = this;
    const { step, blend, playing } = clock;
    this.#frame = 0;
    if (this.visible) {
      const seconds = Math.min((time - (this.#lastTime ?? time)) / 1000, LONGEST_FRAME_SECONDS);
      clock.advance(seconds, this.host.hasAttribute("loop"));
    }
    this.#lastTime = time;
    // During play a screen reader hears only the ending.
    if (playing && !clock.playing) this.announceStep();
    if (this.#stale || clock.step !== step || clock.blend !== blend || clock.playing !== playing)
      this.flush();
    else this.#schedule();
  }
}
