// Keys, which act only while the figure has focus.

import { SIDES, sameSquare } from "../engine/squares.js";
import type { Square } from "../types.js";
import type { Controller } from "./controller.js";
import { activate, Stroke } from "./editor.js";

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

  constructor(readonly figure: Controller) {}

  listen(root: ShadowRoot, canvas: HTMLElement): void {
    root.addEventListener("keydown", (event) => this.#press(event as KeyboardEvent, canvas));
    canvas.addEventListener("blur", () => this.#leave());
  }

  #press(event: KeyboardEvent, canvas: HTMLElement): void {
    const target = event.composedPath()[0] as Element;
    const { stage } = this.figure.player;
    const typing = target.matches("select, input:not([type=range])");
    if (
      typing ||
      !stage.story ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.defaultPrevented
    )
      return;
    const onBoard = target === canvas;
    if (
      (onBoard && this.#explore(event)) ||
      this.#transport(event.key, onBoard || target.matches("input"))
    ) {
      event.preventDefault();
      this.figure.player.refresh();
    }
  }

  #transport(key: string, spaceIsFree: boolean): boolean {
    const { player } = this.figure;
    const [steps, zoom] = [STEPS[key], ZOOMS[key]];
    if (steps) player.seek(player.step + steps);
    else if (zoom || key === "0") player.zoom(zoom);
    else if (key === " " && spaceIsFree) player.toggle();
    else return false;
    return true;
  }

  #explore({ key, shiftKey }: KeyboardEvent): boolean {
    const { figure } = this;
    const [{ setup, player }, { stage }] = [figure, figure.player];
    const [view] = stage.views();
    const arrow = ARROWS[key];
    if (!setup || !view) return false;
    const cursor = stage.cursor ?? setup.starts[0];
    if (key === "Escape" && (this.exploring || stage.selected !== undefined)) this.#leave();
    else if (key === "Enter" && !this.exploring) {
      this.exploring = true;
      this.#goTo(cursor);
      player.announceCursor(stage.story?.pick ? "picking" : "exploring");
    } else if (key === "Enter") this.#use(cursor);
    else if (arrow && this.exploring) {
      const stride = (shiftKey ? 10 : 1) * Math.ceil(4 / view.scale);
      this.#goTo(view.confine([cursor[0] + arrow[0] * stride, cursor[1] + arrow[1] * stride]));
      player.announceCursor();
    } else return false;
    return true;
  }

  #goTo(square: Square): void {
    const { stage } = this.figure.player;
    const [view] = stage.views();
    stage.cursor = square;
    if (view && !view.covers(...view.point(square)))
      stage.camera = { ...view.camera, anchor: square };
  }

  #use(square: Square): void {
    const { figure } = this;
    const [{ setup, tool, player }, { stage }] = [figure, figure.player];
    const piece = SIDES.find((side) => sameSquare(setup?.starts[side], square));
    if (tool !== "move" && setup?.board && piece === undefined && stage.selected === undefined) {
      const stroke = new Stroke(figure, setup.board, tool === "wall");
      stroke.extend(square);
      stroke.finish();
    } else activate(figure, square, piece);
    if (stage.selected !== undefined) player.announceCursor("carrying");
  }

  #leave(): void {
    const { stage } = this.figure.player;
    this.exploring = false;
    stage.cursor = stage.selected = undefined;
    this.figure.player.refresh();
  }
}
