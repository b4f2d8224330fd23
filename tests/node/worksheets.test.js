import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";
import { squareOf } from "../support/oracle.js";
import { importSource } from "../support/source.js";
import { parse } from "../support/xml.js";

const { worksheetsOf, svgOf, PAGE_WORDS } = await importSource(
  "site/worksheet/set.js",
  "site/worksheet/pages.js",
  "site/words.js",
);

const setOf = (query, count, seed = 1, language = "en", even = true) =>
  worksheetsOf(
    Object.fromEntries(new URLSearchParams(query)),
    { count, seed, even },
    PAGE_WORDS[language],
  );
const textsOf = (pages, plan) =>
  [...svgOf(pages, "", plan).matchAll(/>([^<>]+)</g)].map(([, text]) => text);
const count = (board, sign) => board.join("").split(sign).length - 1;

const PROBLEMS = [
  "board=8&king=a1&knight=h8&walls=d4-e5&deadline=1",
  "scene=path&board=8&from=a1&to=h8&walls=d1-d5 f4-f8 b7",
  "scene=path&board=9x7&axes=row-col&from=0,0&to=6,8&piece=0,1&walls=maze:3",
  "scene=path&board=7x6&from=a2;a3&to=g2&piece=0,1&mud=c1-e3&search=a-star",
  "scene=path&board=6&from=a1&to=f6&moves=1,0;0,1;-1,-1&search=depth-first&walls=c3",
  "scene=path&board=5&from=a1&to=e5&piece=0,1&walls=a2 b1",
  "scene=path&board=5&from=c3",
  "scene=escape&board=9&from=e5&fire=b2;h8&to=a9&walls=d3-f3",
];

test("forty variants all differ, can be solved, and keep the problem's size, moves and counts", async () => {
  for (const query of PROBLEMS) {
    const original = await mount(query);
    const { variants, key, plan } = await setOf(query, 40);
    const boards = new Set();
    const answers = [];
    for (const variant of variants) {
      // A wall under a piece, or two pieces on a square, would be refused here.
      const { board, outcome, state } = await mount(variant);
      boards.add(`${board}`);
      assert.ok(
        outcome.status === "flooded" ? !state.to : outcome.status === "found" && outcome.moves > 0,
        query,
      );
      assert.deepEqual(
        [state.board, state.axes, state.piece, state.moves],
        ["board", "axes", "piece", "moves"].map((name) => original.state[name]),
      );
      for (const sign of `KNSTF~${state.to || state.king ? "#" : ""}`)
        assert.equal(count(board, sign), count(original.board, sign), `${sign} in ${query}`);
      if (outcome.moves) answers.push(outcome.cost ?? outcome.moves);
    }
    assert.equal(boards.size, 40, query);
    assert.deepEqual(
      textsOf(key, plan)
        .flatMap((text) => /^Variant \d+ · \w+: (\d+)$/.exec(text)?.slice(1) ?? [])
        .map(Number),
      answers,
    );
    for (const answer of answers)
      assert.ok(
        answers.filter((each) => each === answer).length < 32,
        `${answer} is too good a guess in ${query}`,
      );
  }
});

test("the mud of every variant makes its cheapest route dearer", async () => {
  for (const variant of (await setOf(PROBLEMS[3], 20)).variants) {
    const muddy = await mount(variant);
    const dry = await mount({ ...variant, search: "one-way" });
    assert.ok(muddy.outcome.cost > dry.outcome.moves);
  }
});

test("a race through mud keeps its mud, whichever side has the heap", async () => {
  const board = "scene=path&board=7x6&from=a2&to=g2&piece=0,1&mud=c1-e3";
  for (const race of ["search=one-way&versus=dijkstra", "search=a-star&versus=one-way"]) {
    const { variants, plan } = await setOf(`${board}&${race}`, 3);
    assert.match(plan.task, /its least cost/);
    assert.ok(variants.every(({ mud, search }) => mud && search === "dijkstra"));
  }
});

test("a link's set never changes, and a longer one begins the same", async () => {
  const saved = (count, seed) => setOf(PROBLEMS[1], count, seed, "en", false);
  const { variants } = await saved(3, 7);
  assert.deepEqual(
    variants.map(({ from, to, walls }) => `${from} ${to} ${walls}`),
    ["a3 h3 bits:MKAEAQUAQADxY", "c1 f2 bits:AKAKJAogADA-r", "b4 b3 bits:Q0CAJICEAAIoF"],
  );
  assert.deepEqual((await saved(9, 7)).variants.slice(0, 3), variants);
  assert.notDeepEqual((await saved(3, 8)).variants, variants);
});

test("the answers of a set are close, and its key shows every number and a legend", async () => {
  const query = "scene=escape&board=7x6&from=d3&fire=b2&walls=c1-c3";
  const { variants, key, plan } = await setOf(query, 30);
  const moves = [];
  for (const variant of variants) moves.push((await mount(variant)).outcome.moves);
  assert.deepEqual([variants.length, Math.min(...moves), Math.max(...moves)], [30, 2, 4]);
  const texts = textsOf(key, plan);
  assert.ok(texts.includes("Runner, then fire"));
  assert.equal(texts.filter((text) => text === "0").length, 60);
  assert.match((await setOf(PROBLEMS[4], 1)).plan.route, /the route that the search finds/);
});

test("a sheet is well-formed SVG that states its moves, and gives nothing away", async () => {
  const { sheets, plan, variants } = await setOf(PROBLEMS[4], 2);
  parse(svgOf(sheets, "", plan));
  assert.match(
    plan.task,
    /^Search depth first\..* in this order: \(1,\s0\) \(0,\s1\) \(−1,\s−1\)\.$/,
  );
  assert.ok(variants.every(({ from }) => squareOf(from).every((at) => at < 6)));
  // The only numbers are those of the ranks.
  assert.equal(
    textsOf(sheets, plan)
      .filter((text) => /^\d+$/.test(text))
      .join(""),
    "123456123456",
  );
  assert.match(
    (await setOf(PROBLEMS[7], 1, 1, "zh")).plan.task,
    /^每一步火先蔓延.*棋子：四邻接。$/,
  );
});

test("a tiny board gives what it has, and a large or a hopeless one is refused", async () => {
  assert.equal(
    (await setOf("scene=path&board=2x1&from=a1&to=b1&piece=0,1", 40)).variants.length,
    2,
  );
  await assert.rejects(setOf("scene=path&board=2&from=a1&to=b1", 5), /^Error: No solvable variant/);
  for (const query of ["board=21", "board=27x2", "scene=infinite"])
    await assert.rejects(setOf(query, 5), /at most 400 squares, and 26 a side/);
});
