// What every Python program shares.

import { countsFrom, fromTop } from "../board/axes.js";
import { namesOf, tablesOf } from "./adjacency.js";
import {
  bounds,
  directions,
  enclosed,
  gridEntry,
  gridText,
  type MoveFunction,
  mainCall,
  moveFunctions,
  namesComment,
  pairsOf,
} from "./ground.js";
import { graphReport, literal, tableText } from "./python-graph.js";
import { type Argument, type Brief, coordinates, type Dialect, type Routine } from "./routine.js";

const IMPORTS: [module: string, names: string[]][] = [
  ["collections", ["deque"]],
  ["heapq", ["heappop", "heappush"]],
  ["itertools", ["count"]],
  ["math", ["ceil", "inf"]],
];

const BRACKETS = { one: ["", ""], list: ["[", "]"], set: ["{", "}"] } as const;

function groundFunction(brief: Brief): string {
  const [a, b] = coordinates(brief);
  const within = ([name, limit]: string[]) =>
    countsFrom(brief.layout.axes) ? `1 <= ${name} <= ${limit}` : `0 <= ${name} < ${limit}`;
  return `def ground(${a}, ${b}):
    """${brief.say.ground}"""
    if ${bounds(brief).map(within).join(" and ")}:
        return ${gridEntry(brief)}
    return "#"`;
}

function moveFunction(brief: Brief, { name, purpose, list, there, leg }: MoveFunction): string {
  const [a, b, da, db] = coordinates(brief);
  const legTest = `
        if ground(${leg}) == "#":
            continue  # ${brief.say.leg}`;
  return `def ${name}(here):
    """${purpose}"""
    ${a}, ${b} = here
    for ${da}, ${db} in ${list}:${leg ? legTest : ""}
        if ground(${there}) != "#":
            yield ${there}`;
}

function boardParts(brief: Brief, routine: Routine, moveLists: string[]): string[] {
  const close = "]\nHEIGHT, WIDTH = len(GRID), len(GRID[0])";
  const grid = gridText(brief, python, "GRID = [", close);
  const moves = moveFunctions(brief, routine, (name) => `int(${name} / 2)`);
  return [
    [grid, "", `# ${brief.say.order}`, ...moveLists].join("\n"),
    groundFunction(brief),
    ...moves.map((parts) => moveFunction(brief, parts)),
  ];
}

function declared(brief: Brief, given: Argument): string {
  const { name, kind } = given;
  const { graph } = brief.layout;
  const places = graph ? namesOf(graph, given).map(literal) : pairsOf(brief, python, given);
  const [open, close] = BRACKETS[kind];
  return enclosed(`${name} = ${open}`, places, close) + namesComment(brief, python, given);
}

function report(brief: Brief, routine: Routine): string {
  const { say, layout } = brief;
  const [a, b] = coordinates(brief);
  const { returns } = routine;
  const call = mainCall(routine);
  if (returns === "count") return `print(${call})`;
  if (returns === "table") {
    const [across, down] = directions(brief);
    const range = (limit: string) =>
      countsFrom(layout.axes) ? `range(1, ${limit} + 1)` : `range(${limit})`;
    const rows = fromTop(layout.axes) ? range("HEIGHT") : `reversed(${range("HEIGHT")})`;
    return `table = ${call}
for ${down} in ${rows}:
    print(*(f"{table.get((${a}, ${b}), -1):2}" for ${across} in ${range("WIDTH")}))`;
  }
  const last =
    returns === "route"
      ? `print(len(route) - 1)  # ${say.lastMoves}`
      : `print(sum(map(price, route[1:])) if route else -1)  # ${say.lastCost}`;
  return `route = ${call}\nprint("route:", *route)\n${last}`;
}

export const python: Dialect = {
  comment: "#",
  pair: ([first, second]) => `(${first}, ${second})`,
  moveList: { type: "", open: "[", close: "]" },
  helpers: ({ say, mudCost }, { place, member, atHere }) => [
    [
      "price(",
      `def price(square):
    """${say.price}"""
    return ${mudCost ? `${mudCost} if ground(*square) == "~" else 1` : `1  # ${say.noMud}`}`,
    ],
    [
      "route_to(",
      `@[
def route_to(${place}, parent):
    """${say.routeTo}"""
    route = [${place}]
    while route[-1] in parent: @recover
        route.append(parent[route[-1]]) @recovered
    return route[::-1] @whole
@]`,
    ],
    [
      "Wave(",
      `class Wave:
    """${say.wave}"""

    def __init__(self, starts, ${member}):
        self.queue = deque(starts)
        self.dist = dict.fromkeys(starts, 0)
        self.parent = {}
        self.${member} = ${member}
        self.depth = 0`,
    ],
    [
      "grow(",
      `@[
def grow(wave):
    """${say.grow}"""
    wave.depth += 1
    for _ in range(len(wave.queue)):
        here = wave.queue.popleft() @take
        for there in wave.${member}${atHere.python}: @try
            if there not in wave.dist: @test
                wave.dist[there] = wave.depth @dist
                wave.parent[there] = here @parent
                wave.queue.append(there) @add
@]`,
    ],
    [
      "meeting(",
      `def meeting(a, b):
    """${say.meeting}"""
    for wave, other in (a, b), (b, a):
        for here in wave.queue:
            if here in other.dist:
                return here
    return None`,
    ],
  ],
  assemble(brief, routine, moveLists, functions) {
    const { graph } = brief.layout;
    const ground = graph
      ? tablesOf(brief, graph, routine).map((table) => tableText(table, routine))
      : boardParts(brief, routine, moveLists);
    const given = routine.given.map((each) => declared(brief, each));
    const printing = (graph ? graphReport : report)(brief, routine);
    const body = [...ground, ...functions, [...given, printing].join("\n")];
    const imports = IMPORTS.flatMap(([module, names]) => {
      const used = names.filter((name) => new RegExp(`\\b${name}[()]`).test(functions.join()));
      return used.length ? `from ${module} import ${used.join(", ")}` : [];
    });
    const head = [`"""${routine.purpose}"""`, imports.join("\n")].filter(Boolean);
    return `${[...head, body.join("\n\n\n")].join("\n\n")}\n`;
  },
};
