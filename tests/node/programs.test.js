// A figure's programs, run by a real Python and built by a real C++ compiler.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { ensureCpp, ensurePython } from "../../build/compilers.js";
import { depthFirst, leastCosts, muddyProblem } from "../support/contrasts.js";
import { QUICK } from "../support/data.js";
import { seededGraph } from "../support/graph-problems.js";
import { mount, source } from "../support/headless.js";
import { nearest } from "../support/oracle.js";
import { ownProblem } from "../support/own-problems.js";

const execute = promisify(execFile);
const folder = mkdtempSync(join(tmpdir(), "knightwave-programs-"));
after(() => rmSync(folder, { recursive: true }));

let files = 0;
function saved(text, extension) {
  const file = join(folder, `program${files++}.${extension}`);
  writeFileSync(file, text);
  return file;
}

const python = ensurePython();
const compiler = ensureCpp();
const output = async (...command) => (await execute(...command, { maxBuffer: 2 ** 26 })).stdout;
const RUNNERS = {
  python: python && ((text) => output(python, [saved(text, "py")])),
  cpp:
    compiler &&
    (async (text) => {
      const file = saved(text, "cpp");
      await execute(compiler, [
        "-std=c++17",
        "-Wall",
        "-Wextra",
        "-Werror",
        file,
        "-o",
        `${file}.exe`,
      ]);
      return output(`${file}.exe`, []);
    }),
};

const AXES = ["chess", "row-col", "x-y-1", "screen", "row-col-1", "x-y"];
const SEARCHES = ["one-way", "two-way", "compare", "depth-first", "dijkstra", "a-star"];

/** A seeded path by one search. `ends` says whether there is one of each, many, or no target. */
function pathCase(search, ends, seed) {
  const whole = muddyProblem(seed);
  const kept =
    ends === "many"
      ? whole.ends
      : [
          whole.ends[0].slice(0, seed % 2 || ends === "one" ? 1 : 3),
          whole.ends[1].slice(0, ends === "one" ? 1 : 0),
        ];
  const own = { ...whole, ends: kept };
  const weighs = search === "dijkstra" || search === "a-star";
  const { entered, route } = depthFirst(own, kept[1]);
  const table =
    search === "depth-first"
      ? new Map(entered.map(({ square, calls }) => [square, calls.length - 1]))
      : leastCosts(weighs ? own : { ...own, price: () => 1 });
  const { width, height, squares } = own.grid;
  const rows = Array.from({ length: height }, (_, row) =>
    squares.slice((height - 1 - row) * width, (height - row) * width),
  );
  return {
    attributes: { ...own.attributes, from: kept[0].join(";"), to: kept[1].join(";"), search },
    table: ends === "none" && rows.map((row) => row.map((square) => table.get(square) ?? -1)),
    last: search === "depth-first" ? route.length - 1 : (nearest(table, kept[1]) ?? -1),
  };
}

function escapeCase(seed) {
  const { attributes, moves = -1 } = ownProblem("escape", seed);
  return { attributes, last: moves };
}

/** These must print what the figure answers, which other tests check against brute force. */
const FIXED = [
  "",
  "board=4x3&king=a2&knight=a3&walls=b1-b3",
  "board=4x3&king=d1&knight=a1&walls=c1-c2&deadline=1",
  "board=3&king=a1&knight=b2",
  "board=5&king=a1&knight=c2&walls=a2 b1 b2",
  "scene=escape",
  "scene=escape&board=7&from=d4&fire=a1&fire-piece=knight&piece=king&to=g7",
  "scene=escape&board=3&from=a1&fire=a1",
  "scene=path&board=9&from=a1&to=i9&search=a-star&piece=1,3&lang=zh",
  "scene=path&board=300&from=0,0&to=299,0&search=depth-first&piece=0,1",
  "scene=path&board=30&from=0,0&to=29,0&search=depth-first&moves=0,1;0,-1;1,0",
  "scene=path&board=40&from=0,0;5,5&search=depth-first&walls=scatter:10:4",
  "scene=path&board=8&from=a1&to=h8&search=two-way&versus=dijkstra",
].map((query) => ({ attributes: Object.fromEntries(new URLSearchParams(query)) }));

