// Keys, which act only while the figure has focus, and then reach no further.

import type { Square } from "../types.js";
import type { Controller } from "./controller.js";
import { isDecksKey } from "./deck.js";
import { activate, pieceOn, removePiece } from "./editor.js";
import { movesNodes, nudgeNode } from "./node-drag.js";
import type { Tools } from "./tools.js";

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

/** Whether the focused control acts on a key by itself. In a field that is nearly every key. */
function isOwnKey(control: Element, key: string): boolean {
  if (control.matches("input:read-write")) return !/^(Page|Tab|Escape)/.test(key);
  if (key === " ") return control.matches("button, select");
  if (key === "Enter") return control.matches("button, select, input");
  // A part that scrolls has a `tabindex`.
  return control.matches("select, input, [tabindex]:not(canvas)") && /^Arrow(Up|Down)/.test(key);
}

export class KeyboardInput {
  constructor(
    readonly figure: Controller,
    readonly tools: Tools,
  ) {}

  listen(root: ShadowRoot, canvas: HTMLElement): void {
    // A click on plain text, or a control that a step removes, would leave the keys dead.
    const keepFocus = () => root.activeElement || canvas.focus({ preventScroll: true });
    root.addEventListener("click", keepFocus);
    root.addEventListener("keydown", (event) => {
      if (!this.#press(event as KeyboardEvent, canvas)) return;
      // A slide deck around the figure listens for the same keys.
      event.stopPropagation();
      keepFocus();
    });
    canvas.addEventListener("blur", () => this.#leave());
  }

  /** Says whether the key was the figure's. */
  #press(event: KeyboardEvent, canvas: HTMLElement): boolean {
    const { player } = this.figure;
    const target = event.target as Element;
    const { key } = event;
    if (!player.stage.story || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.defaultPrevented || isOwnKey(target, key)) return true;
    const { host } = canvas.getRootNode() as ShadowRoot;
    const explored = target === canvas && this.#explore(event);
    if (!explored && (isDecksKey(host, key) || !this.#transport(key))) return false;
    event.preventDefault();
    player.refresh();
    return true;
  }

  #transport(key: string): boolean {
    const { player } = this.figure;
    const steps = STEPS[key];
    const zoom = ZOOMS[key];
    if (steps) player.seek(player.step + steps);
    else if (zoom || key === "0") player.zoom(zoom);
    else if (key === " ") player.toggle();
    else return false;
    return true;
  }

  #explore({ key, shiftKey }: KeyboardEvent): boolean {
    const { figure } = this;
    const { setup, player } = figure;
    const { stage } = figure.player;
    const [view] = stage.views();
    const arrow = ARROWS[key];
    if (!setup || !view) return false;
    const cursor = stage.cursor ?? setup.problem.placed[0][0];
    // In full screen the browser keeps Escape for itself.
    const leaving = key === "Escape" || key === "Backspace";
    if (leaving && (stage.exploring || stage.selected !== undefined)) this.#leave();
    else if (key === "Enter" && !stage.exploring) {
      stage.exploring = true;
      this.#goTo(cursor);
      const hint = stage.story?.pick ? "picking" : "exploring";
      if (movesNodes(figure, view)) player.announceCursor(hint, "nudging");
      else player.announceCursor(hint);
    } else if (key === "Enter") this.#use(cursor);
    else if (key === "Delete" && !stage.story?.pick) {
      const piece = stage.selected ?? (stage.exploring && pieceOn(figure, cursor));
      return !!piece && removePiece(figure, piece);
    } else if (arrow && stage.exploring && shiftKey && movesNodes(figure, view)) {
      nudgeNode(figure, view, cursor, arrow);
    } else if (arrow && stage.exploring) {
      const stride = shiftKey ? 10 : 1;
      this.#goTo(view.beside(cursor, [arrow[0] * stride, arrow[1] * stride]));
      player.announceCursor();
    } else return false;
    return true;
  }

  #goTo(square: Square): void {
    const { stage } = this.figure.player;
    const [view] = stage.views();
    stage.cursor = square;
    if (view && !view.covers(...view.point(square))) stage.camera = view.lookingAt(square);
  }

  #use(square: Square): void {
    const { figure } = this;
    const piece = pieceOn(figure, square);
    if (!this.tools.press(square, !!piece)) activate(figure, square, piece);
    if (figure.player.stage.selected !== undefined) figure.player.announceCursor("carrying");
  }

  #leave(): void {
    const { stage } = this.figure.player;
    stage.exploring = false;
    stage.cursor = stage.selected = stage.marking = undefined;
    this.figure.player.refresh();
  }
}
