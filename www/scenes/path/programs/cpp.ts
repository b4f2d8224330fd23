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

const typeOf = ({ naming }: Plan): string => naming.type;

function parameters(plan: Plan): string[] {
  const type = typeOf(plan);
  const types = { one: type, list: `const deque<${type}>&`, set: `const set<${type}>&` };
  return plan.routine.given.map(({ kind, name }) => `${types[kind]} ${name}`);
}

const startList = ({ starts }: Plan): string => (starts === "one" ? "{start}" : "starts");
const targetList = ({ targets }: Plan): string => (targets === "one" ? "{target}" : "targets");

function mainFunction(plan: Plan, ...body: (string | false)[]): string {
  const type = plan.targets === "none" ? `map<${typeOf(plan)}, int>` : `vector<${typeOf(plan)}>`;
  return braced(`${type} ${plan.routine.main}(${parameters(plan).join(", ")}) {`, ...body);
}

const eachStart = (plan: Plan, line: string): string =>
  plan.starts === "one"
    ? `${line} @begin`
    : `for (${typeOf(plan)} start : starts)\n    ${line} @begin`;

const tables = (plan: Plan): string => `map<${typeOf(plan)}, int> dist;
map<${typeOf(plan)}, ${typeOf(plan)}> parent;
${eachStart(plan, "dist[start] = 0;")}`;

const ending = ({ targets }: Plan, table = "dist"): string =>
  `return ${targets === "none" ? table : "{}"}; @none`;
const braced = (head: string, ...body: (string | false)[]): string =>
  `${head}\n${block(1, ...body)}\n}`;

function eachMove({ naming, hasWeights }: Plan, moves = naming.moves): string {
  const move = hasWeights ? "auto [there, weight]\n        " : `${naming.type} there `;
  return `for (${move}: ${moves}${naming.atHere.cpp}) { @try`;
}

const discovery = (loop: string, enqueue: string, say?: Words["code"]): string =>
  braced(
    loop,
    braced(
      "if (!dist.count(there)) { @test",
      `dist[there] = dist[here] + 1;${say ? `  // ${say.marks}` : ""} @dist`,
      "parent[there] = here; @parent",
      enqueue,
    ),
  );

/** Depth-first search goes down one move in a turn, so only that line has a value. */
const descent = (plan: Plan, onward: string): string =>
  braced(
    eachMove(plan),
    braced(
      "if (!dist.count(there)) { @test",
      "dist[there] = dist[here] + 1;",
      "parent[there] = here;",
      onward,
    ),
  );

function stopIfMarked(plan: Plan, holder = "queue"): string | false {
  const { targets } = plan;
  const check = "if (dist.count(target))\n    return route_to(target, parent); @found";
  if (targets === "none") return false;
  if (targets === "many" && plan.tiesByQueue)
    return `for (Node node : ${holder})
    if (targets.count(node))
        return route_to(node, parent); @found`;
  return targets === "one" ? check : `for (${typeOf(plan)} target : targets)\n${block(1, check)}`;
}

function stopOnTaking({ targets }: Plan): string | false {
  if (targets === "none") return false;
  const test = targets === "one" ? "here == target" : "targets.count(here)";
  return `if (${test})\n    return route_to(here, parent); @found`;
}

const takeOldest = (plan: Plan): string =>
  `${typeOf(plan)} here = queue.front(); @take\nqueue.pop_front(); @lit`;

const layered = (
  plan: Plan,
  say: Words["code"],
  turn: string,
  setUp: string | false = false,
): string =>
  mainFunction(
    plan,
    "@[",
    `deque<${typeOf(plan)}> queue = ${startList(plan)}; @begin`,
    setUp,
    tables(plan),
    braced(
      "while (!queue.empty()) {",
      stopIfMarked(plan),
      // A flood has no target to look for between its layers.
      plan.targets === "none"
        ? turn
        : braced(`for (int n = queue.size(); n; n--) {  // ${say.layer}`, turn),
    ),
    ending(plan),
    "@]",
  );

