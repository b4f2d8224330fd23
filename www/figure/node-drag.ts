// Moving a graph's nodes about, by pointer and by key.

import { DiagramView } from "../picture/diagram/view.js";
import type { Point, Viewport } from "../picture/viewport.js";
import type { Square } from "../types.js";
import type { Controller } from "./controller.js";
import type { Gesture } from "./gesture.js";

/** In pixels, for one press of an arrow. */
const NUDGE = 12;

/** In the tree, the search decides where a node hangs. */
export const movesNodes = (
  { locked, tool }: Controller,
  view: Viewport | undefined,
): view is DiagramView => view instanceof DiagramView && !view.lift && !locked && tool !== "mark";

export function dragNode(
  figure: Controller,
  view: DiagramView,
  node: Square,
  start: Point,
): Gesture {
  const before = figure.setup?.display.positions ?? [];
  let positions = before;
  return {
    move([x, y]) {
      positions = view.positionsWith(node, x - start[0], y - start[1]);
      figure.player.stage.cursor = undefined;
      figure.apply({ kind: "positions", positions, draft: true });
    },
    end(interrupted) {
      if (positions !== before)
        figure.apply({ kind: "positions", positions: interrupted ? before : positions });
    },
  };
}

export function nudgeNode(
  figure: Controller,
  view: DiagramView,
  node: Square,
  [dx, dy]: Square,
): void {
  figure.apply({ kind: "positions", positions: view.positionsWith(node, dx * NUDGE, -dy * NUDGE) });
}
