import type { Point } from "../picture/viewport.js";

/** What one pointer does between going down and coming up. */
export interface Gesture {
  move(point: Point, time: number): void;
  /** The browser may cancel it, or a second finger may turn it into a pinch. */
  end(how?: "cancelled" | "pinched"): void;
}
