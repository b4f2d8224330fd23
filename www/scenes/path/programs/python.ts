import type { Routine } from "../../../code/routine.js";
import type { Words } from "../../../words/en/index.js";
import { block, type PathBrief, type Plan, planOf } from "./plan.js";

type Writer = (plan: Plan, say: Words["code"]) => string;

const names = ({ routine }: Plan): string[] => routine.given.map(({ name }) => name);
const head = (plan: Plan): string => `def ${plan.routine.main}(${names(plan).join(", ")}):`;
const listed = (name: string | undefined): string => (name?.endsWith("s") ? name : `[${name}]`);
const startList = (plan: Plan): string => listed(names(plan)[0]);
const zeros = ({ starts }: Plan): string =>
  starts === "one" ? "{start: 0}" : "dict.fromkeys(starts, 0)";
const ending = ({ targets }: Plan, table = "dist"): string =>
  `return ${targets === "none" ? table : "[]"} @none`;

const discovery = (
  join: string,
  say?: Words["code"],
  moves = "moves",
): string => `for there in ${moves}(here): @try
    if there not in dist: @test
        dist[there] = dist[here] + 1${say ? `  # ${say.marks}` : ""} @dist
        parent[there] = here @parent
        ${join}`;

/** Depth-first search goes down one move in a turn, so only that line has a value. */
const descent = (onward: string): string => `for there in moves(here): @try
    if there not in dist: @test
        dist[there] = dist[here] + 1
        parent[there] = here
${block(2, onward)}`;

function stopIfMarked({ targets }: Plan): string | false {
  const check = "if target in dist:\n    return route_to(target, parent) @found";
  return (
    targets !== "none" && (targets === "one" ? check : `for target in targets:\n${block(1, check)}`)
  );
}

const stopOnTaking = ({ targets }: Plan, result: string): string | false =>
  targets !== "none" &&
  `if here ${targets === "one" ? "== target" : "in targets"}:\n    return ${result} @found`;

const layered = (
  plan: Plan,
  say: Words["code"],
  turn: string,
  more: string | false = false,
): string =>
  `${head(plan)}\n${block(
    1,
    "@[",
    `queue = deque(${startList(plan)}) @begin`,
    `dist = ${zeros(plan)} @begin`,
    "parent = {} @begin",
    more,
    "while queue:",
    // A flood has no target to look for between its layers.
    plan.targets === "none"
      ? block(1, turn)
      : block(1, stopIfMarked(plan), `for _ in range(len(queue)):  # ${say.layer}`, block(1, turn)),
    ending(plan),
    "@]",
  )}`;

const joined = (say: Words["code"]): string => `def joined(seam, a, b):
    """${say.joined}"""
    return route_to(seam, a.parent) + route_to(seam, b.parent)[-2::-1]`;

const twoWaves = (plan: Plan, say: Words["code"], round: string): string => `${joined(say)}


${head(plan)}
    @[
    a = Wave(${startList(plan)}, moves) @begin
    b = Wave(${listed(names(plan)[1])}, ${plan.back}) @begin
    while a.queue and b.queue:
        seam = meeting(a, b)
        if seam:
            return joined(seam, a, b) @found
${block(2, round)}
    return [] @none
    @]`;

function estimate({ reach, targets }: Plan, say: Words["code"]): string {
  if (!reach) return "";
  const [one, both] = reach;
  const gaps =
    targets === "one"
      ? `gap = abs(square[0] - target[0]), abs(square[1] - target[1])
    return max(ceil(max(gap) / ${one}), ceil(sum(gap) / ${both}))`
      : `gaps = [(abs(square[0] - a), abs(square[1] - b)) for a, b in targets]
    return max(ceil(min(map(max, gaps)) / ${one}), ceil(min(map(sum, gaps)) / ${both}))`;
  return `def estimate(square, ${targets === "one" ? "target" : "targets"}):
    """${say.estimate(one, both)}"""
    ${gaps}\n\n\n`;
}

const WRITERS: Record<Plan["kind"], Writer> = {
  queue: (plan, say) =>
    layered(
      plan,
      say,
      `here = queue.popleft() @take\n${discovery("queue.append(there) @add", say)}`,
    ),

  "late-mark": (plan, say) =>
    layered(
      plan,
      say,
      `here = queue.popleft() @take
