// A graph of a million edges, from its list to its distances: `solve` against a plain BFS over a Map.

import { init, solve } from "knightwave";
import { dice } from "./dice.js";
import { race } from "./race.js";

const EDGES = 1_000_000;

/**
 * @template Name
 * @param {[Name, Name][]} edges
 * @param {Name} start
 */
function plainSearch(edges, start) {
  /** @type {Map<Name, Name[]>} */
  const neighbours = new Map();
  /** @type {(from: Name, to: Name) => unknown} */
  const join = (from, to) => neighbours.get(from)?.push(to) ?? neighbours.set(from, [to]);
  for (const [from, to] of edges) {
    join(from, to);
    join(to, from);
  }
  const distances = new Map([[start, 0]]);
  const queue = [start];
  for (const here of queue) {
    const distance = (distances.get(here) ?? 0) + 1;
    for (const there of neighbours.get(here) ?? []) {
      if (distances.has(there)) continue;
      distances.set(there, distance);
      queue.push(there);
    }
  }
  return distances;
}

/**
 * @param {"strings" | "numbers"} names
 * @param {number} nodes
 * @param {number} rounds
 */
export async function graph(names, nodes, rounds) {
  await init();
  const roll = dice(1);
  const all = Array.from({ length: nodes }, (_, node) => (names === "strings" ? `n${node}` : node));
  const any = () => all[Math.floor(roll() * nodes)];
  /** @type {[string | number, string | number][]} */
  const edges = Array.from({ length: EDGES }, () => [any(), any()]);
  const [[from]] = edges;

  function solved() {
    const search = solve({ scene: "graph", edges, from });
    const distances = search.distances("from");
    search.free();
    return { distances, names: search.nodes };
  }

  const expected = new Map(
    [...plainSearch(edges, from)].map(([name, moves]) => [`${name}`, moves]),
  );
  const found = solved();
  if (found.names.some((name, node) => found.distances[node] !== (expected.get(name) ?? -1)))
    throw new Error("the contenders disagree");
  return race({ solve: solved, plain: () => plainSearch(edges, from) }, rounds);
}
