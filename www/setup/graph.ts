// A graph as the wasm has read it from text, and what of a figure outlasts a change of its graph.

import { type Graph, type Link, squareOfNode } from "../board/graph.js";
import type { GraphPreview } from "../generated/engine.js";
import { type Position, termsFor } from "../settings/edges.js";
import type { Settings } from "../settings/schema.js";
import type { Square } from "../types.js";

/** As the `edges` attribute. */
export function edgesOf({ nodes, links: numbers, weighted }: GraphPreview): string {
  const links: Link[] = [];
  for (let at = 0; at < numbers.length; at += 4) {
    const [from = 0, to = 0, weight, oneWay] = numbers.subarray(at, at + 4);
    links.push({ from, to, weight: weighted ? weight : undefined, oneWay: !!oneWay });
  }
  return termsFor({ names: nodes, links }).join("; ");
}

/** The settings that name nodes, for another graph or for a board. Nodes that are gone drop out. */
export function carriedOver({ edges, from, to, marks, positions }: Settings, graph?: Graph) {
  const renamed = (squares: Square[] = []): Square[] =>
    squares
      .map(([node]) => graph?.names.indexOf(edges?.names[node] ?? "") ?? -1)
      .filter((node) => node >= 0)
      .map(squareOfNode);
  const unlessEmpty = <Item>(list: Item[] | undefined) => (list?.length ? list : undefined);
  const placed = positions?.flatMap(([node, x, y]) =>
    renamed([node]).map((square): Position => [square, x, y]),
  );
  return {
    from: unlessEmpty(renamed(from)),
    to: unlessEmpty(renamed(to)),
    positions: unlessEmpty(placed),
    marks: marks?.flatMap((mark) => {
      const squares = renamed(mark.squares);
      return squares.length === mark.squares.length ? { ...mark, squares } : [];
    }),
  } satisfies Settings;
}
