// Squares as nodes with lines between them: a graph, or any search's tree. There is no pixel in it.

import type { SideIndex } from "../board/squares.js";
import type { Position } from "../settings/edges.js";
import type { Square } from "../types.js";
import type { Point } from "./viewport.js";

export interface Node {
  square: Square;
  name: string;
  /** Where it hangs in the tree. Neighbours in a row are at least 1 apart. */
  row: number;
  across: number;
}

/** Its ends are places in the list of nodes. */
export interface Line {
  from: number;
  to: number;
  /** The ends that have a head. */
  heads: ("from" | "to")[];
  weight?: number | undefined;
  inTree: boolean;
}

export interface Diagram {
  nodes: Node[];
  lines: Line[];
  /** What each row of the tree is called. */
  rows: string[];
  /** Where a graph's nodes lie when it is flat, about 1 apart. A board's lie on their squares. */
  sketch?: { points: Point[]; moved: Position[] } | undefined;
}

/** What a search knows of a node. */
export interface Arrival {
  side: SideIndex;
  /** Its distance, or its cost. */
  value: number;
  waits: boolean;
  /** For each side, the node that it came from. On a seam there are two. */
  parents: (number | undefined)[];
}

/** A diagram at one step. */
export interface Searched {
  diagram: Diagram;
  arrivals: (Arrival | undefined)[];
}
