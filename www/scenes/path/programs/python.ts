import { mainCall } from "../../../code/ground.js";
import type { Routine } from "../../../code/routine.js";
import type { Words } from "../../../words/en/index.js";
import {
  block,
  type PathBrief,
  type Plan,
  planOf,
  type Round,
  targetName,
  type Writer,
} from "./plan.js";

const mainFunction = ({ routine }: Plan, ...body: (string | false)[]): string =>
  `def ${mainCall(routine)}:\n${block(1, ...body)}`;
const startList = ({ starts }: Plan): string => (starts === "one" ? "[start]" : "starts");
const targetList = ({ targets }: Plan): string => (targets === "one" ? "[target]" : "targets");
const eachStart = ({ starts }: Plan, lines: string): string =>
  starts === "one" ? lines : `for start in starts:\n${block(1, lines)}`;
const zeros = ({ starts }: Plan): string =>
  starts === "one" ? "{start: 0}" : "dict.fromkeys(starts, 0)";
const tables = (plan: Plan): string => `dist = ${zeros(plan)} @begin\nparent = {} @begin`;
const ending = ({ targets }: Plan, table = "dist"): string =>
  `return ${targets === "none" ? table : "[]"} @none`;

function eachMove({ naming, hasWeights }: Plan, moves = naming.moves): string {
  const onward = moves + naming.atHere.python;
  return hasWeights
    ? `for there, weight in ${onward}.items(): @try`
    : `for there in ${onward}: @try`;
}

const discovery = (loop: string, enqueue: string, say?: Words["code"]): string => `${loop}
    if there not in dist: @test
        dist[there] = dist[here] + 1${say ? `  # ${say.marks}` : ""} @dist
        parent[there] = here @parent
        ${enqueue}`;

/** Depth-first search goes down one move in a turn, so only that line has a value. */
const descent = (plan: Plan, onward: string): string => `${eachMove(plan)}
    if there not in dist: @test
        dist[there] = dist[here] + 1
        parent[there] = here
${block(2, onward)}`;

function stopIfMarked({ targets, tiesByQueue }: Plan, holder = "queue"): string | false {
  const check = "if target in dist:\n    return route_to(target, parent) @found";
  if (targets === "none") return false;
  if (targets === "many" && tiesByQueue)
    return `for node in ${holder}:
    if node in targets:
        return route_to(node, parent) @found`;
  return targets === "one" ? check : `for target in targets:\n${block(1, check)}`;
}

function stopOnTaking({ targets }: Plan): string | false {
  if (targets === "none") return false;
  const test = targets === "one" ? "here == target" : "here in targets";
  return `if ${test}:\n    return route_to(here, parent) @found`;
}

const layered = (
  plan: Plan,
  say: Words["code"],
  turn: string,
  setUp: string | false = false,
): string =>
  mainFunction(
    plan,
    "@[",
    `queue = deque(${startList(plan)}) @begin`,
    tables(plan),
    setUp,
    "while queue:",
    // A flood has no target to look for between its layers.
    plan.targets === "none"
      ? block(1, turn)
      : block(1, stopIfMarked(plan), `for _ in range(len(queue)):  # ${say.layer}`, block(1, turn)),
    ending(plan),
    "@]",
  );

const joined = (say: Words["code"]): string => `def joined(seam, a, b):
    """${say.joined}"""
    return route_to(seam, a.parent) + route_to(seam, b.parent)[-2::-1]`;

function rounds({ tiesByQueue }: Plan, [call, wave, remarks]: Round): string {
  if (tiesByQueue)
    return `last = a @begin
while a.queue and b.queue:
    for seam in last.queue:
        if seam in a.dist and seam in b.dist:
            return joined(seam, a, b) @found
    last = ${wave}${remarks}
    ${call}(last) @lit`;
  return `while a.queue and b.queue:
    seam = meeting(a, b)
    if seam:
        return joined(seam, a, b) @found
    ${call}(${wave})${remarks}`;
}

const twoWaves = (plan: Plan, say: Words["code"], round: Round): string => `${joined(say)}


def ${mainCall(plan.routine)}:
    @[
    a = Wave(${startList(plan)}, ${plan.naming.moves}) @begin
    b = Wave(${targetList(plan)}, ${plan.back}) @begin
${block(1, rounds(plan, round))}
    return [] @none
    @]`;

function estimate(plan: Plan, say: Words["code"]): string {
  const { reach, targets } = plan;
  if (!reach) return "";
  const [one, both] = reach;
  const gaps =
    targets === "one"
      ? `gap = abs(square[0] - target[0]), abs(square[1] - target[1])
    return max(ceil(max(gap) / ${one}), ceil(sum(gap) / ${both}))`
      : `gaps = [(abs(square[0] - a), abs(square[1] - b)) for a, b in targets]
    return max(ceil(min(map(max, gaps)) / ${one}), ceil(min(map(sum, gaps)) / ${both}))`;
  return `def estimate(square, ${targetName(plan)}):
    """${say.estimate(one, both)}"""
    ${gaps}\n\n\n`;
}

