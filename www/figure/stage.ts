// The canvas, its camera, and what the user is pointing at or holding.

import type { Theme } from "../draw/colour.js";
import { circle, type Frame, strokeCased } from "../draw/frame.js";
import { drawPicture, type Interaction, layOut, type Picture } from "../draw/picture.js";
import { tokenPoint, tokenRadius } from "../draw/pieces.js";
import { drawRoute, outlineSquare } from "../draw/routes.js";
import type { Camera, Viewport } from "../draw/viewport.js";
import type { SideIndex } from "../engine/records.js";
import type { Inspection, Scene } from "../scenes/scene.js";
import type { Square } from "../types.js";
import { sameSquare } from "../words/names.js";
import type { Clock } from "./clock.js";

export type Point = [number, number];

/** iOS refuses a larger canvas. */
const MAX_CANVAS_SIDE = 4096;

export class Stage {
  readonly canvas = document.createElement("canvas");
  scene: Scene | undefined;
  theme: Theme | undefined;
  camera: Camera | undefined;
  /** The square under the pointer or the keyboard's cursor. */
  cursor: Square | undefined;
  /** A piece that was tapped, and waits for its new square. */
  selected: SideIndex | undefined;
  carried: Interaction["carried"];
  #inspected: { scene: Scene; square: Square; inspection: Inspection | undefined } | undefined;

  constructor(readonly clock: Clock) {}

  picture(): Picture | undefined {
    const { scene, theme, camera, canvas, clock } = this;
    const size = { width: canvas.clientWidth, height: canvas.clientHeight };
    if (!scene || !theme || !size.width || !size.height) return undefined;
    return { scene, theme, camera, size, step: clock.step, blend: clock.blend };
  }

  views(): Viewport[] {
    const picture = this.picture();
    return picture ? layOut(picture) : [];
  }

  /** Through the bounding rectangle, because a host page may scale the figure. */
  locate({ clientX, clientY }: MouseEvent): Point {
    const { canvas } = this;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [
      ((clientX - left) * canvas.clientWidth) / width,
      ((clientY - top) * canvas.clientHeight) / height,
    ];
  }

  /** The piece at a point of a pane, within its outline plus `slack`, and the point's offset from it. */
  pieceAt(
    pane: number,
    [x, y]: Point,
    slack: number,
  ): { side: SideIndex; offset: Point } | undefined {
    const view = this.views()[pane];
    if (!view) return undefined;
    let reach = tokenRadius(view) + slack;
    let found: { side: SideIndex; offset: Point } | undefined;
    for (const token of this.scene?.panes[pane]?.tokens(this.clock.step) ?? []) {
      const [pieceX, pieceY] = tokenPoint(view, token);
      const distance = Math.hypot(x - pieceX, y - pieceY);
      if (distance <= reach)
        [reach, found] = [distance, { side: token.side, offset: [x - pieceX, y - pieceY] }];
    }
    return found;
  }

  /** Zooms about a point, the middle by default, then pans. */
  move(factor: number, about?: Point, dx = 0, dy = 0, pane = 0): void {
    const view = this.views()[pane];
    if (!view) return;
    const { left, top, width, height } = view.box;
    const moved = view.moved(factor, about ?? [left + width / 2, top + height / 2], dx, dy);
    this.camera = moved.zoomed || !moved.board ? moved.camera : undefined;
  }

  /** The facts about the cursor's square, once they are known. */
  inspection(): Inspection | undefined {
    const { scene, cursor: square } = this;
    if (!scene || !square || this.carried) return undefined;
    // An exercise tells only what this step shows, which cannot be kept for the next.
    if (scene.pick) return scene.inspect(square);
    const known = this.#inspected;
    if (known?.scene !== scene || !sameSquare(known.square, square) || !known.inspection) {
      this.#inspected = { scene, square, inspection: scene.inspect(square) };
    }
    return this.#inspected?.inspection;
  }

  draw(inspection: Inspection | undefined): void {
    const { canvas, carried } = this;
    const picture = this.picture();
    const context = canvas.getContext("2d");
    if (!picture || !context) return;
    const { size } = picture;
    const ratio = Math.min(devicePixelRatio, MAX_CANVAS_SIDE / Math.max(size.width, size.height));
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height)
      [canvas.width, canvas.height] = [width, height];
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, size.width + 1, size.height + 1);
    drawPicture(context, picture, {
      carried,
      overlay: (frame) => this.#drawCursor(frame, inspection),
    });
  }

  #drawCursor(frame: Frame, inspection: Inspection | undefined): void {
    const { context, view, theme, step } = frame;
    for (const [side, route] of inspection?.routes.entries() ?? []) {
      if (route.length > 1) drawRoute(frame, route, side as SideIndex, true);
    }
    if (this.cursor) outlineSquare(frame, this.cursor, theme.ink);
    const chosen = this.scene?.panes[0]?.tokens(step).find(({ side }) => side === this.selected);
    if (!chosen) return;
    circle(context, ...tokenPoint(view, chosen), tokenRadius(view) + 4);
    strokeCased(frame, theme.ink, 2);
  }
}
