import type { Routine } from "../../../code/routine.js";
import type { Words } from "../../../words/en/index.js";
import { block, type PathBrief, type Plan, planOf, targetName, type Writer } from "./plan.js";

const TYPES = { one: "Square", list: "const deque<Square>&", set: "const set<Square>&" };

const parameters = ({ routine }: Plan): string[] =>
  routine.given.map(({ kind, name }) => `${TYPES[kind]} ${name}`);
const startList = ({ starts }: Plan): string => (starts === "one" ? "{start}" : "starts");
const targetList = ({ targets }: Plan): string => (targets === "one" ? "{target}" : "targets");

function mainFunction(plan: Plan, ...body: (string | false)[]): string {
  const type = plan.targets === "none" ? "map<Square, int>" : "vector<Square>";
  return braced(`${type} ${plan.routine.main}(${parameters(plan).join(", ")}) {`, ...body);
}

const eachStart = ({ starts }: Plan, line: string): string =>
  starts === "one" ? `${line} @begin` : `for (Square start : starts)\n    ${line} @begin`;

const tables = (plan: Plan): string => `map<Square, int> dist;
map<Square, Square> parent;
${eachStart(plan, "dist[start] = 0;")}`;

const ending = ({ targets }: Plan, table = "dist"): string =>
  `return ${targets === "none" ? table : "{}"}; @none`;
const braced = (head: string, ...body: (string | false)[]): string =>
  `${head}\n${block(1, ...body)}\n}`;
const eachMove = (...body: string[]): string =>
  braced("for (Square there : moves(here)) { @try", ...body);

const discovery = (enqueue: string, say?: Words["code"]): string =>
  eachMove(
    braced(
      "if (!dist.count(there)) { @test",
      `dist[there] = dist[here] + 1;${say ? `  // ${say.marks}` : ""} @dist`,
      "parent[there] = here; @parent",
      enqueue,
    ),
  );

/** Depth-first search goes down one move in a turn, so only that line has a value. */
const descent = (onward: string): string =>
  eachMove(
    braced(
      "if (!dist.count(there)) { @test",
      "dist[there] = dist[here] + 1;",
      "parent[there] = here;",
      onward,
    ),
  );

function stopIfMarked({ targets }: Plan): string | false {
  const check = "if (dist.count(target))\n    return route_to(target, parent); @found";
  if (targets === "none") return false;
  return targets === "one" ? check : `for (Square target : targets)\n${block(1, check)}`;
}

function stopOnTaking({ targets }: Plan): string | false {
  if (targets === "none") return false;
  const test = targets === "one" ? "here == target" : "targets.count(here)";
  return `if (${test})\n    return route_to(here, parent); @found`;
}

const TAKE_OLDEST = "Square here = queue.front(); @take\nqueue.pop_front(); @lit";

