// The nodes and lines of one search: a graph's own, or the squares that it reaches on a board.

import { type Graph, isReversible, type Link } from "../../board/graph.js";
import { squareLabel } from "../../board/names.js";
import { SIDES, squareAt } from "../../board/squares.js";
import type { Trace } from "../../generated/engine.js";
import type { Diagram, Line, Node } from "../../picture/nodes.js";
import { sketchOf } from "../../scenes/graph/sketch.js";
import { Refusal } from "../../settings/refusal.js";
import type { Context } from "../context.js";
import { type Branch, forestOf, type Lane } from "./forest.js";

const MOST_SQUARES = 400;

export interface Plan {
  diagram: Diagram;
  lanes: Lane[];
  /** Places in the diagram's nodes, by the lanes' keys. */
  nodeOf: Map<number, number>;
}

/** On a board each side has its own tree, and in lockstep a square hangs there once for each parity. */
function keyOn({ layout, solved }: Context, side: number, index: number, moves: number): number {
  if (layout.graph) return index;
  return 4 * index + 2 * side + (solved.summary.method === "lockstep" ? moves % 2 : 0);
}

const lanesOf = (context: Context, trace: Trace): Lane[] =>
  SIDES.map((side) => {
    const entries = trace.entries(side);
    const keyOf = (entry: number) =>
      keyOn(context, side, entries.indices[entry] ?? 0, entries.moves[entry] ?? 0);
    return { ...entries, side, keyOf };
  });

/** Links that differ only in their direction make one line. Where all do, no line needs a head. */
function linesOf(links: Link[], parents: (number | undefined)[], hasHeads: boolean): Line[] {
  const lines = new Map<string, Line & { isPlain: boolean }>();
  for (const { from, to, weight, oneWay } of links) {
    const key = `${Math.min(from, to)} ${Math.max(from, to)} ${weight}`;
    const line = lines.get(key) ?? { from, to, weight, heads: [], inTree: false, isPlain: false };
    const end = to === line.to ? "to" : "from";
    line.isPlain ||= !oneWay || !hasHeads;
    line.heads = line.isPlain ? [] : [...new Set([...line.heads, end] as const)];
    lines.set(key, line);
  }
  // Of several lines from a parent, the search takes the cheapest.
  const hung = new Set<number>();
  for (const line of [...lines.values()].sort((a, b) => (a.weight ?? 1) - (b.weight ?? 1))) {
    for (const [end, other] of [
      ["to", "from"],
      ["from", "to"],
    ] as const) {
      const leads = !line.heads.length || line.heads.includes(end);
      if (!leads || parents[line[end]] !== line[other] || hung.has(line[end])) continue;
      hung.add(line[end]);
      line.inTree = true;
    }
  }
  return [...lines.values()];
}

function planOf(
  context: Context,
  lanes: Lane[],
  branches: Branch[],
  linksAmong: (nodeOf: Plan["nodeOf"]) => Link[],
): Plan {
  const { layout, solved } = context;
  const nodeOf = new Map(branches.map(({ key }, node) => [key, node]));
  const nodes = branches.map(({ index, row, x }): Node => {
    const square = squareAt(index, layout.width);
    return { square, name: squareLabel(square, layout), row, across: x };
  });
  const parents = branches.map(({ parent }) => parent && nodeOf.get(parent.key));
  const depth = Math.max(...nodes.map(({ row }) => row));
  const rows = Array.from({ length: depth + 1 }, (_, row) => String(row));
  const hasHeads = layout.graph ? !isReversible(layout.graph) : !solved.summary.reversible;
  return {
    diagram: { nodes, rows, lines: linesOf(linksAmong(nodeOf), parents, hasHeads) },
    lanes,
    nodeOf,
  };
}

/** A breadth-first search stops at its target, but all of the graph hangs in its layers. */
function graphPlan(context: Context, graph: Graph, trace: Trace, isLayered: boolean): Plan {
  const { solved, terrain, logs, setup } = context;
  const lanes = lanesOf(context, trace);
  const whole = isLayered
    ? logs.add(solved.search.contrast("one-way", terrain.mud, true)).trace
    : trace;
  const [lane] = lanesOf(context, whole) as [Lane];
  const reached = new Set(lane.indices);
  const rest = [...graph.names.keys()].filter((node) => !reached.has(node));
  const branches = forestOf([lane], rest)
    .flat()
    .sort((a, b) => a.index - b.index);
  const plan = planOf(context, lanes, branches, () => graph.links);
  if (rest.length) plan.diagram.rows.splice(-1, 1, "meeting" in whole.outcome() ? "?" : "∞");
  plan.diagram.sketch = { points: sketchOf(graph), moved: setup.display.positions };
  return plan;
}

function boardPlan(context: Context, trace: Trace): Plan {
  const { solved, scene } = context;
  const lanes = lanesOf(context, trace);
  const reached = new Set(lanes.flatMap(({ indices }) => [...indices])).size;
  if (reached > MOST_SQUARES) throw new Refusal((say) => say.treeTooLarge(MOST_SQUARES, reached));
  const branches = forestOf(lanes).flat();
  return planOf(context, lanes, branches, (nodeOf) =>
    branches.flatMap(({ side, index, row }, node) =>
      [...solved.search.successors(side, index)].flatMap((next): Link[] => {
        const other = nodeOf.get(keyOn(context, side, next, row + 1));
        if (other === undefined) return [];
        const isBackward = side === 1 && scene.backward;
        return [{ from: isBackward ? other : node, to: isBackward ? node : other, oneWay: true }];
      }),
    ),
  );
}

/** `isLayered` says whether the trace is breadth-first. */
export const planFor = (context: Context, trace: Trace, isLayered: boolean): Plan =>
  context.layout.graph
    ? graphPlan(context, context.layout.graph, trace, isLayered)
    : boardPlan(context, trace);
