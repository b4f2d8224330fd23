// What a path's program does, in either language.

import { isContrast, weighsCosts } from "../../../board/searches.js";
import { type Brief, offsetsOf, type Routine } from "../../../code/routine.js";
import type { Problem } from "../../../settings/scenes.js";

export type PathBrief = Brief<Problem<"path">>;

/** Python refuses to recurse 1,000 deep. */
const MOST_RECURSIVE_SQUARES = 900;

export interface Plan {
  kind: "queue" | "stack" | "late-mark" | "two-way" | "alternate" | "recursion" | "deep" | "heap";
  /** How many starts and targets there are, as far as the code cares. */
  starts: "one" | "many";
  targets: "none" | "one" | "many";
  /** For A*: the most that a move covers along one axis, and along both. */
  reach?: [one: number, both: number] | undefined;
  /** The function that the search from the targets moves by. */
  back: string;
  routine: Omit<Routine, "source">;
}

function kindOf({ mistake, layout }: Brief, search: string): Plan["kind"] {
  if (mistake && mistake !== "touch") return mistake;
  if (search === "two-way") return search;
  if (weighsCosts(search)) return "heap";
  if (search !== "depth-first") return "queue";
  return layout.width * layout.height > MOST_RECURSIVE_SQUARES ? "deep" : "recursion";
}

export function planOf(brief: PathBrief): Plan {
  const { say, problem } = brief;
  const { piece, search: asked } = problem;
  const [from, to] = problem.placed;
  // Of the two in a race, the panels follow this one.
  const breadthFirst = to.length && asked !== "one-way" ? "two-way" : "one-way";
  const search = isContrast(asked) ? asked : breadthFirst;
  const kind = kindOf(brief, search);
  const spans = offsetsOf(brief, piece).map((move) => move.map(Math.abs) as [number, number]);
  const guided = search === "a-star" && to.length > 0;
  const directed = search === "two-way" && (piece === "horse" || "moves" in Object(piece));
  const flood = weighsCosts(search)
    ? "dijkstra flood"
    : search === "depth-first"
      ? "depth-first flood"
      : "flood";
  const heapName = guided ? "a_star" : "dijkstra";
  return {
    kind,
    starts: from.length > 1 ? "many" : "one",
    targets: to.length > 1 ? "many" : to.length ? "one" : "none",
    reach: guided
      ? [Math.max(...spans.flat()), Math.max(...spans.map(([a, b]) => a + b))]
      : undefined,
    back: directed ? "moves_back" : "moves",
    routine: {
      purpose: say.purposes[to.length ? search : flood],
      movers: [{ name: "moves", piece, back: directed ? "moves_back" : undefined }],
      main: kind === "heap" ? heapName : search === "depth-first" ? "dfs" : "bfs",
      given: [from, to].flatMap((squares, side) => {
        const many = squares.length > 1;
        const name = (side ? "target" : "start") + (many ? "s" : "");
        const several = side && search !== "two-way" ? "set" : "list";
        return squares.length ? { name, squares, kind: many ? several : "one" } : [];
      }),
      returns: to.length ? (kind === "heap" ? "priced route" : "route") : "table",
    },
  };
}

/** Lines at some depth. Those that do not apply are false. */
export const block = (depth: number, ...lines: (string | false)[]): string =>
  lines
    .flatMap((line) => (line ? line.split("\n") : []))
    .map((line) => line && "    ".repeat(depth) + line)
    .join("\n");
