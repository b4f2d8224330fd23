// `diagnose`, against faulty Python programs that share nothing with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, init } from "../../dist/knightwave.js";
import {
  isWrong,
  needsPython,
  numbersIn,
  PIECES,
  printed,
  problemOf,
  randomJob,
  rightTable,
  scoreOf,
  slipKinds,
  toldKinds,
} from "../support/slips.js";

await init();

const jobsOf = (kind, count) =>
  printed(Array.from({ length: count }, (_, seed) => randomJob(kind, seed)));
const OPEN = { scene: "path", width: 3, height: 2, from: [0, 1], piece: [0, 1] };
const kindsIn = ({ causes }) => causes.map(({ kind, sure }) => (sure ? kind : `${kind}?`));
const written = (table) => table.map((row) => row.map((moves) => moves ?? -1).join(" ")).join("\n");

/** The square that is reported must be wrong, and no wrong square may have fewer true moves. */
function assertFirstWrongSquare(job, { square: [x, y], got, expected }) {
  const right = rightTable(job);
  const theirs = numbersIn(job);
  const printedAt = (row, column) => theirs[row]?.[column] ?? null;
  const row = right.length - 1 - y;
  assert.equal(got, printedAt(row, x));
  assert.equal(expected, right[row][x]);
  assert.notEqual(got, expected);
  const missed = right.flatMap((cells, r) => cells.filter((moves, c) => moves !== printedAt(r, c)));
  assert.equal(expected ?? Infinity, Math.min(...missed.map((moves) => moves ?? Infinity)));
}

test("the verdict is right, and the true slip nearly always comes first", needsPython, () => {
  const results = [];
  const told = toldKinds();
  for (const job of ["right", ...slipKinds()].flatMap((kind) => jobsOf(kind, 60))) {
    const found = diagnose(problemOf(job), job.table);
    if (!isWrong(job)) {
      assert.deepEqual(found, { right: true, causes: [] }, job.table);
      continue;
    }
    assert.equal(found.right, false, job.table);
    assertFirstWrongSquare(job, found);
    results.push({ kind: job.kind, ...found });
  }
  const { listed, first, causes } = scoreOf(results.filter(({ kind }) => told.includes(kind)));
  assert.ok(listed >= 0.95, `the true slip is listed for ${listed}`);
  assert.ok(first >= 0.85, `the true slip is first for ${first}`);
  assert.ok(causes <= 2, `${causes} causes a table`);
});

test("one number that no search would print makes every cause unsure", needsPython, () => {
  for (const job of slipKinds().flatMap((kind) => jobsOf(kind, 12))) {
    const table = numbersIn(job);
    const [row, column] = job.target;
    if (table.length !== job.grid.length) continue;
    table[row][column] = 5000;
    const { causes } = diagnose(problemOf(job), written(table));
    assert.ok(!causes.some(({ sure }) => sure), written(table));
  }
});

test("a sentence names the move, the edge or the piece, as the table shows them", () => {
  const job = { grid: Array(6).fill("......"), starts: [[3, 3]], ...PIECES[2] };
  const said = (changes) =>
    diagnose(problemOf(job), written(rightTable({ ...job, ...changes }))).causes[0].message;
  const others = job.moves.filter((move) => `${move}` !== "-2,-1");
  assert.equal(
    said({ moves: others }),
    "This is the table of a search that never moves up 2 and left 1.",
  );
  assert.match(said({ moves: PIECES[1].moves }), /moves to the eight neighbours/);
  assert.match(
    said({ grid: ["######", ...Array(5).fill("#.....")] }),
    /never enters the first row or the first column\.$/,
  );
  assert.match(said({ starts: [[4, 4]] }), /begins down 1 and right 1 from the start\.$/);
});

test("two slips at once are both named, and neither is sure", () => {
  const walled = {
    ...OPEN,
    width: 4,
    walls: [
      [2, 0],
      [2, 1],
    ],
  };
  assert.deepEqual(kindsIn(diagnose(walled, "1 2 0 0\n2 3 0 0")), [
    "off-by-one?",
    "zero-unreached?",
  ]);
  assert.deepEqual(kindsIn(diagnose(walled, "2 1 0 0\n1 2 0 0")), [
    "zero-unreached?",
    "start-revisited?",
  ]);
});

test("when nothing fits, the first wrong square is still given", () => {
  assert.deepEqual(diagnose(OPEN, "0 1 2\n1 2 -7"), {
    right: false,
    square: [2, 0],
    got: -7,
    expected: 3,
    causes: [],
  });
});