const layered = (
  plan: Plan,
  say: Words["code"],
  turn: string,
  setUp: string | false = false,
): string =>
  mainFunction(
    plan,
    "@[",
    `deque<Square> queue = ${startList(plan)}; @begin`,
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

const twoWaves = (plan: Plan, say: Words["code"], round: string): string => `// ${say.joined}
vector<Square> joined(Square seam, Wave<Square>& a, Wave<Square>& b) {
    vector<Square> route = route_to(seam, a.parent), rest = route_to(seam, b.parent);
    route.insert(route.end(), rest.rbegin() + 1, rest.rend());
    return route;
}

${mainFunction(
  plan,
  "@[",
  `Wave<Square> a(${startList(plan)}, moves); @begin`,
  `Wave<Square> b(${targetList(plan)}, ${plan.back}); @begin`,
  braced(
    "while (a.queue.size() && b.queue.size()) {",
    "if (auto seam = meeting(a, b))\n    return joined(*seam, a, b); @found",
    round,
  ),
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
    layered(plan, say, `${TAKE_OLDEST}\n${discovery("queue.push_back(there); @add", say)}`),

  "late-mark": (plan, say) =>
    layered(
      plan,
      say,
      `${TAKE_OLDEST}
marked.insert(here); @lit @faulty
${eachMove(
  braced("if (!dist.count(there)) {", "dist[there] = dist[here] + 1;", "parent[there] = here;"),
  "if (!marked.count(there)) @lit @faulty\n    queue.push_back(there); @add",
)}`,
      "set<Square> marked;",
    ),

  stack: (plan) =>
    mainFunction(
      plan,
      "@[",
      `deque<Square> stack = ${startList(plan)}; @begin`,
      tables(plan),
      braced(
        "while (!stack.empty()) {",
        stopIfMarked(plan),
        "Square here = stack.back(); @take @faulty\nstack.pop_back(); @lit @faulty",
        discovery("stack.push_back(there); @add"),
      ),
      ending(plan),
      "@]",
    ),

  "two-way": (
    plan,
    say,
  ) => `pair<int, int> length(const Wave<Square>& wave) { return {wave.queue.size(), wave.depth}; }

${twoWaves(plan, say, `grow(length(b) < length(a) ? b : a);  // ${say.smaller} @grow`)}`,

  alternate: (plan, say) => `@[
${braced(
  "void take_one(Wave<Square>& wave) {",
  "auto& [queue, dist, parent,\n    moves, depth] = wave;",
  TAKE_OLDEST,
  discovery("queue.push_back(there); @add"),
  "depth++;",
)}
@]

${twoWaves(plan, say, "take_one(a.depth > b.depth ? b : a); @lit @faulty")}`,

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
        ? "void enter(Square here) { @take"
        : `vector<Square> enter(Square here, @take\n        ${goal}) {`,
      stopOnTaking(plan),
      descent(call("there", "down")),
      `return${flood ? "" : " {}"};  // ${say.backUp} @back`,
    );
    return `map<Square, int> dist;
map<Square, Square> parent;

@[
${enter}
@]

${mainFunction(
  plan,
  "@[",
  eachStart(plan, "dist[start] = 0;"),
  plan.starts === "one" ? first : braced("for (Square start : starts) {", first),
  ending(plan),
  "@]",
)}`;
  },

  deep: (plan, say) => `// ${say.deep}
${mainFunction(
  plan,
  "@[",
  `deque<Square> stack = ${startList(plan)}; @begin`,
  tables(plan),
  braced(
    "while (!stack.empty()) {",
    "Square here = stack.front(); @take",
    stopOnTaking(plan),
    descent("stack.push_front(there); @down\nbreak;"),
    `if (stack.front() == here)\n    stack.pop_front();  // ${say.backUp} @back`,
  ),
  ending(plan),
  "@]",
)}`,

  heap: (plan, say) =>
    `${estimate(plan, say)}${mainFunction(
      plan,
      `using Entry = tuple<${plan.reach ? "int, " : ""}int, int, Square>;
priority_queue<Entry, vector<Entry>, greater<>> heap;
map<Square, int> cost;
map<Square, Square> parent;
set<Square> done;
int turns = 0;  // ${say.ties}
@[
auto push = [&](Square square) {`,
      plan.reach
        ? `    int left = estimate(square, ${targetName(plan)});
    int rank = cost[square] + left;
    heap.push({rank, left, turns++, square});`
        : "    heap.push({cost[square], turns++, square});",
      "};",
      plan.starts === "one"
        ? "cost[start] = 0; @begin\npush(start); @begin"
        : braced("for (Square start : starts) {", "cost[start] = 0; @begin", "push(start); @begin"),
      braced(
        "while (!heap.empty()) {",
        "Square here = get<Square>(heap.top()); @take\nheap.pop(); @lit",
        stopOnTaking(plan),
        `if (!done.insert(here).second) continue;  // ${say.stale}`,
        eachMove(
          "int total = cost[here] + price(there);",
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
