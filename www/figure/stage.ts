// The story on screen, its camera, and what the user is pointing at or holding.

import {
  type Camera,
  type PieceId,
  type SideIndex,
  type Size,
  sameSquare,
} from "../board/squares.js";
import type { Theme } from "../picture/colour.js";
import { membersInView } from "../picture/crowd.js";
import { type Mark, marksOf } from "../picture/marks.js";
import { compose, type Interaction, layOut, type Picture } from "../picture/picture.js";
import { piecePoint, pieceRadius } from "../picture/pieces.js";
import type { Device, Shape } from "../picture/shapes.js";
import type { Point, Viewport } from "../picture/viewport.js";
import type { Annotation } from "../settings/marks.js";
import type { Frame } from "../story/frame.js";
import type { Inspection, Story } from "../story/story.js";
import type { Square } from "../types.js";
import type { Clock } from "./clock.js";
import { Lift } from "./lift.js";

export class Stage {
  theme: Theme | undefined;
  camera: Camera | undefined;
  /** The square under the pointer or the keyboard's cursor. */
  cursor: Square | undefined;
  /** Whether the arrows move that cursor, instead of stepping. */
  exploring = false;
  selected: Interaction["selected"];
  carried: Interaction["carried"];
  /** Where the keys have begun a mark. */
  marking: Square | undefined;
  /** What a link in the prose points at. */
  pointed: Annotation[] = [];
  readonly lift = new Lift();
  #inspected: { story: Story; square: Square; inspection: Inspection | undefined } | undefined;

  #made: { story: Story; step: number; blend: number; frame: Frame } | undefined;
  #before: { story: Story; step: number; frame: Frame } | undefined;

  constructor(
    readonly clock: Clock,
    readonly currentStory: () => Story | undefined,
    readonly size: () => Size,
  ) {}

  get story(): Story | undefined {
    return this.currentStory();
  }

  /** The frame at the clock's time. It is kept, since drawing asks for it many times. */
  get frame(): Frame | undefined {
    const { story } = this;
    const { step, blend } = this.clock;
    if (!story) return undefined;
    const made = this.#made;
    if (made?.story === story && made.step === step && made.blend === blend) return made.frame;
    this.#made = { story, step, blend, frame: story.frame(step, blend) };
    return this.#made.frame;
  }

  /** Call it when a frame may differ at the same time, as after a student's answer. */
  forgetFrame(): void {
    this.#made = undefined;
  }

  get directsCamera(): boolean {
    return !!this.frame?.panes[0]?.camera;
  }

  picture(): Picture | undefined {
    const { frame, theme, camera } = this;
    if (!frame || !theme) return undefined;
    const size = this.size();
    if (!size.width || !size.height) return undefined;
    const { lift, clock } = this;
    const before = this.#frameBefore();
    return {
      frame: lift.withNodes(frame),
      lift: lift.height,
      before,
      blend: clock.blend,
      theme,
      camera,
      size,
    };
  }

  #frameBefore(): Frame | undefined {
    const { story } = this;
    const step = this.clock.step - 1;
    if (!story || step < 0 || this.clock.blend === 1) return undefined;
    if (this.#before?.story !== story || this.#before.step !== step)
      this.#before = { story, step, frame: story.frame(step, 1) };
    return this.#before.frame;
  }

  views(): Viewport[] {
    const picture = this.picture();
    return picture ? layOut(picture) : [];
  }

  /** The piece at a point of a pane, within its outline plus `slack`, and the point's offset from it. */
  pieceAt(pane: number, [x, y]: Point, slack: number): { id: PieceId; offset: Point } | undefined {
    const view = this.views()[pane];
    if (!view) return undefined;
    const marks = this.story?.frame(this.clock.step, 1).panes[pane]?.marks ?? [];
    const members = membersInView(view, marks);
    let nearest = Number.POSITIVE_INFINITY;
    let found: { id: PieceId; offset: Point } | undefined;
    for (const piece of [...members, ...marksOf("piece", marks)]) {
      const [pieceX, pieceY] = piecePoint(view, piece);
      const distance = Math.hypot(x - pieceX, y - pieceY);
      if (distance > Math.min(nearest, pieceRadius(view, piece.small) + slack)) continue;
      const id = { role: piece.role, index: piece.index };
      nearest = distance;
      found = { id, offset: [x - pieceX, y - pieceY] };
    }
    return found;
  }

  /** A piece is carried over the flat board, since a tree would change under it. */
  aimLift(glides: boolean): void {
    const { frame, carried } = this;
    if (frame) this.lift.aim(!!frame.lifted && !carried, glides && !carried);
  }

  /** Zooms about a point, the middle by default, then pans. */
  move(factor: number, about?: Point, dx = 0, dy = 0, pane = 0): void {
    const view = this.views()[pane];
    if (!view) return;
    const { left, top, width, height } = view.box;
    const moved = view.moved(factor, about ?? [left + width / 2, top + height / 2], dx, dy);
    this.camera = moved.zoomed || !moved.board ? moved.camera : undefined;
  }

  /** Zooming in goes to the answer, while that is in view. */
  zoom(factor: number): void {
    const [view] = this.views();
    const [answer] = marksOf("answer", this.frame?.panes[0]?.marks ?? []);
    const point = view?.board && answer && view.point(answer.square);
    if (view && point && factor > 1 && view.covers(...point)) {
      const { left, top, width, height } = view.box;
      this.move(factor, point, left + width / 2 - point[0], top + height / 2 - point[1]);
    } else this.move(factor);
  }

  /** Gives the camera back to a story that directs it, if a side has been put out of its view. */
  follow(before: Square[], now: Square[]): void {
    const [view] = this.directsCamera ? this.views() : [];
    const lost = (square: Square, side: number) =>
      !sameSquare(square, before[side]) && !view?.covers(...view.point(square));
    if (view && now.some(lost)) this.camera = undefined;
  }

  /** The facts about the cursor's square, once they are known. */
  inspection(): Inspection | undefined {
    const { story, cursor: square, clock } = this;
    if (!story || !square || this.carried) return undefined;
    const known = this.#inspected;
    // An exercise tells only what this step shows, which cannot be kept for the next.
    const stale = story.pick || known?.story !== story || !sameSquare(known.square, square);
    if (stale || !known?.inspection)
      this.#inspected = { story, square, inspection: story.inspect(square, clock.step) };
    return this.#inspected?.inspection;
  }

  /** The picture, with what the user is doing. */
  shapes(picture: Picture, device: Device): Shape[] {
    const { carried, selected, cursor } = this;
    const marks = (this.inspection()?.routes ?? []).flatMap((route, side): Mark[] =>
      route.length > 1 ? [{ kind: "route", route, side: side as SideIndex, faint: true }] : [],
    );
    if (cursor) marks.push({ kind: "outline", square: cursor });
    if (this.marking) marks.push({ kind: "outline", square: this.marking, bold: true });
    if (this.pointed.length) marks.push({ kind: "annotations", all: this.pointed });
    return compose(picture, device, { carried, selected, marks });
  }
}
