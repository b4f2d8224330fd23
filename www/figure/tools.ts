// Painting and marking, by pointer and by key.

import { sameSquare } from "../board/squares.js";
import type { Point, Viewport } from "../picture/viewport.js";
import { takes } from "../settings/scenes.js";
import type { Square } from "../types.js";
import type { Controller } from "./controller.js";
import type { Gesture } from "./gesture.js";
import { Marking } from "./marking.js";
import { Stroke } from "./stroke.js";

/** The second finger of a pinch may land this many milliseconds after the first. */
const PINCH_DELAY = 200;

export class Tools {
  constructor(readonly figure: Controller) {}

  /** A piece that waits for its square takes the next tap, whatever the tool. */
  get paints(): boolean {
    const { tool, locked, setup, player } = this.figure;
    const isBrush =
      tool === "wall" ||
      tool === "erase" ||
      (tool === "mud" && !!setup && takes(setup.problem.scene, tool));
    const hasWalls = !!setup && takes(setup.problem.scene, "walls") && !player.stage.frame?.lifted;
    return isBrush && !locked && hasWalls && player.stage.selected === undefined;
  }

  /** Whether a button draws marks. In a post the right one opens the browser's menu. */
  marks(button: number): boolean {
    const { tool, locked, player } = this.figure;
    return (
      !locked &&
      (button === 2 ? !!tool : button === 0 && tool === "mark" && !player.stage.story?.pick)
    );
  }

  /** A finger paints nothing until it is clear that it is not the first of a pinch. */
  paint(pane: number, start: Point, { pointerType, timeStamp }: PointerEvent): Gesture {
    const { stage } = this.figure.player;
    const stroke = new Stroke(this.figure);
    const waiting = [start];
    let begun = false;
    const draw = () => {
      const view = stage.views()[pane];
      begun = true;
      for (const point of waiting.splice(0))
        if (view) stroke.extend(view.squareAt(...point), Math.floor(1.5 / view.scale));
    };
    stage.cursor = undefined;
    if (pointerType !== "touch") draw();
    return {
      move(point, time) {
        waiting.push(point);
        if (begun || time > timeStamp + PINCH_DELAY) draw();
      },
      end(how) {
        if (how === "pinched" && !begun) return;
        draw();
        stroke.finish();
      },
    };
  }

  mark(view: Viewport, start: Point): Gesture {
    const { player } = this.figure;
    const under = (point: Point) => view.confine(view.squareAt(...point));
    let square = under(start);
    const marking = new Marking(this.figure, square);
    // A story that directs the camera must not move the board under the pointer.
    player.pause();
    player.stage.cursor = undefined;
    return {
      move(point) {
        if (!sameSquare(under(point), square)) marking.drawTo(under(point), true);
        square = under(point);
      },
      end: (interrupted) => marking.drawTo(interrupted ? undefined : square),
    };
  }

  /** Enter on a square. Says whether a tool took it. */
  press(square: Square, occupied: boolean): boolean {
    const { figure } = this;
    const { stage } = figure.player;
    if (this.marks(0)) {
      const from = stage.marking;
      stage.marking = from ? undefined : square;
      if (from) new Marking(figure, from).drawTo(square);
      else figure.player.announceCursor("marking");
    } else if (this.paints && !occupied) {
      const stroke = new Stroke(figure);
      stroke.extend(square);
      stroke.finish();
    } else return false;
    return true;
  }
}
