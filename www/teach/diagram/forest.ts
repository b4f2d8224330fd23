// A recorded search as trees, with a row for each move from a start.

import { SIDES, type SideIndex } from "../../board/squares.js";
import type { Entries } from "../../generated/engine.js";
import { clamp } from "../../picture/viewport.js";

/** One side's entries, and which of them stand for the same node. */
export interface Lane extends Entries {
  side: SideIndex;
  keyOf(entry: number): number;
}

type Hanging = Omit<Lane, "added" | "taken" | "left">;

export interface Branch {
  key: number;
  /** Its square's. */
  index: number;
  side: SideIndex;
  row: number;
  parent: Branch | undefined;
  children: Branch[];
  /** Its position across, from 0. Neighbours in a row are at least 1 apart. */
  x: number;
}

const SETTLING_PASSES = 4;

/** Each node hangs where its first cheapest entry puts it. */
function rootsOf({ side, keyOf, indices, moves, costs, parents }: Hanging): Branch[] {
  const best = new Map<number, number>();
  for (const [entry, cost] of costs.entries())
    if (cost < (costs[best.get(keyOf(entry)) ?? -1] ?? Infinity)) best.set(keyOf(entry), entry);

  const branches = new Map<number, Branch>();
  const roots: Branch[] = [];
  for (const entry of [...best.values()].sort((a, b) => a - b)) {
    const row = moves[entry] ?? 0;
    const parent = row ? branches.get(keyOf(parents[entry] ?? 0)) : undefined;
    const key = keyOf(entry);
    const branch = { key, index: indices[entry] ?? 0, side, row, parent, children: [], x: 0 };
    branches.set(key, branch);
    (parent?.children ?? roots).push(branch);
  }
  return roots;
}

type Block = { sum: number; count: number };
const mean = ({ sum, count }: Block): number => sum / count;

/** Moves a row's nodes as near to their `wanted` positions as their order, gaps and edges allow. */
function settle(row: Branch[], width: number, wanted: (branch: Branch) => number): void {
  // Neighbours that would overlap join into a block, which shifts by the mean of what they want.
  const blocks: Block[] = [];
  for (const [index, branch] of row.entries()) {
    const block = { sum: wanted(branch) - index, count: 1 };
    while (blocks.length && mean(blocks.at(-1) as Block) > mean(block)) {
      const last = blocks.pop() as Block;
      block.sum += last.sum;
      block.count += last.count;
    }
    blocks.push(block);
  }
  const shifts = blocks.flatMap((block) => Array<number>(block.count).fill(mean(block)));
  for (const [index, branch] of row.entries())
    branch.x = index + clamp(shifts[index] ?? 0, 0, width - row.length);
}

function aboveChildren({ children, x }: Branch): number {
  const first = children[0];
  const last = children.at(-1);
  return first && last ? (first.x + last.x) / 2 : x;
}

/** Each row from left to right, so that no edges of the trees cross. The `rest` make a last one. */
export function forestOf(lanes: Hanging[], rest: number[] = []): Branch[][] {
  const roots = lanes.flatMap(rootsOf);
  const rows: Branch[][] = [];
  for (let row = roots; row.length; row = row.flatMap(({ children }) => children)) rows.push(row);
  // Some slack lets families stand apart.
  const width = Math.ceil(Math.max(rest.length, ...rows.map(({ length }) => length)) * 1.1);
  for (const [index, root] of roots.entries())
    root.x = ((index + 0.5) * width) / roots.length - 0.5;
  for (let pass = 0; pass < SETTLING_PASSES; pass++) {
    for (const row of rows.slice(1)) settle(row, width, ({ parent }) => parent?.x ?? 0);
    for (const row of rows.toReversed()) settle(row, width, aboveChildren);
  }
  const last = rest.map((index, place): Branch => {
    const x = (width - rest.length) / 2 + place;
    return {
      key: index,
      index,
      side: SIDES[0],
      row: rows.length,
      parent: undefined,
      children: [],
      x,
    };
  });
  return last.length ? [...rows, last] : rows;
}
