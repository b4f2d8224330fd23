// What both languages write alike of a graph: its tables of neighbours.

import { type Graph, movesOf } from "../board/graph.js";
import { ON_GRAPH } from "./naming.js";
import type { Argument, Brief, Routine } from "./routine.js";

/** Characters that cannot be seen, or that would break or reorder a line of source. */
export const UNSEEN = /[\p{C}\p{Zl}\p{Zp}]/gu;

export interface Table {
  name: string;
  purpose: string;
  /** Each node's neighbours in the order tried, with their weights. */
  rows: Map<string, Map<string, number>>;
}

/** A repeated edge keeps its first place, and takes its least weight. */
function rowsOf(graph: Graph, backward: boolean): Table["rows"] {
  const rows = new Map(graph.names.map((name) => [name, new Map<string, number>()]));
  for (const { from, to, weight = 1 } of movesOf(graph)) {
    const ends = backward ? [to, from] : [from, to];
    const [here = "", there = ""] = ends.map((node) => graph.names[node]);
    const row = rows.get(here);
    row?.set(there, Math.min(weight, row.get(there) ?? weight));
  }
  return rows;
}

/** The graph, and its reverse if the routine uses that. */
export function tablesOf({ say }: Brief, graph: Graph, { source, weighs }: Routine): Table[] {
  const { moves, back } = ON_GRAPH;
  const purpose = weighs ? say.weights : say.neighbours;
  const forward = { name: moves, purpose, rows: rowsOf(graph, false) };
  if (!source.includes(back)) return [forward];
  return [forward, { name: back, purpose: say.reversed, rows: rowsOf(graph, true) }];
}

export const namesOf = ({ names }: Graph, { squares }: Argument): string[] =>
  squares.map(([node]) => names[node] ?? "");