function casesFor(repeats) {
  const seeds = Array.from({ length: repeats }, (_, seed) => seed);
  const paths = SEARCHES.flatMap((search, first) =>
    ["one", "many", "none"].flatMap((ends, second) =>
      seeds.map((seed) => pathCase(search, ends, 1 + first + 7 * second + 19 * seed)),
    ),
  );
  const escapes = [1, 2, 3].flatMap((first) => seeds.map((seed) => escapeCase(first + 3 * seed)));
  return [...paths, ...escapes, ...FIXED].filter((_, index) => !QUICK || index % 9 === 0);
}

/** Names that would end a string, or pass for a trigraph, a tag, a comment or a header's type. */
const ODD_NAMES = [
  'say "hi"',
  "back\\",
  "what??/",
  "x @take",
  "@[",
  '# // """',
  "setw ceil(",
  "北京 😀",
  "a\u200b1\u{e0041}",
];

/** The names in a row. */
function oddCase() {
  const codes = ODD_NAMES.map((name) => `"${name.replace(/["\\]/g, "\\$&")}"`);
  const edges = codes.slice(1).map((code, node) => `${codes[node]}>${code}=2`);
  return { edges: edges.join(";"), from: codes[0], to: codes.at(-1), search: "dijkstra" };
}

const GRAPH_USES = [
  { search: "one-way" },
  { search: "two-way" },
  { search: "depth-first" },
  { search: "dijkstra" },
  { search: "one-way", to: "" },
  { search: "dijkstra", to: "", lang: "zh" },
  { search: "depth-first", to: "" },
  { mistake: "stack" },
  { mistake: "alternate" },
  { mistake: "late-mark" },
];

/** Each use on some seeded graphs. */
const graphCases = (repeats) =>
  GRAPH_USES.flatMap((use, index) =>
    Array.from({ length: QUICK ? 1 : repeats }, (_, repeat) => {
      const graph = seededGraph(index + 10 * repeat + 20, true);
      return { graph, attributes: { ...graph.attributes, ...use } };
    }),
  );

/** With a mistake, it is the mistaken program, which only the panel shows. */
function programWith(figure, dialect, mistake) {
  const { setup, player } = figure.controller;
  const brief = { ...source.briefOf(setup, player.status.words), mistake };
  return source.programOf(source.NARRATORS[setup.problem.scene].code, dialect, brief);
}

const numbersIn = (text) => (text.match(/-?\d+/g) ?? []).map(Number);

/** Each takes a second to compile, so two go at once. */
async function inPairs(items, check) {
  const waiting = items.entries();
  const work = async () => {
    for (const [index, item] of waiting) await check(item, index);
  };
  await Promise.all([work(), work()]);
}