function rounds({ tiesByQueue }: Plan, [call, wave, remarks]: Round): string {
  const loop = "while (a.queue.size() && b.queue.size()) {";
  if (tiesByQueue)
    return `Wave<Node>* last = &a; @begin
${loop}
    for (Node seam : last->queue)
        if (a.dist.count(seam) &&
                b.dist.count(seam))
            return joined(seam, a, b); @found
    last = &(${wave});${remarks}
    ${call}(*last); @lit
}`;
  return `${loop}
    if (auto seam = meeting(a, b))
        return joined(*seam, a, b); @found
    ${call}(${wave});${remarks}
}`;
}

const twoWaves = (plan: Plan, say: Words["code"], round: Round): string => `// ${say.joined}
vector<${typeOf(plan)}> joined(${typeOf(plan)} seam, Wave<${typeOf(plan)}>& a, Wave<${typeOf(plan)}>& b) {
    vector<${typeOf(plan)}> route = route_to(seam, a.parent), rest = route_to(seam, b.parent);
    route.insert(route.end(), rest.rbegin() + 1, rest.rend());
    return route;
}

${mainFunction(
  plan,
  "@[",
  `Wave<${typeOf(plan)}> a(${startList(plan)}, ${plan.naming.moves}); @begin`,
  `Wave<${typeOf(plan)}> b(${targetList(plan)}, ${plan.back}); @begin`,
  rounds(plan, round),
  "return {}; @none",
  "@]",
)}`;

function estimate(plan: Plan, say: Words["code"]): string {
  if (!plan.reach) return "";
  const [one, both] = plan.reach;
  const gap = "int a = abs(square.first - target.first), b = abs(square.second - target.second);";
  const toOne = `${gap}\nint longer = max(a, b), sum = a + b;`;
  const toNearest = `int longer = HEIGHT + WIDTH, sum = HEIGHT + WIDTH;
for (Square target : targets) {
    ${gap}
    longer = min(longer, max(a, b));
    sum = min(sum, a + b);
}`;
  const moves = (gap: string, reach: number) =>
    reach > 1 ? `(${gap} + ${reach - 1}) / ${reach}` : gap;
  return `// ${say.estimate(one, both)}
int estimate(Square square, ${parameters(plan)[1]}) {
${block(1, plan.targets === "one" ? toOne : toNearest)}
    return max(${moves("longer", one)}, ${moves("sum", both)});
}\n\n`;
}