marked.add(here) @lit @faulty
for there in moves(here): @try
    if there not in dist:
        dist[there] = dist[here] + 1
        parent[there] = here
    if there not in marked: @lit @faulty
        queue.append(there) @add`,
      "marked = set() @begin",
    ),

  stack: (plan) =>
    `${head(plan)}\n${block(
      1,
      "@[",
      `stack = ${plan.starts === "one" ? "[start]" : "list(starts)"} @begin`,
      `dist = ${zeros(plan)} @begin`,
      "parent = {} @begin",
      "while stack:",
      block(
        1,
        stopIfMarked(plan),
        "here = stack.pop() @take @faulty",
        discovery("stack.append(there) @add"),
      ),
      ending(plan),
      "@]",
    )}`,

  "two-way": (plan, say) => `def size(wave):
    return len(wave.queue), wave.depth


${twoWaves(plan, say, `grow(min(a, b, key=size))  # ${say.smaller} @grow`)}`,

  alternate: (plan, say) => `@[
def take_one(wave):
    dist, parent = wave.dist, wave.parent
    here = wave.queue.popleft() @take
${block(1, discovery("wave.queue.append(there) @add", undefined, "wave.moves"))}
    wave.depth += 1
@]


${twoWaves(plan, say, "take_one(b if a.depth > b.depth else a) @lit @faulty")}`,

  recursion(plan, say) {
    const flood = plan.targets === "none";
    const onward = flood
      ? "enter(there) @down"
      : "route = enter(there) @down\nif route:\n    return route";
    const first = flood
      ? "enter(start) @begin"
      : "route = enter(start) @begin\nif route:\n    return route";
    const each = plan.starts === "one" ? first : `for start in starts:\n${block(1, first)}`;
    return `${head(plan)}\n${block(
      1,
      "@[",
      `dist = ${zeros(plan)} @begin`,
      "parent = {} @begin\n",
      "def enter(here): @take",
      block(1, stopOnTaking(plan, "route_to(here, parent)"), descent(onward)),
      `    return${flood ? "" : " []"}  # ${say.backUp} @back\n`,
      plan.starts === "one" && !flood ? "return enter(start) @none" : `${each}\n${ending(plan)}`,
      "@]",
    )}`;
  },

  deep: (plan, say) =>
    `${head(plan)}\n${block(
      1,
      `"""${say.deep}"""`,
      "@[",
      `stack = ${plan.starts === "one" ? "[start]" : "starts[::-1]"} @begin`,
      `dist = ${zeros(plan)} @begin`,
      "parent = {} @begin",
      "while stack:",
      block(
        1,
        "here = stack[-1] @take",
        stopOnTaking(plan, "route_to(here, parent)"),
        descent("stack.append(there) @down\nbreak"),
        `else:\n    stack.pop()  # ${say.backUp} @back`,
      ),
      ending(plan),
      "@]",
    )}`,

  heap(plan, say) {
    const rank = plan.reach ? "cost[square] + left, left" : "cost[square]";
    const first =
      plan.starts === "one" ? "push(start) @begin" : "for start in starts:\n    push(start) @begin";
    return `${estimate(plan, say)}${head(plan)}\n${block(
      1,
      "heap, parent, done = [], {}, set()",
      `turns = count()  # ${say.ties}\n`,
      "@[",
      "def push(square):",
      !!plan.reach && `    left = estimate(square, ${names(plan)[1]})`,
      `    rank = ${rank}`,
      "    entry = rank, next(turns), square",
      "    heappush(heap, entry)\n",
      `cost = ${zeros(plan)} @begin`,
      first,
      "while heap:",
      block(
        1,
        "here = heappop(heap)[-1] @take",
        stopOnTaking(plan, "route_to(here, parent)"),
        `if here in done:
    continue  # ${say.stale}
done.add(here) @lit
for there in moves(here): @try
    total = cost[here] + price(there)
    if total < cost.get(there, inf): @cheaper
        cost[there] = total @costs
        parent[there] = here @parent
        push(there) @add`,
      ),
      ending(plan, "cost"),
      "@]",
    )}`;
  },
};

export function python(brief: PathBrief): Routine {
  const plan = planOf(brief);
  return { ...plan.routine, source: WRITERS[plan.kind](plan, brief.say) };
}
