// A caller's graph, checked and numbered. Names stay on this side, since a million are slow to pass.

import { MAX_EDGES, MAX_WEIGHT } from "../generated/limits.js";
import type { GraphProblem } from "../types.js";

const KEYS = ["scene", "edges", "nodes", "directed", "from", "to", "search", "notes"];
const SEARCHES = ["one-way", "two-way", "depth-first", "dijkstra"];

function described(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "string") return `"${value.slice(0, 100)}"`;
  return value && typeof value === "object" ? "an object" : String(value);
}

/** In the wasm's words. */
export function refuse(field: string, expected: string, value: unknown): never {
  const found = described(value);
  const cause = { code: "wrongType", field, found };
  throw new Error(`${field} must be ${expected}, not ${found}`, { cause });
}

export interface Numbered {
  nodes: string[];
  /** Four numbers for each edge, as a `Network` takes them. */
  links: Uint32Array;
  weighted: boolean;
  from: Uint32Array;
  to: Uint32Array;
  search: string;
}

function checkKeys(problem: GraphProblem): void {
  const { edges, nodes = [], directed = false, search = "one-way" } = problem;
  const key = Object.keys(problem).find((each) => !KEYS.includes(each));
  const known = KEYS.join(", ");
  if (key) {
    const cause = { code: "unknownKey", key, scene: problem.scene, known };
    throw new Error(`unknown key "${key}": the keys of graph are ${known}`, { cause });
  }
  if (!Array.isArray(edges) || edges.length > MAX_EDGES)
    refuse("edges", `a list of at most ${MAX_EDGES} edges`, edges);
  if (!Array.isArray(nodes)) refuse("nodes", "a list of names", nodes);
  if (typeof directed !== "boolean") refuse("directed", "true or false", directed);
  if (!SEARCHES.includes(search)) refuse("search", `one of ${SEARCHES.join(", ")}`, search);
}

export function numbered(problem: GraphProblem): Numbered {
  checkKeys(problem);
  const { edges, directed, search = "one-way" } = problem;
  const nodes: string[] = [];
  /** A number and its digits name the same node, so it may be here under both. */
  const places = new Map<unknown, number>();

  function added(name: unknown, field: string): number {
    if (typeof name !== "string" && !Number.isFinite(name))
      refuse(field, "a string or a number", name);
    const text = String(name);
    const place = (text === name ? undefined : places.get(text)) ?? nodes.push(text) - 1;
    places.set(text, place);
    if (text !== name) places.set(name, place);
    return place;
  }
  for (const [index, name] of (problem.nodes ?? []).entries())
    if (!places.has(name)) added(name, `nodes[${index}]`);

  const links = new Uint32Array(4 * edges.length);
  let weighted = false;
  for (let index = 0; index < edges.length; index++) {
    const edge = edges[index];
    if (!Array.isArray(edge) || edge.length < 2 || edge.length > 3)
      refuse(`edges[${index}]`, "two names and perhaps a weight", edge);
    const weight = (edge[2] === undefined ? 1 : edge[2]) as number;
    if (!Number.isInteger(weight) || weight < 0 || weight > MAX_WEIGHT)
      refuse(`the weight of edges[${index}]`, `a whole number from 0 to ${MAX_WEIGHT}`, weight);
    weighted ||= edge[2] !== undefined;
    links[4 * index] = places.get(edge[0]) ?? added(edge[0], `edges[${index}][0]`);
    links[4 * index + 1] = places.get(edge[1]) ?? added(edge[1], `edges[${index}][1]`);
    links[4 * index + 2] = weight;
    links[4 * index + 3] = directed ? 1 : 0;
  }

  function named(field: "from" | "to"): Uint32Array {
    const names = [problem[field]].flat();
    if (!names.length) refuse(field, "at least one node", names);
    const placeOf = (name: unknown) => places.get(typeof name === "number" ? String(name) : name);
    return Uint32Array.from(
      names,
      (name) => placeOf(name) ?? refuse(field, "a node of the graph", name),
    );
  }
  const from = named("from");
  const to = problem.to === undefined ? new Uint32Array() : named("to");
  return { nodes, links, weighted, from, to, search };
}
