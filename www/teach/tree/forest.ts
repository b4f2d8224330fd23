// A recorded search's entries as trees, laid out once so that no node ever moves.

import { SIDES, type SideIndex, squareAt } from "../../board/squares.js";
import type { Square } from "../../types.js";
import type { Traced } from "../traced.js";

export interface Node {
  square: Square;
  side: SideIndex;
  /** Its moves from a start. */
  row: number;
  parent: Node | undefined;
  children: Node[];
  /** The turns on which it joined the frontier, and left it. */
  added: number;
  left: number;
  /** Set where it left because a cheaper way to its square was found. */
  replaced: boolean;
  /** Its place across, from 0. Neighbours in a row are at least 1 apart. */
  x: number;
}

export interface Forest {
  /** Each from left to right, so that no edges cross. */
  rows: Node[][];
  /** The places across. */
  width: number;
}

const NEVER = 2 ** 32 - 1;
const SETTLING_PASSES = 4;

export const squaresReached = ({ trace }: Traced): number =>
  new Set(SIDES.flatMap((side) => [...trace.entries(side).indices])).size;

/** The roots. With `once`, a square's later entries are left out. */
function plant({ trace }: Traced, width: number, once: boolean): Node[] {
  return SIDES.flatMap((side) => {
    const { indices, moves, parents, added, taken, left } = trace.entries(side);
    const nodes = new Map<number, Node>();
    const seen = new Set<number>();
    const roots = [] as Node[];
    for (const [place, index] of indices.entries()) {
      if (once && seen.has(index)) continue;
      seen.add(index);
      const parent = nodes.get(parents[place] ?? NEVER);
      const node: Node = {
        square: squareAt(index, width),
        side,
        row: moves[place] ?? 0,
        parent,
        children: [],
        added: added[place] ?? 0,
        left: left[place] ?? NEVER,
        replaced: taken[place] === NEVER && left[place] !== NEVER,
        x: 0,
      };
      nodes.set(place, node);
      (parent?.children ?? roots).push(node);
    }
    return roots;
  });
}

/** Moves a row's nodes as near to where they `want` to be as their order, their gaps and the edges allow. */
function settle(row: Node[], width: number, want: (node: Node) => number): void {
  // Neighbours that would overlap pool into a block, which sits at the mean of their wishes.
  const blocks: { sum: number; count: number }[] = [];
  for (const [place, node] of row.entries()) {
    const block = { sum: want(node) - place, count: 1 };
    for (
      let last = blocks.at(-1);
      last && last.sum / last.count > block.sum / block.count;
      last = blocks.at(-1)
    ) {
      block.sum += last.sum;
      block.count += last.count;
      blocks.pop();
    }
    blocks.push(block);
  }
  const shifts = blocks.flatMap(({ sum, count }) => Array<number>(count).fill(sum / count));
  for (const [place, node] of row.entries())
    node.x = place + Math.min(Math.max(shifts[place] ?? 0, 0), width - row.length);
}

export function forestOf(traced: Traced, boardWidth: number, once: boolean): Forest {
  const rows: Node[][] = [];
  for (
    let row = plant(traced, boardWidth, once);
    row.length;
    row = row.flatMap(({ children }) => children)
  )
    rows.push(row);
  // Some slack lets families stand apart.
  const width = Math.ceil(Math.max(...rows.map(({ length }) => length)) * 1.1);
  const middle = ({ children, x }: Node) =>
    children.length ? ((children[0]?.x ?? 0) + (children.at(-1)?.x ?? 0)) / 2 : x;
  for (const [place, root] of (rows[0] ?? []).entries())
    root.x = ((place + 0.5) * width) / (rows[0]?.length ?? 1) - 0.5;
  for (let pass = 0; pass < SETTLING_PASSES; pass++) {
    for (const row of rows.slice(1)) settle(row, width, ({ parent }) => parent?.x ?? 0);
    for (const row of rows.toReversed()) settle(row, width, middle);
  }
  return { rows, width };
}
