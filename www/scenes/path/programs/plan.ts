// What a path's program does, in either language.

import { isContrast, weighsCosts } from "../../../board/searches.js";
import { type Naming, namingOf } from "../../../code/naming.js";
import { type Argument, type Brief, offsetsOf, type Routine } from "../../../code/routine.js";
import type { Problem } from "../../../settings/scenes.js";
import type { Square } from "../../../types.js";

export type PathBrief = Brief<Problem<"path" | "graph">>;

/** Python refuses to recurse 1,000 deep. */
const MOST_RECURSIVE_SQUARES = 900;

/** Writes the search's functions in one language. */
export type Writer = (plan: Plan, say: Brief["say"]) => string;

/** A round of a two-way search: the function that it calls, the wave that it picks, and its line's end. */
export type Round = [call: string, wave: string, remarks: string];

export interface Plan {
  kind: "queue" | "stack" | "late-mark" | "two-way" | "alternate" | "recursion" | "deep" | "heap";
  /** How many starts and targets there are, as far as the code cares. */
  starts: "one" | "many";
  targets: "none" | "one" | "many";
  /** For A*: the most that a move covers along one axis, and along both. */
  reach?: [one: number, both: number] | undefined;
  naming: Naming;
  /** Whether each move comes with its weight, as in a graph's table. */
  hasWeights: boolean;
  /** Of equally near targets or seams, a graph's figure takes the first that was queued. */
  tiesByQueue: boolean;
  /** What the search from the targets moves by. */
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

/** Of the two searches in a race, the panels follow this one. */
function searchOf({ problem }: PathBrief) {
  if (isContrast(problem.search)) return problem.search;
  const hasTargets = problem.placed[1].length > 0;
  return hasTargets && problem.search !== "one-way" ? "two-way" : "one-way";
}

function floodPurpose({ say }: Brief, search: string): string {
  if (weighsCosts(search)) return say.purposes["dijkstra flood"];
  return say.purposes[search === "depth-first" ? "depth-first flood" : "flood"];
}

function reachOf(brief: PathBrief): Plan["reach"] {
  const spans = offsetsOf(brief, brief.problem.piece).map(
    ([a, b]) => [Math.abs(a), Math.abs(b)] as const,
  );
  return [Math.max(...spans.flat()), Math.max(...spans.map(([a, b]) => a + b))];
}

/** No argument for no squares. For several, its name is a plural and it is of this `kind`. */
function argumentFor(name: string, squares: Square[], kind: Argument["kind"]): Argument[] {
  if (squares.length > 1) return [{ name: `${name}s`, squares, kind }];
  return squares.length ? [{ name, squares, kind: "one" }] : [];
}

export function planOf(brief: PathBrief): Plan {
  const { piece, placed } = brief.problem;
  const [from, to] = placed;
  const search = searchOf(brief);
  const kind = kindOf(brief, search);
  const isFlood = to.length === 0;
  const isGuided = search === "a-star" && !isFlood;
  const { graph } = brief.layout;
  const naming = namingOf(brief.layout);
  const mayBeAsymmetric = graph
    ? graph.links.some(({ oneWay }) => oneWay)
    : piece === "horse" || "moves" in Object(piece);
  const back = search === "two-way" && mayBeAsymmetric ? naming.back : undefined;
  const heapName = isGuided ? "a_star" : "dijkstra";
  const plainName = search === "depth-first" ? "dfs" : "bfs";
  const route = kind === "heap" ? "priced route" : "route";
  const count = (squares: Square[]) => (squares.length > 1 ? "many" : "one");
  return {
    kind,
    starts: count(from),
    targets: isFlood ? "none" : count(to),
    reach: isGuided ? reachOf(brief) : undefined,
    naming,
    hasWeights: !!graph && kind === "heap",
    tiesByQueue: !!graph,
    back: back ?? naming.moves,
    routine: {
      purpose: isFlood ? floodPurpose(brief, search) : brief.say.purposes[search],
      movers: graph ? [] : [{ name: naming.moves, piece, back }],
      main: kind === "heap" ? heapName : plainName,
      given: [
        ...argumentFor("start", from, "list"),
        ...argumentFor("target", to, search === "two-way" ? "list" : "set"),
      ],
      returns: isFlood ? "table" : route,
      weighs: kind === "heap",
    },
  };
}

export const targetName = ({ targets }: Plan): string => (targets === "one" ? "target" : "targets");

/** Indents lines to some depth. Those that are false are left out. */
export const block = (depth: number, ...lines: (string | false)[]): string =>
  lines
    .flatMap((line) => (line ? line.split("\n") : []))
    .map((line) => line && "    ".repeat(depth) + line)
    .join("\n");
