import type { Layout } from "../../../board/axes.js";
import type { Pane } from "../../../picture/marks.js";
import type { Square } from "../../../types.js";

/** Where a search plays: on boards, or in rows of states. */
export interface Scenery {
  layout: Layout;
  /** The step after the last turn shows how it ended. `pointed` is a node in the queue. */
  panes(step: number, blend: number, pointed: number | undefined): Pane[];
  entriesAt(square: Square): number[];
  /** The squares of some entries, one after the other, if they can be drawn as a route. */
  squaresOf(way: number[]): Square[];
}
