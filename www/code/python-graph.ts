// The parts of a Python program that hold a graph, and print its answer.

import { type Table, UNSEEN } from "./adjacency.js";
import { enclosed, mainCall } from "./ground.js";
import type { Brief, Routine } from "./routine.js";

function escaped(character: string): string {
  const digits = (character.codePointAt(0) ?? 0).toString(16);
  return digits.length > 4 ? `\\U${digits.padStart(8, "0")}` : `\\u${digits.padStart(4, "0")}`;
}

export const literal = (name: string): string =>
  `"${name.replace(/["\\]/g, "\\$&").replace(UNSEEN, escaped)}"`;

export function tableText({ name, purpose, rows }: Table, { weighs }: Routine): string {
  const [open, close] = weighs ? "{}" : "[]";
  const entry = ([there, weight]: [string, number]) =>
    weighs ? `${literal(there)}: ${weight}` : literal(there);
  const lines = Array.from(rows, ([here, row]) =>
    enclosed(`${literal(here)}: ${open}`, Array.from(row, entry), `${close},`, "    "),
  );
  return [`# ${purpose}`, `${name} = {`, ...lines, "}"].join("\n");
}

export function graphReport({ say }: Brief, routine: Routine): string {
  const call = mainCall(routine);
  if (routine.returns === "table")
    return `table = ${call}
for node in GRAPH:
    print(node, table.get(node, -1))`;
  const last = routine.weighs
    ? `total = sum(GRAPH[a][b] for a, b in zip(route, route[1:]))
print(total if route else -1)  # ${say.lastCost}`
    : `print(len(route) - 1)  # ${say.lastMoves}`;
  return `route = ${call}\nprint("route:", " -> ".join(route))\n${last}`;
}