const WRITERS: Record<Plan["kind"], Writer> = {
  queue: (plan, say) =>
    layered(
      plan,
      say,
      `here = queue.popleft() @take\n${discovery(eachMove(plan), "queue.append(there) @add", say)}`,
    ),

  "late-mark": (plan, say) =>
    layered(
      plan,
      say,
      `here = queue.popleft() @take
marked.add(here) @lit @faulty
${eachMove(plan)}
    if there not in dist:
        dist[there] = dist[here] + 1
        parent[there] = here
    if there not in marked: @lit @faulty
        queue.append(there) @add`,
      "marked = set() @begin",
    ),

  stack: (plan) =>
    mainFunction(
      plan,
      "@[",
      `stack = ${plan.starts === "one" ? "[start]" : "list(starts)"} @begin`,
      tables(plan),
      "while stack:",
      block(
        1,
        stopIfMarked(plan, "stack"),
        "here = stack.pop() @take @faulty",
        discovery(eachMove(plan), "stack.append(there) @add"),
      ),
      ending(plan),
      "@]",
    ),

  "two-way": (plan, say) => `def size(wave):
    return len(wave.queue), wave.depth


${twoWaves(plan, say, ["grow", "min(a, b, key=size)", `  # ${say.smaller} @grow`])}`,

  alternate: (plan, say) => `@[
def take_one(wave):
    dist, parent = wave.dist, wave.parent
    here = wave.queue.popleft() @take
${block(1, discovery(eachMove(plan, `wave.${plan.naming.member}`), "wave.queue.append(there) @add"))}
    wave.depth += 1
@]


${twoWaves(plan, say, ["take_one", "b if a.depth > b.depth else a", " @lit @faulty"])}`,

  recursion(plan, say) {
    const flood = plan.targets === "none";
    const call = (square: string, role: string) =>
      flood
        ? `enter(${square}) @${role}`
        : `route = enter(${square}) @${role}\nif route:\n    return route`;
    const run = `${eachStart(plan, call("start", "begin"))}\n${ending(plan)}`;
    return mainFunction(
      plan,
      "@[",
      `${tables(plan)}\n`,
      "def enter(here): @take",
      block(1, stopOnTaking(plan), descent(plan, call("there", "down"))),
      `    return${flood ? "" : " []"}  # ${say.backUp} @back\n`,
      plan.starts === "one" && !flood ? "return enter(start) @none" : run,
      "@]",
    );
  },

  deep: (plan, say) =>
    mainFunction(
      plan,
      `"""${say.deep}"""`,
      "@[",
      `stack = ${plan.starts === "one" ? "[start]" : "starts[::-1]"} @begin`,
      tables(plan),
      "while stack:",
      block(
        1,
        "here = stack[-1] @take",
        stopOnTaking(plan),
        descent(plan, "stack.append(there) @down\nbreak"),
        `else:\n    stack.pop()  # ${say.backUp} @back`,
      ),
      ending(plan),
      "@]",
    ),

  heap(plan, say) {
    const { place } = plan.naming;
    const rank = plan.reach ? "cost[square] + left, left" : `cost[${place}]`;
    const main = mainFunction(
      plan,
      "heap, parent, done = [], {}, set()",
      `turns = count()  # ${say.ties}\n`,
      "@[",
      `def push(${place}):`,
      !!plan.reach && `    left = estimate(square, ${targetName(plan)})`,
      `    rank = ${rank}`,
      `    entry = rank, next(turns), ${place}`,
      "    heappush(heap, entry)\n",
      `cost = ${zeros(plan)} @begin`,
      eachStart(plan, "push(start) @begin"),
      "while heap:",
      block(
        1,
        "here = heappop(heap)[-1] @take",
        stopOnTaking(plan),
        `if here in done:
    continue  # ${say.stale}
done.add(here) @lit
${eachMove(plan)}
    total = cost[here] + ${plan.hasWeights ? "weight" : "price(there)"}
    if total < cost.get(there, inf): @cheaper
        cost[there] = total @costs
        parent[there] = here @parent
        push(there) @add`,
      ),
      ending(plan, "cost"),
      "@]",
    );
    return estimate(plan, say) + main;
  },
};

export function python(brief: PathBrief): Routine {
  const plan = planOf(brief);
  return { ...plan.routine, source: WRITERS[plan.kind](plan, brief.say) };
}
