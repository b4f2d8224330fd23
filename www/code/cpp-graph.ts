// The parts of a C++ program that hold a graph, and print its answer.

import { type Table, UNSEEN } from "./adjacency.js";
import { enclosed, mainCall } from "./ground.js";
import type { Brief, Routine } from "./routine.js";

/** In octal, since a hexadecimal escape would swallow the digits after it. */
function escaped(character: string): string {
  const bytes = new TextEncoder().encode(character);
  return Array.from(bytes, (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}

export function literal(name: string): string {
  // Two question marks may begin a trigraph.
  const text = name.replace(/["\\]|(?<=\?)\?/g, "\\$&").replace(UNSEEN, escaped);
  return `"${text}"`;
}

export const graphTypes = ({ weighs }: Routine): string => `using Node = string;
using Graph = map<Node, vector<${weighs ? "pair<Node, int>" : "Node"}>>;`;

export function tableText({ name, purpose, rows }: Table, { weighs }: Routine): string {
  const entry = ([there, weight]: [string, number]) =>
    weighs ? `{${literal(there)}, ${weight}}` : literal(there);
  const lines = Array.from(rows, ([here, row]) =>
    enclosed(`{${literal(here)}, {`, Array.from(row, entry), "}},", "    "),
  );
  return [`// ${purpose}`, `const Graph ${name} = {`, ...lines, "};"].join("\n");
}

export function graphReport({ say }: Brief, routine: Routine): string {
  const call = mainCall(routine);
  if (routine.returns === "table")
    return `    map<Node, int> table = ${call};
    for (auto& [node, neighbours] : GRAPH)
        cout << node << " " << (table.count(node) ? table[node] : -1) << "\\n";`;
  const last = routine.weighs
    ? `int total = route.empty() ? -1 : 0;
    for (size_t move = 1; move < route.size(); move++)
        for (auto [there, weight] : GRAPH.at(route[move - 1]))
            if (there == route[move]) total += weight;
    cout << "\\n" << total << "\\n";  // ${say.lastCost}`
    : `cout << "\\n" << int(route.size()) - 1 << "\\n";  // ${say.lastMoves}`;
  return `    vector<Node> route = ${call};
    cout << "route: ";
    for (size_t move = 0; move < route.size(); move++) cout << (move ? " -> " : "") << route[move];
    ${last}`;
}