for (const [dialect, run] of Object.entries(RUNNERS)) {
  // CI installs both, so there their absence is a failure.
  const skip = !run && !process.env.CI && `there is nothing here to run ${dialect}`;

  test(`${dialect}: every scene and search prints its answer, on any axes`, { skip }, async () => {
    await inPairs(
      casesFor(dialect === "cpp" ? 1 : 6),
      async ({ attributes, table, last }, index) => {
        const figure = await mount(attributes);
        await figure.edit({ axes: AXES[index % AXES.length] });

        const text = figure.program(dialect);
        assert.doesNotMatch(text, /@|undefined|\n\n\n\n/);
        const lines = (await run(text)).trimEnd().split(/\r?\n/);

        if (table || figure.outcome.status === "flooded") {
          const printed = lines.map(numbersIn);
          if (table) assert.deepEqual(printed, table, text);
          // Depth-first search reaches the same squares, at depths that are not their distances.
          const compared = (number) =>
            attributes.search === "depth-first" ? Math.sign(number) : number;
          const flood = numbersIn(await figure.writeAnswer("distances"));
          assert.deepEqual(printed.flat().map(compared), flood.map(compared), text);
          return;
        }
        assert.equal(lines.at(-1), String(last ?? figure.outcome.moves ?? -1), text);
        const { route } = figure.story.result ?? {};
        if (!route || attributes.versus) return;
        // The program breaks ties as the figure does.
        const squares = Array.from({ length: route.length }, (_, move) =>
          source.pairOfSquare(route.at(move), figure.frame.board),
        );
        assert.deepEqual(numbersIn(lines[0]), squares.flat(), text);
      },
    );
  });

  test(`${dialect}: the mistaken code in the panel answers what the mistake does`, {
    skip,
  }, async () => {
    const claims = [
      ["touch", 3],
      ["alternate", 4],
      ["stack", 9],
      ["late-mark", 8],
    ];
    await inPairs(claims.slice(QUICK ? 3 : 0), async ([mistake, claimed]) => {
      const text = programWith(await mount({ mistake }), dialect, mistake);
      assert.equal(numbersIn(await run(text)).at(-1), claimed);
    });
  });

  test(`${dialect}: a graph's program gives the figure's answer`, { skip }, async () => {
    await inPairs(graphCases(dialect === "cpp" ? 1 : 12), async ({ graph, attributes }) => {
      const { search, mistake, to } = attributes;
      const figure = await mount(attributes);
      const text = programWith(figure, dialect, mistake);
      assert.doesNotMatch(text, /square|grid|MOVES =|price|@|undefined|格|\n\n\n\n/i);
      const lines = (await run(text)).trimEnd().split(/\r?\n/);

      if (!to) {
        const depths = depthFirst(graph, []).entered.map(({ square, calls }) => [
          square,
          calls.length - 1,
        ]);
        const tables = { "depth-first": new Map(depths), dijkstra: leastCosts(graph) };
        const table = tables[search] ?? graph.waves[0];
        const expected = graph.grid.open.map((node) => `${node} ${table.get(node) ?? -1}`);
        assert.deepEqual(lines, expected, text);
        return;
      }
      const route = figure.marks("route")[0]?.route ?? [];
      const names = Array.from({ length: route.length }, (_, move) =>
        graph.name(route.at(move)[0]),
      );
      const last = search === "dijkstra" ? (figure.outcome.cost ?? -1) : names.length - 1;
      assert.deepEqual(lines, [`route: ${names.join(" -> ")}`, String(last)], text);
    });
  });

  test(`${dialect}: any name is only a string`, { skip }, async () => {
    const text = (await mount(oddCase())).program(dialect);
    assert.doesNotMatch(text, /iomanip|import ceil/);
    const [route] = (await run(text)).split(/\r?\n/);
    assert.equal(route, `route: ${ODD_NAMES.join(" -> ")}`);
  });
}

test("the panel's lines are the program's, and narrow enough to be read", async () => {
  for (const { attributes } of [...casesFor(1), ...graphCases(1)])
    for (const code of Object.keys(RUNNERS)) {
      const figure = await mount({ ...attributes, code, panels: "code", parents: "" });
      const program = programWith(figure, code, attributes.mistake);
      const { lines } = figure.frame.panels[0];
      assert.ok(lines.length > 8);
      for (const { depth, text } of lines) {
        assert.ok(/^([A-Z]+ = |[({]-?\d|})/.test(text) || program.includes(text), text);
        assert.ok(Number.isInteger(depth) && 1.7 * depth + text.length < 48, text);
      }
    }
});

test("the infinite board and an unknown language are refused", async () => {
  const write = async (query, dialect) => (await mount(query)).program(dialect);
  await assert.rejects(write("scene=infinite", "python"), /no program/);
  await assert.rejects(write("", "java"), /"python" or "cpp"/);
});
