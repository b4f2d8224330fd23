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
  const places = new Map<unknown, number>();
  /** A list is quicker than a map, and most numbered nodes count from 0 or 1. A place is 1 too high. */
  const byNumber = new Uint32Array(2 * edges.length + 2);

  function added(name: unknown, field: () => string): number {
    if (typeof name !== "string" && !Number.isFinite(name))
      refuse(field(), "a string or a number", name);
    // A number and its digits name the same node.
    const text = String(name);
    let place = text === name ? undefined : places.get(text);
    if (place === undefined) {
      place = nodes.push(text) - 1;
      places.set(text, place);
    }
    if (typeof name === "number") byNumber[name] = place + 1;
    return place;
  }

  function known(name: unknown): number | undefined {
    if (typeof name !== "number") return places.get(name);
    const place = byNumber[name];
    return place ? place - 1 : undefined;
  }

  for (const [index, name] of (problem.nodes ?? []).entries())
    if (known(name) === undefined) added(name, () => `nodes[${index}]`);

  const links = new Uint32Array(4 * edges.length);
  let weighted = false;
  let index = 0;
  const nameField = () => `a name in edges[${index}]`;
  for (; index < edges.length; index++) {
    const edge = edges[index];
    if (!Array.isArray(edge) || edge.length < 2 || edge.length > 3)
      refuse(`edges[${index}]`, "two names and perhaps a weight", edge);
    const weight = (edge[2] === undefined ? 1 : edge[2]) as number;
    if (!Number.isInteger(weight) || weight < 0 || weight > MAX_WEIGHT)
      refuse(`the weight of edges[${index}]`, `a whole number from 0 to ${MAX_WEIGHT}`, weight);
    weighted ||= edge[2] !== undefined;
    links[4 * index] = known(edge[0]) ?? added(edge[0], nameField);
    links[4 * index + 1] = known(edge[1]) ?? added(edge[1], nameField);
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
