// Mouse, pen and touch. A swipe and the plain wheel always stay the page's.

import { type PieceId, sameSquare } from "../board/squares.js";
import type { Point, Viewport } from "../picture/viewport.js";
import type { Controller } from "./controller.js";
import { activate, movePiece, roleOfTool } from "./editor.js";
import type { Gesture } from "./gesture.js";
import { dragNode, movesNodes } from "./node-drag.js";
import type { Player } from "./player.js";
import type { Stage } from "./stage.js";
import type { Tools } from "./tools.js";

/** A press that travels less than this many pixels is a tap. */
const TAP_SLOP = 5;
const FINGER_SLOP = 10;

export class PointerInput {
  readonly #pointers = new Map<number, Point>();
  #gesture: Gesture | undefined;
  #pane = 0;
  #origin: Point = [0, 0];
  #travelled = false;
  /** The piece or the tool under a finger keeps the page from scrolling. */
  #ownsTouch = false;
  #tap: (() => void) | undefined;

  readonly #player: Player;
  readonly #stage: Stage;

  constructor(
    readonly figure: Controller,
    readonly tools: Tools,
    readonly canvas: HTMLElement,
  ) {
    this.#player = figure.player;
    this.#stage = figure.player.stage;
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
      canvas.addEventListener(type, (event) => this.#up(event));
    }
    canvas.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "touch") return;
      this.#stage.cursor = undefined;
      this.#player.refresh();
    });
    canvas.addEventListener("contextmenu", (event) => tools.marks(2) && event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    for (const type of ["touchstart", "touchmove"] as const) {
      const keep = (event: TouchEvent) => {
        if (event.cancelable && (this.#ownsTouch || this.#pointers.size > 1))
          event.preventDefault();
      };
      canvas.addEventListener(type, keep, { passive: false });
    }
  }

  get #view(): Viewport | undefined {
    return this.#stage.views()[this.#pane];
  }

  /** Through the bounding rectangle, because a host page may scale the figure. */
  #locate({ clientX, clientY }: MouseEvent): Point {
    const { canvas } = this;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [
      ((clientX - left) * canvas.clientWidth) / width,
      ((clientY - top) * canvas.clientHeight) / height,
    ];
  }

  /** Finds the pane at a point, and says whether there is one. */
  #enter([x, y]: Point): boolean {
    const pane = this.#stage.views().findIndex((view) => view.covers(x, y, 8));
    this.#pane = Math.max(pane, 0);
    return pane >= 0;
  }

  #pieceAt(point: Point, event: PointerEvent): { id: PieceId; offset: Point } | undefined {
    const stage = this.#stage;
    const { tool = "move", locked } = this.figure;
    if (locked || tool === "mark") return undefined;
    // While squares are being painted or picked, a piece must not cover its neighbours.
    const precise = tool !== "move" || stage.story?.pick || stage.selected !== undefined;
    return stage.pieceAt(this.#pane, point, precise ? -2 : event.pointerType === "touch" ? 12 : 4);
  }

  #down(event: PointerEvent): void {
    const { figure, tools } = this;
    const stage = this.#stage;
    const point = this.#locate(event);
    const marking = tools.marks(event.button) && !event.shiftKey;
    if (event.button > 1 && !marking) return;
    if (!this.#pointers.size && !this.#enter(point)) {
      this.#hover(point, event);
      return;
    }
    this.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, point);
    this.#finish("pinched");
    const view = this.#view;
    if (this.#pointers.size > 1 || !view) return;

    const panning = event.button === 1 || event.shiftKey;
    if (marking) {
      this.#origin = point;
      this.#travelled = true;
      this.#ownsTouch = true;
      this.#gesture = tools.mark(view, point);
      return;
    }
    const piece = panning ? undefined : this.#pieceAt(point, event);
    const painting = !panning && !piece && tools.paints;
    this.#origin = point;
    this.#travelled = false;
    const node = panning ? undefined : view.squareUnder(point);
    const drag = node && movesNodes(figure, view) ? dragNode(figure, view, node, point) : undefined;
    this.#ownsTouch = !!(piece || painting || drag);
    if (painting) {
      this.#travelled = event.pointerType !== "touch";
      this.#gesture = tools.paint(this.#pane, point, event);
      return;
    }
    if (piece) this.#gesture = this.#drag(view, piece.id, piece.offset);
    else this.#gesture = drag ?? (event.pointerType === "touch" ? undefined : this.#pan(point));
    if (event.button === 1) event.preventDefault();
    else if (piece || view.covers(...point)) {
      this.#tap = () => {
        stage.cursor = piece ? view.confine(view.squareAt(...point)) : view.squareUnder(point);
        if (stage.cursor) activate(figure, stage.cursor, piece?.id);
        else this.#player.refresh();
      };
    }
  }

  #drag(first: Viewport, piece: PieceId, [offsetX, offsetY]: Point): Gesture {
    const { figure } = this;
    const stage = this.#stage;
    const home = figure.setup?.problem.placed[piece.role]?.[piece.index];
    const { camera } = stage;
    let square = home;
    return {
      move: ([x, y]) => {
        const point: Point = [x - offsetX, y - offsetY];
        // The press may have committed a field that resizes the board.
        const view = (first.board && this.#view) || first;
        const under = view.confine(view.squareAt(...point));
        // A story that directs the camera must not move the board under the pointer.
        if (!view.board) stage.camera = view.camera;
        stage.carried = { piece, pane: this.#pane, point };
        stage.selected = stage.cursor = undefined;
        if (!sameSquare(under, square)) movePiece(figure, piece, under, true);
        square = under;
        this.#player.refresh();
      },
      end: (interrupted) => {
        if (!stage.carried) return;
        stage.carried = undefined;
        if (!first.board) stage.camera = camera;
        const landing = interrupted ? home : square;
        if (landing) movePiece(figure, piece, landing);
      },
    };
  }

  #pan(start: Point): Gesture {
    let last = start;
    return {
      move: (point) => {
        this.#stage.cursor = undefined;
        this.#stage.move(1, point, point[0] - last[0], point[1] - last[1], this.#pane);
        this.#player.refresh();
        last = point;
      },
      end() {},
    };
  }

  #move(event: PointerEvent): void {
    const stage = this.#stage;
    const point = this.#locate(event);
    const before = this.#pointers.get(event.pointerId);
    if (!before) {
      if (!this.#pointers.size) this.#hover(point, event);
      return;
    }
    this.#pointers.set(event.pointerId, point);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const spread = ([x, y]: Point) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      const middle: Point = [(before[0] + other[0]) / 2, (before[1] + other[1]) / 2];
      const dx = (point[0] - before[0]) / 2;
      const dy = (point[1] - before[1]) / 2;
      stage.move(spread(point) / spread(before), middle, dx, dy, this.#pane);
      this.#player.refresh();
      return;
    }
    const slop = event.pointerType === "touch" ? FINGER_SLOP : TAP_SLOP;
    this.#travelled ||= Math.hypot(point[0] - this.#origin[0], point[1] - this.#origin[1]) > slop;
    if (this.#travelled) this.#gesture?.move(point, event.timeStamp);
  }

  #hover(point: Point, event: PointerEvent): void {
    const stage = this.#stage;
    const view = this.#enter(point) ? this.#view : undefined;
    const square = view?.squareUnder(point);
    const picks = stage.story?.pick || stage.selected || roleOfTool(this.figure) >= 0;
    const moves = view?.zoomed || (square && movesNodes(this.figure, view));
    const idle = picks ? "pointer" : moves ? "move" : "";
    this.canvas.style.cursor =
      view && this.#pieceAt(point, event)
        ? "grab"
        : (view && this.tools.paints) || this.tools.marks(0)
          ? "crosshair"
          : idle;
    if (sameSquare(square, stage.cursor)) return;
    stage.cursor = square;
    this.#player.refresh();
  }

  #up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId)) return;
    const cancelled = event.type !== "pointerup";
    const tap = cancelled || this.#travelled ? undefined : this.#tap;
    this.#finish(cancelled ? "cancelled" : undefined);
    this.#ownsTouch = this.#pointers.size > 0;
    tap?.();
  }

  #finish(how?: "cancelled" | "pinched"): void {
    const gesture = this.#gesture;
    this.#gesture = this.#tap = undefined;
    gesture?.end(how);
  }

  #wheel(event: WheelEvent): void {
    const stage = this.#stage;
    const point = this.#locate(event);
    if (!(event.ctrlKey || event.metaKey) || this.#pointers.size || !this.#enter(point)) return;
    event.preventDefault();
    // A wheel's notch is about 100 pixels or 3 lines; a trackpad's pinch sends many small ones.
    const pixels = event.deltaY * (event.deltaMode ? 33 : 1);
    stage.move(
      Math.exp(-Math.sign(pixels) * Math.min(Math.abs(pixels), 40) * 0.012),
      point,
      0,
      0,
      this.#pane,
    );
    this.#player.refresh();
  }
}