const WRITERS: Record<Plan["kind"], Writer> = {
  queue: (plan, say) =>
    layered(
      plan,
      say,
      `${takeOldest(plan)}\n${discovery(eachMove(plan), "queue.push_back(there); @add", say)}`,
    ),

  "late-mark": (plan, say) =>
    layered(
      plan,
      say,
      `${takeOldest(plan)}
marked.insert(here); @lit @faulty
${braced(
  eachMove(plan),
  braced("if (!dist.count(there)) {", "dist[there] = dist[here] + 1;", "parent[there] = here;"),
  "if (!marked.count(there)) @lit @faulty\n    queue.push_back(there); @add",
)}`,
      `set<${typeOf(plan)}> marked;`,
    ),

  stack: (plan) =>
    mainFunction(
      plan,
      "@[",
      `deque<${typeOf(plan)}> stack = ${startList(plan)}; @begin`,
      tables(plan),
      braced(
        "while (!stack.empty()) {",
        stopIfMarked(plan, "stack"),
        `${typeOf(plan)} here = stack.back(); @take @faulty\nstack.pop_back(); @lit @faulty`,
        discovery(eachMove(plan), "stack.push_back(there); @add"),
      ),
      ending(plan),
      "@]",
    ),

  "two-way": (
    plan,
    say,
  ) => `pair<int, int> length(const Wave<${typeOf(plan)}>& wave) { return {wave.queue.size(), wave.depth}; }

${twoWaves(plan, say, ["grow", "length(b) < length(a) ? b : a", `  // ${say.smaller} @grow`])}`,

  alternate: (plan, say) => `@[
${braced(
  `void take_one(Wave<${typeOf(plan)}>& wave) {`,
  `auto& [queue, dist, parent,\n    ${plan.naming.member}, depth] = wave;`,
  takeOldest(plan),
  discovery(eachMove(plan, plan.naming.member), "queue.push_back(there); @add"),
  "depth++;",
)}
@]

${twoWaves(plan, say, ["take_one", "a.depth > b.depth ? b : a", " @lit @faulty"])}`,

  recursion(plan, say) {
    const flood = plan.targets === "none";
    const goal = parameters(plan)[1];
    const call = (square: string, role: string) =>
      flood
        ? `enter(${square}); @${role}`
        : `auto route = enter(${square}, ${targetName(plan)}); @${role}\nif (!route.empty()) return route;`;
    const first = call("start", "begin");
    const enter = braced(
      flood
        ? `void enter(${typeOf(plan)} here) { @take`
        : `vector<${typeOf(plan)}> enter(${typeOf(plan)} here, @take\n        ${goal}) {`,
      stopOnTaking(plan),
      descent(plan, call("there", "down")),
      `return${flood ? "" : " {}"};  // ${say.backUp} @back`,
    );
    return `map<${typeOf(plan)}, int> dist;
map<${typeOf(plan)}, ${typeOf(plan)}> parent;

@[
${enter}
@]

${mainFunction(
  plan,
  "@[",
  eachStart(plan, "dist[start] = 0;"),
  plan.starts === "one" ? first : braced(`for (${typeOf(plan)} start : starts) {`, first),
  ending(plan),
  "@]",
)}`;
  },

  deep: (plan, say) => `// ${say.deep}
${mainFunction(
  plan,
  "@[",
  `deque<${typeOf(plan)}> stack = ${startList(plan)}; @begin`,
  tables(plan),
  braced(
    "while (!stack.empty()) {",
    `${typeOf(plan)} here = stack.front(); @take`,
    stopOnTaking(plan),
    descent(plan, "stack.push_front(there); @down\nbreak;"),
    `if (stack.front() == here)\n    stack.pop_front();  // ${say.backUp} @back`,
  ),
  ending(plan),
  "@]",
)}`,

  heap: (plan, say) =>
    `${estimate(plan, say)}${mainFunction(
      plan,
      `using Entry = tuple<${plan.reach ? "int, " : ""}int, int, ${typeOf(plan)}>;
priority_queue<Entry, vector<Entry>, greater<>> heap;
map<${typeOf(plan)}, int> cost;
map<${typeOf(plan)}, ${typeOf(plan)}> parent;
set<${typeOf(plan)}> done;
int turns = 0;  // ${say.ties}
@[
auto push = [&](${typeOf(plan)} ${plan.naming.place}) {`,
      plan.reach
        ? `    int left = estimate(square, ${targetName(plan)});
    int rank = cost[square] + left;
    heap.push({rank, left, turns++, square});`
        : `    heap.push({cost[${plan.naming.place}], turns++, ${plan.naming.place}});`,
      "};",
      plan.starts === "one"
        ? "cost[start] = 0; @begin\npush(start); @begin"
        : braced(
            `for (${typeOf(plan)} start : starts) {`,
            "cost[start] = 0; @begin",
            "push(start); @begin",
          ),
      braced(
        "while (!heap.empty()) {",
        `${typeOf(plan)} here = get<${typeOf(plan)}>(heap.top()); @take\nheap.pop(); @lit`,
        stopOnTaking(plan),
        `if (!done.insert(here).second) continue;  // ${say.stale}`,
        braced(
          eachMove(plan),
          `int total = cost[here] + ${plan.hasWeights ? "weight" : "price(there)"};`,
          braced(
            "if (!cost.count(there) ||\n        total < cost[there]) { @cheaper",
            "cost[there] = total; @costs",
            "parent[there] = here; @parent",
            "push(there); @add",
          ),
        ),
      ),
      ending(plan, "cost"),
      "@]",
    )}`,
};

export function cpp(brief: PathBrief): Routine {
  const plan = planOf(brief);
  return { ...plan.routine, source: WRITERS[plan.kind](plan, brief.say) };
}