const lines = (rows, gap) => rows.map((row) => row.join(gap)).join("\n");
const bracketed = (rows, gap) => rows.map((row) => `[${row.join(gap)}]`);
const SHAPES = {
  spaces: (rows) => lines(rows, " "),
  aligned: (rows) => `${lines(rows, " ").replace(/\S+ ?/g, (cell) => cell.trim().padStart(20))}\n`,
  "trailing commas": (rows) => lines(rows, ",").replace(/$/gm, ","),
  tabs: (rows) => lines(rows, "\t").replaceAll("\n", "\r\n"),
  semicolons: (rows) => `\ufeff${lines(rows, "; ")}`,
  "a size line": (rows) => `${rows.length} ${rows[0].length}\n${lines(rows, " ")}`,
  "a title and a fence": (rows) =>
    `Distances:\n\`\`\`text\n${lines(rows, " ")}\n\`\`\`\nDone in no time`,
  quoted: (rows) => lines(rows, " ").replace(/^/gm, "> "),
  "double spaced": (rows) => lines(rows, " ").replaceAll("\n", "\n\n"),
  "printed lists": (rows) => bracketed(rows, ", ").join("\n"),
  "one list": (rows) => `dist = [${bracketed(rows, ", ").join(", ")}]`,
  JSON: (rows) => JSON.stringify(rows, null, 2),
  braces: (rows) => `int d[][] = {\n${rows.map((row) => `  {${row.join(", ")}}`).join(",\n")}\n};`,
  numpy: (rows) => `[${bracketed(rows, " ").join("\n ")}]`.replace(/(?<=[[ ])\d+\b/g, "$&."),
  Markdown: (rows) =>
    rows
      .map((row) => `| ${row.join(" | ")} |`)
      .toSpliced(1, 0, `|${"---|".repeat(rows[0].length)}`)
      .join("\n"),
  "UTF-16": (rows) => Buffer.from(`\ufeff${lines(rows, " ")}`, "utf16le"),
  // With no gaps, unless some cell is longer than one character.
  digits: (rows) => lines(rows, rows.flat().some((cell) => `${cell}`.length > 1) ? " " : ""),
};
const MARKS = ["#", ".", "-", "x", "inf", "INF", "None", "null"];
const UNREACHED = [-1, ...MARKS, 999999999, "1e9", "9223372036854775807"];

test("a right table is right in every shape and spelling, and a wrong one is wrong", () => {
  for (let seed = 0; seed < 360; seed++) {
    const job = randomJob("right", seed, [1, seed % 3 ? 4 : 14]);
    const unreached = UNREACHED[seed % UNREACHED.length];
    const onWall = seed % 5 === 0 ? 0 : unreached;
    const distances = rightTable(job);
    const right = distances.map((row, r) =>
      row.map((moves, c) => moves ?? (job.grid[r][c] === "#" ? onWall : unreached)),
    );
    const [row, column] = job.target;
    const wrong = structuredClone(right);
    wrong[row][column] = (distances[row][column] ?? 0) + 1;
    for (const [name, shape] of Object.entries(SHAPES)) {
      const label = `${name}:\n${shape(right)}`;
      assert.equal(diagnose(problemOf(job), shape(right)).right, true, label);
      assert.equal(diagnose(problemOf(job), shape(wrong)).right, false, label);
    }
  }
});

test("a bad table is refused at its line", () => {
  const square = { ...OPEN, height: 3, from: [0, 2] };
  for (const [table, message] of [
    ["0 1 2\n1 2\n2 3 4", "line 2, column 4: this row's length is 2, but the table's width is 3"],
    ["0 1\n1 2 3\n2 3 4", "line 1, column 4: this row's length is 2, but the table's width is 3"],
    [
      "0 1 2\n1 2 3\n2 3 4 5",
      "line 3, column 7: this row's length is 4, but the table's width is 3",
    ],
    ["[[0, 1, 2],\n [1, 2],\n [2, 3, 4]]", /^line 2, .*this row's length is 2/],
    ["0 1 2\n1 two 3\n2 3 4", 'line 2, column 3: expected a distance, or -1 for none, not "two"'],
    ["S 1 2\n1 2 3\n2 3 4", 'line 1, column 1: expected a distance, or -1 for none, not "S"'],
    ["0 1 2\n1 2 3\n2 3 4.5", 'line 3, column 5: expected a distance, or -1 for none, not "4.5"'],
    [
      "Output:\n0 1 2 3\n1 2 3 4",
      "line 2: the table's rows × columns are 2×4, but the board's are 3×3",
    ],
    [
      "0 1 2\n1 2 3\n2 3 4\n3 4 5",
      "line 1: the table's rows × columns are 4×3, but the board's are 3×3",
    ],
    ["012\n12\n234", "line 2, column 3: this row's length is 2, but the table's width is 3"],
    ["012\n123", "line 1: the table's rows × columns are 2×3, but the board's are 3×3"],
    ["Segmentation fault", "line 1, column 1: the text holds no table of numbers"],
    ["", /no table of numbers/],
    [7, "table must be a string or a Uint8Array, not 7"],
  ])
    assert.throws(() => diagnose(square, table), { message }, `${table}`);
});

test("a table printed by columns is diagnosed, or refused if that does not explain it", () => {
  assert.deepEqual(kindsIn(diagnose(OPEN, "0 1\n1 2\n2 3")), ["transposed"]);
  assert.throws(() => diagnose(OPEN, "0 1\n1 2\n2 9"), {
    message: "line 1: the table's rows × columns are 3×2, but the board's are 2×3",
  });
});

test("only a breadth-first path on a small enough board can be diagnosed", () => {
  for (const [changes, message] of [
    [{ search: "dijkstra" }, /search must be breadth-first/],
    [{ scene: "escape", fire: [] }, /scene must be "path"/],
    [{ width: 301, height: 300 }, /diagnose takes at most 90,000/],
  ])
    assert.throws(() => diagnose({ ...OPEN, ...changes }, "0"), message);
});
