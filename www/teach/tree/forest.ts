// A recorded search's entries as trees, laid out once so that no node ever moves.

import { SIDES, type SideIndex, squareAt } from "../../board/squares.js";
import { clamp } from "../../picture/viewport.js";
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
  /** Its position across, from 0. Neighbours in a row are at least 1 apart. */
  x: number;
}

export interface Forest {
  /** Each from left to right, so that no edges cross. */
  rows: Node[][];
  /** How many nodes would fit in a row. */
  width: number;
}

const NEVER = 2 ** 32 - 1;
const SETTLING_PASSES = 4;

export const squaresReached = ({ trace }: Traced): number =>
  new Set(SIDES.flatMap((side) => [...trace.entries(side).indices])).size;

/** With `once`, a square's later entries are left out. */
function rootsOf({ trace }: Traced, width: number, once: boolean): Node[] {
  return SIDES.flatMap((side) => {
    const { indices, moves, parents, added, taken, left } = trace.entries(side);
    const nodes = new Map<number, Node>();
    const seen = new Set<number>();
    const roots: Node[] = [];
    for (const [entry, index] of indices.entries()) {
      if (once && seen.has(index)) continue;
      seen.add(index);
      const parent = nodes.get(parents[entry] ?? NEVER);
      const node: Node = {
        square: squareAt(index, width),
        side,
        row: moves[entry] ?? 0,
        parent,
        children: [],
        added: added[entry] ?? 0,
        left: left[entry] ?? NEVER,
        replaced: taken[entry] === NEVER && left[entry] !== NEVER,
        x: 0,
      };
      nodes.set(entry, node);
      (parent?.children ?? roots).push(node);
    }
    return roots;
  });
}

type Block = { sum: number; count: number };
const mean = ({ sum, count }: Block): number => sum / count;

/** Moves a row's nodes as near to their `wanted` positions as their order, gaps and edges allow. */
function settle(row: Node[], width: number, wanted: (node: Node) => number): void {
  // Neighbours that would overlap join into a block, which shifts by the mean of what they want.
  const blocks: Block[] = [];
  for (const [index, node] of row.entries()) {
    const block = { sum: wanted(node) - index, count: 1 };
    while (blocks.length && mean(blocks.at(-1) as Block) > mean(block)) {
      const last = blocks.pop() as Block;
      block.sum += last.sum;
      block.count += last.count;
    }
    blocks.push(block);
  }
  const shifts = blocks.flatMap((block) => Array<number>(block.count).fill(mean(block)));
  for (const [index, node] of row.entries())
    node.x = index + clamp(shifts[index] ?? 0, 0, width - row.length);
}

function aboveChildren({ children, x }: Node): number {
  const first = children[0];
  const last = children.at(-1);
  return first && last ? (first.x + last.x) / 2 : x;
}

export function forestOf(traced: Traced, boardWidth: number, once: boolean): Forest {
  const roots = rootsOf(traced, boardWidth, once);
  const rows: Node[][] = [];
  for (let row = roots; row.length; row = row.flatMap(({ children }) => children)) rows.push(row);
  // Some slack lets families stand apart.
  const width = Math.ceil(Math.max(...rows.map(({ length }) => length)) * 1.1);
  for (const [index, root] of roots.entries())
    root.x = ((index + 0.5) * width) / roots.length - 0.5;
  for (let pass = 0; pass < SETTLING_PASSES; pass++) {
    for (const row of rows.slice(1)) settle(row, width, ({ parent }) => parent?.x ?? 0);
    for (const row of rows.toReversed()) settle(row, width, aboveChildren);
  }
  return { rows, width };
}
