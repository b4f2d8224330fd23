// Keys, which act only while the figure has focus.

import type { Square } from "../types.js";
import { sameSquare } from "../words/names.js";
import { activate, type Figure, Stroke } from "./editor.js";

export interface Transport {
  seek(step: number): void;
  toggle(): void;
  /** Reads out the cursor's square, with a hint before it. */
  describeCursor(hint?: "exploring" | "picking" | "carrying"): void;
}

const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };

export class KeyboardInput {
  /** Whether the arrows move a cursor over the squares, instead of stepping. */
  exploring = false;

  constructor(readonly figure: Figure & Transport) {
    figure.stage.canvas.addEventListener("blur", () => this.#leave());
  }

  handleEvent(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as Element;
    const { stage } = this.figure;
    const typing = target.matches("select, input:not([type=range])");
    if (
      typing ||
      !stage.scene ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.defaultPrevented
    )
      return;
    const onBoard = target === stage.canvas;
    if (
      (onBoard && this.#explore(event)) ||
      this.#transport(event.key, onBoard || target.matches("input"))
    ) {
      event.preventDefault();
      this.figure.refresh();
    }
  }

  #transport(key: string, spaceIsFree: boolean): boolean {
    const { figure } = this;
    const [steps, zoom] = [STEPS[key], ZOOMS[key]];
    if (steps) figure.seek(figure.stage.clock.step + steps);
    else if (zoom) figure.stage.move(zoom);
    else if (key === "0") figure.stage.camera = undefined;
    else if (key === " " && spaceIsFree) figure.toggle();
    else return false;
    return true;
  }

  #explore({ key, shiftKey }: KeyboardEvent): boolean {
    const { figure } = this;
    const { stage, setup } = figure;
    const [view] = stage.views();
    const arrow = ARROWS[key];
    if (!setup || !view) return false;
    const cursor = stage.cursor ?? setup.ends[0];
    if (key === "Escape" && (this.exploring || stage.selected !== undefined)) this.#leave();
    else if (key === "Enter" && !this.exploring) {
      this.exploring = true;
      this.#goTo(cursor);
      figure.describeCursor(stage.scene?.pick ? "picking" : "exploring");
    } else if (key === "Enter") this.#use(cursor);
    else if (arrow && this.exploring) {
      const stride = (shiftKey ? 10 : 1) * Math.ceil(4 / view.scale);
      this.#goTo(view.confine([cursor[0] + arrow[0] * stride, cursor[1] + arrow[1] * stride]));
      figure.describeCursor();
    } else return false;
    return true;
  }

  #goTo(square: Square): void {
    const { stage } = this.figure;
    const [view] = stage.views();
    stage.cursor = square;
    if (view && !view.covers(...view.point(square)))
      stage.camera = { ...view.camera, anchor: square };
  }

  #use(square: Square): void {
    const { figure } = this;
    const { stage, setup, tool } = figure;
    const piece = ([0, 1] as const).find((side) => sameSquare(setup?.ends[side], square));
    if (tool !== "move" && setup?.grid && piece === undefined && stage.selected === undefined) {
      const stroke = new Stroke(figure, setup.grid, tool === "wall");
      stroke.extend(square);
      stroke.finish();
    } else activate(figure, square, piece);
    if (stage.selected !== undefined) figure.describeCursor("carrying");
  }

  #leave(): void {
    const { stage } = this.figure;
    this.exploring = false;
    stage.cursor = stage.selected = undefined;
    this.figure.refresh();
  }
}
