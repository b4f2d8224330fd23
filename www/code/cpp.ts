// What every C++ program shares.

import { countsFrom, fromTop, type Layout } from "../board/axes.js";
import { QUOTED } from "../board/graph.js";
import { namesOf, tablesOf } from "./adjacency.js";
import { graphReport, graphTypes, literal, tableText } from "./cpp-graph.js";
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
import { namingOf } from "./naming.js";
import { type Argument, type Brief, coordinates, type Dialect, type Routine } from "./routine.js";

const HEADERS: [name: string, use: RegExp][] = [
  ["algorithm", /\b(reverse|min|max)\(/],
  ["cstdlib", /\babs\(/],
  ["deque", /deque</],
  ["functional", /function<|greater</],
  ["iomanip", /setw/],
  ["iostream", /cout/],
  ["map", /map</],
  ["optional", /optional</],
  ["queue", /priority_queue</],
  ["set", /set</],
  ["string", /string/],
  ["tuple", /tuple</],
  ["utility", /pair</],
  ["vector", /vector</],
];

/** A string's text, which may be a user's and says nothing of the headers needed. */
const STRINGS = new RegExp(QUOTED, "g");

function groundFunction(brief: Brief): string {
  const [a, b] = coordinates(brief);
  const beyond = ([name, limit]: string[]) =>
    countsFrom(brief.layout.axes)
      ? `${name} < 1 || ${name} > ${limit}`
      : `${name} < 0 || ${name} >= ${limit}`;
  return `// ${brief.say.ground}
char ground(int ${a}, int ${b}) {
    if (${bounds(brief).map(beyond).join(" || ")}) return '#';
    return ${gridEntry(brief)};
}`;
}

function moveFunction(brief: Brief, { name, purpose, list, there, leg }: MoveFunction): string {
  const [a, b, da, db] = coordinates(brief);
  const legTest = `
        if (ground(${leg}) == '#') continue;  // ${brief.say.leg}`;
  return `// ${purpose}
vector<Square> ${name}(Square here) {
    auto [${a}, ${b}] = here;
    vector<Square> found;
    for (auto [${da}, ${db}] : ${list}) {${leg ? legTest : ""}
        if (ground(${there}) != '#') found.push_back({${there}});
    }
    return found;
}`;
}

function boardParts(brief: Brief, routine: Routine, moveLists: string[]): string[] {
  const { say } = brief;
  const open = "const vector<string> GRID = {";
  const close = "};\nconst int HEIGHT = GRID.size(), WIDTH = GRID[0].size();";
  const moves = moveFunctions(brief, routine, (name) => `${name} / 2`);
  return [
    `// ${say.maps}\nusing Square = pair<int, int>;`,
    gridText(brief, cpp, open, close),
    [`// ${say.order}`, ...moveLists].join("\n"),
    groundFunction(brief),
    ...moves.map((parts) => moveFunction(brief, parts)),
  ];
}

const movesType = ({ graph }: Layout): string =>
  graph ? "const Graph&" : "function<vector<Place>(Place)>";

function declared(brief: Brief, given: Argument): string {
  const { name, kind } = given;
  const { graph } = brief.layout;
  const { type } = namingOf(brief.layout);
  const types = { one: type, list: `deque<${type}>`, set: `set<${type}>` };
  const places = graph ? namesOf(graph, given).map(literal) : pairsOf(brief, cpp, given);
  const [open, close] = kind === "one" ? ["", ";"] : ["{", "};"];
  const declaration = enclosed(`${types[kind]} ${name} = ${open}`, places, close, "    ");
  return declaration + namesComment(brief, cpp, given);
}

function report(brief: Brief, routine: Routine): string {
  const { say, layout } = brief;
  const [a, b] = coordinates(brief);
  const { returns } = routine;
  const call = mainCall(routine);
  if (returns === "count") return `    cout << ${call} << "\\n";`;
  if (returns === "table") {
    const [across, down] = directions(brief);
    const first = countsFrom(layout.axes);
    const rising = (name: string, limit: string) =>
      `int ${name} = ${first}; ${name} ${first ? "<=" : "<"} ${limit}; ${name}++`;
    const falling = `int ${down} = HEIGHT${first ? "" : " - 1"}; ${down} >= ${first}; ${down}--`;
    return `    map<Square, int> table = ${call};
    for (${fromTop(layout.axes) ? rising(down, "HEIGHT") : falling}) {
        for (${rising(across, "WIDTH")}) {
            if (${across} > ${first}) cout << " ";
            cout << setw(2) << (table.count({${a}, ${b}}) ? table[{${a}, ${b}}] : -1);
        }
        cout << "\\n";
    }`;
  }
  const last =
    returns === "route"
      ? `cout << "\\n" << int(route.size()) - 1 << "\\n";  // ${say.lastMoves}`
      : `int total = route.empty() ? -1 : 0;
    for (size_t move = 1; move < route.size(); move++) total += price(route[move]);
    cout << "\\n" << total << "\\n";  // ${say.lastCost}`;
  return `    vector<Square> route = ${call};
    cout << "route:";
    for (auto [${a}, ${b}] : route) cout << " (" << ${a} << ", " << ${b} << ")";
    ${last}`;
}

export const cpp: Dialect = {
  comment: "//",
  pair: ([first, second]) => `{${first}, ${second}}`,
  moveList: { type: "const vector<Square> ", open: "{", close: "};" },
  helpers: ({ say, mudCost, layout }, { place, type, member, atHere }) => [
    [
      "price(",
      mudCost
        ? `// ${say.price}
int price(Square square) { return ground(square.first, square.second) == '~' ? ${mudCost} : 1; }`
        : `// ${say.price}
int price(Square) { return 1; }  // ${say.noMud}`,
    ],
    [
      "route_to(",
      `// ${say.routeTo}
vector<${type}> route_to(${type} ${place}, map<${type}, ${type}>& parent) {
    @[
    vector<${type}> route = {${place}};
    while (parent.count(route.back())) @recover
        route.push_back(parent[route.back()]); @recovered
    reverse(route.begin(), route.end()); @whole
    @]
    return route;
}`,
    ],
    [
      "Wave<",
      `// ${say.wave}
template <class Place>
struct Wave {
    deque<Place> queue;
    map<Place, int> dist;
    map<Place, Place> parent;
    ${movesType(layout)} ${member};
    int depth = 0;

    Wave(deque<Place> starts, ${movesType(layout)} ${member}) : queue(starts), ${member}(${member}) {
        for (Place start : starts) dist[start] = 0;
    }
};`,
    ],
    [
      "grow(",
      `// ${say.grow}
template <class Place>
@[
void grow(Wave<Place>& wave) {
    wave.depth++;
    for (int n = wave.queue.size(); n; n--) {
        Place here = wave.queue.front(); @take
        wave.queue.pop_front(); @lit
        for (Place there : wave.${member}${atHere.cpp}) { @try
            if (!wave.dist.count(there)) { @test
                wave.dist[there] = wave.depth; @dist
                wave.parent[there] = here; @parent
                wave.queue.push_back(there); @add
            }
        }
    }
}
@]`,
    ],
    [
      "meeting(",
      `// ${say.meeting}
template <class Place>
optional<Place> meeting(const Wave<Place>& a, const Wave<Place>& b) {
    for (Place here : a.queue)
        if (b.dist.count(here)) return here;
    for (Place here : b.queue)
        if (a.dist.count(here)) return here;
    return nullopt;
}`,
    ],
  ],
  assemble(brief, routine, moveLists, functions) {
    const { graph } = brief.layout;
    const ground = graph
      ? [
          graphTypes(routine),
          ...tablesOf(brief, graph, routine).map((table) => tableText(table, routine)),
        ]
      : boardParts(brief, routine, moveLists);
    const given = routine.given.map((each) => declared(brief, each));
    const printing = (graph ? graphReport : report)(brief, routine);
    const main = ["int main() {", ...given, printing, "}"].join("\n");
    const code = [...ground, ...functions, main].join("\n\n");
    const bare = code.replace(STRINGS, "");
    const headers = HEADERS.filter(([, use]) => use.test(bare));
    return [
      `// ${routine.purpose}\n// ${brief.say.compile}`,
      `${headers.map(([name]) => `#include <${name}>\n`).join("")}using namespace std;`,
      `${code}\n`,
    ].join("\n\n");
  },
};
