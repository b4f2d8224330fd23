// What every C++ program shares.

import { countsFrom, fromTop, rowFirst } from "../board/axes.js";
import { enclosed, gridNote, lookup, named, pairsOf } from "./ground.js";
import {
  type Argument,
  type Brief,
  coordinates,
  type Dialect,
  type Mover,
  type Routine,
} from "./routine.js";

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

const TYPES = { one: "Square", list: "deque<Square>", set: "set<Square>" };

function groundFunction(brief: Brief): string {
  const [a, b] = coordinates(brief);
  const { bounds, entry } = lookup(brief);
  const beyond = ([name, limit]: string[]) =>
    countsFrom(brief.layout.axes)
      ? `${name} < 1 || ${name} > ${limit}`
      : `${name} < 0 || ${name} >= ${limit}`;
  return `// ${brief.say.ground}
char ground(int ${a}, int ${b}) {
    if (${bounds.map(beyond).join(" || ")}) return '#';
    return ${entry};
}`;
}

function moveFunctions(brief: Brief, { name, piece, back }: Mover): string[] {
  const { say } = brief;
  const [a, b, da, db] = coordinates(brief);
  const write = (own: string, backward: boolean) => {
    // A horse's jumps are symmetric, and only its leg is not.
    const sign = backward && piece !== "horse" ? "-" : "+";
    const there = `${a} ${sign} ${da}, ${b} ${sign} ${db}`;
    const leg = (at: string, by: string) => `${at} + ${backward ? `${by} - ` : ""}${by} / 2`;
    const hobbled = `
        if (ground(${leg(a, da)}, ${leg(b, db)}) == '#') continue;  // ${say.leg}`;
    return `// ${backward ? say.movesBack : say.moves}
vector<Square> ${own}(Square here) {
    auto [${a}, ${b}] = here;
    vector<Square> found;
    for (auto [${da}, ${db}] : ${name.toUpperCase()}) {${piece === "horse" ? hobbled : ""}
        if (ground(${there}) != '#') found.push_back({${there}});
    }
    return found;
}`;
  };
  return [write(name, false), ...(back ? [write(back, true)] : [])];
}

function declared(brief: Brief, given: Argument): string {
  const { name, kind } = given;
  const pairs = pairsOf(brief, cpp, given);
  const [open, close] = kind === "one" ? ["", ";"] : ["{", "};"];
  return (
    enclosed(`${TYPES[kind]} ${name} = ${open}`, pairs, close, "    ") + named(brief, cpp, given)
  );
}

function report(brief: Brief, { main, given, returns }: Routine): string {
  const { say, layout } = brief;
  const [a, b] = coordinates(brief);
  const call = `${main}(${given.map(({ name }) => name).join(", ")})`;
  if (returns === "count") return `    cout << ${call} << "\\n";`;
  if (returns === "table") {
    const [across, down] = rowFirst(layout.axes) ? [b, a] : [a, b];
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
  moveList: (name) => [`const vector<Square> ${name} = {`, "};"],
  helpers: ({ say, mudCost }) => [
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
vector<Square> route_to(Square square, map<Square, Square>& parent) {
    @[
    vector<Square> route = {square};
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
    function<vector<Place>(Place)> moves;
    int depth = 0;

    Wave(deque<Place> starts, function<vector<Place>(Place)> moves) : queue(starts), moves(moves) {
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
        for (Place there : wave.moves(here)) { @try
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
    const { say } = brief;
    const given = routine.given.map((each) => declared(brief, each));
    const code = [
      groundFunction(brief),
      ...routine.movers.flatMap((mover) => moveFunctions(brief, mover)),
      ...functions,
      ["int main() {", ...given, report(brief, routine), "}"].join("\n"),
    ].join("\n\n");
    const top = `// ${say.maps}\nusing Square = pair<int, int>;`;
    const grid = [
      "const vector<string> GRID = {",
      "};\nconst int HEIGHT = GRID.size(), WIDTH = GRID[0].size();",
    ];
    const headers = HEADERS.filter(([, use]) => use.test(top + grid + code));
    return [
      `// ${routine.purpose}\n// ${say.compile}`,
      `${headers.map(([name]) => `#include <${name}>\n`).join("")}using namespace std;`,
      top,
      [
        ...gridNote(brief).map((line) => `// ${line}`),
        grid[0],
        ...brief.rows().map((row) => `    "${row}",`),
        grid[1],
      ].join("\n"),
      [`// ${say.order}`, ...moveLists].join("\n"),
      `${code}\n`,
    ].join("\n\n");
  },
};
