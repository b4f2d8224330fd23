// Every sure sentence about a table is true of it, by brute force. A sentence with no rule fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual as equal } from "node:util";
import { diagnose, init } from "../../dist/knightwave.js";
import { mount } from "../support/headless.js";
import { seeded } from "../support/random.js";
import { PIECES, problemOf, randomJob, rightTable } from "../support/slips.js";

await init();

const [FOUR, EIGHT, KNIGHT] = PIECES.map(({ moves }) => moves);
const USUAL = {
  "to the four neighbours": FOUR,
  "to the eight neighbours": EIGHT,
  "along the four diagonals": EIGHT.filter(([down, across]) => down && across),
  "as a chess knight": KNIGHT,
};

const mapped = (rows, change) =>
  rows.map((row, r) => [...row].map((cell, c) => change(cell, r, c)));
const byColumns = (rows) => rows[0].map((_, c) => rows.map((row) => row[c]));
const isWall = ({ grid }, r, c) => grid[r]?.[c] === "#";
const isStart = ({ starts }, r, c) => starts.some((start) => equal(start, [r, c]));
const flood = (job, changes) => rightTable({ ...job, ...changes });
const redrawn = (job, change) => flood(job, { grid: mapped(job.grid, change) });

/** Undefined where a start leaves the board. */
function fromElsewhere(job, move) {
  const starts = job.starts.map(move);
  return starts.every(([r, c]) => job.grid[r]?.[c]) ? flood(job, { starts }) : undefined;
}

/** `up 2 and left 1`, as rows and columns. */
function wayOf(words) {
  const count = (way) => Number(new RegExp(`${way} (\\d+)`).exec(words)?.[1] ?? 0);
  return [count("down") - count("up"), count("right") - count("left")];
}

/** Each square with the table's number and the right one. A 0 on a wall is no number. */
function cellsOf(job, table) {
  const cells = mapped(flood(job), (expected, r, c) => {
    const wall = isWall(job, r, c);
    return { r, c, wall, expected, got: wall && !table[r][c] ? null : table[r][c] };
  }).flat();
  const numbered = cells.filter(({ got }) => got !== null);
  return { cells, numbered, wrong: cells.filter(({ got, expected }) => got !== expected) };
}

/** Where no wall has a number, walls are taken to be printed as walls. */
function isTable(job, table, found) {
  const { cells, numbered } = cellsOf(job, table);
  const hides = !numbered.some(({ wall }) => wall);
  const agrees = ({ r, c, wall, got }) =>
    wall ? hides || (got ?? 0) === (found[r][c] ?? 0) : got === found[r][c];
  return !!found && cells.every(agrees);
}

const turnedBack = (job, table) => !cellsOf(job, table).wrong.length;

/** Each number but a start's 0 follows from one before it, and no move on the board is left out. */
function isSearch(job, table, isBefore) {
  const { cells, numbered } = cellsOf(job, table);
  const leads = (from, to) => job.moves.some((move) => equal(move, [to.r - from.r, to.c - from.c]));
  const numberOf = ({ r, c, got }) => (isStart(job, r, c) ? 0 : got);
  const follows = (to) =>
    (to.got === 0 && isStart(job, to.r, to.c)) ||
    numbered.some(
      (from) =>
        [from.got, numberOf(from)].includes(to.got - 1) && (leads(from, to) || isBefore(from, to)),
    );
  const spreads = (from) => cells.every((to) => to.wall || !leads(from, to) || to.got !== null);
  return numbered.every((cell) => !cell.wall && follows(cell) && spreads(cell));
}

function wrapsTo({ grid, moves }, from, to) {
  const [rows, columns] = [grid.length, grid[0].length];
  return moves.some(([down, across]) => {
    const [r, c] = [from.r + down - to.r, from.c + across - to.c];
    return (r % rows === 0 && c % columns === 0) || r * columns + c === 0;
  });
}

/** The tables that a sentence about a search may stand for. */
const SEARCHES = {
  "never moves (.*)": (job, way) => [
    flood(job, { moves: job.moves.filter((move) => !equal(move, wayOf(way))) }),
  ],
  "moves (.*), which is not the chosen piece": (job, how) => [flood(job, { moves: USUAL[how] })],
  "goes through walls": (job) => [redrawn(job, () => ".")],
  "never enters (.*)": (job, names) => {
    const named = (name) => names.includes(name) || names.includes("outermost");
    const isShunned = (r, c) =>
      (r === 0 && named("first row")) ||
      (r === job.grid.length - 1 && named("last row")) ||
      (c === 0 && named("first column")) ||
      (c === job.grid[0].length - 1 && named("last column"));
    return [redrawn(job, (cell, r, c) => (isShunned(r, c) ? "#" : cell))];
  },
  "begins (.*) from the start": (job, way) => {
    const [down, across] = wayOf(way);
    return [fromElsewhere(job, ([r, c]) => [r + down, c + across])];
  },
  "has the start's two coordinates swapped": (job) => {
    const top = job.grid.length - 1;
    return [
      fromElsewhere(job, ([r, c]) => [c, r]),
      fromElsewhere(job, ([r, c]) => [top - c, top - r]),
    ];
  },
  "counts the start's row from the other end": (job) => [
    fromElsewhere(job, ([r, c]) => [job.grid.length - 1 - r, c]),
  ],
  "spreads from only one of the starts": (job) =>
    job.starts.flatMap((start) => {
      const grid = mapped(job.grid, (cell, r, c) => (isStart(job, r, c) ? "#" : cell));
      const around = flood(job, { grid, starts: [start] });
      const withZeros = mapped(around, (moves, r, c) => (isStart(job, r, c) ? 0 : moves));
      return [flood(job, { starts: [start] }), withZeros];
    }),
};

const every = (which, holds) => (job, table) =>
  cellsOf(job, table)[which].every((cell) => holds(cell, job));

const RULES = {
  ...Object.fromEntries(
    Object.entries(SEARCHES).map(([does, tables]) => [
      `a search that ${does}\\.$`,
      (job, table, part) => tables(job, part).some((found) => isTable(job, table, found)),
    ]),
  ),
  "leaves by one edge": (job, table) => isSearch(job, table, (from, to) => wrapsTo(job, from, to)),
  "comes back to a start": (job, table) =>
    isSearch(job, table, () => false) && job.starts.some(([r, c]) => table[r][c] > 0),
  "^Every number is 1 too high": every("cells", ({ got, expected }) =>
    expected === null ? got === null : got === expected + 1,
  ),
  "with 0 for squares that cannot be reached": every(
    "wrong",
    ({ got, expected }) => got === 0 && expected === null,
  ),
  "no number on some of the farthest": (job, table) => {
    const { numbered, wrong } = cellsOf(job, table);
    return wrong.every(
      ({ got, expected }) => got === null && numbered.every((cell) => cell.got <= expected),
    );
  },
  "columns as rows": (job, table) => turnedBack(job, byColumns(table)),
  "upside down": (job, table) => turnedBack(job, table.toReversed()),

  "^Your table is right: every": every("wrong", () => false),
  "^Your table is right: it counts from 1": every("cells", ({ got, expected, wall }) =>
    expected === null ? (got ?? 0) <= Number(wall) : got === expected + 1,
  ),
  '^If (\\d+) means "not reached"': (job, table, number) =>
    cellsOf(job, table).wrong.every(
      ({ got, expected }) => got === Number(number) && expected === null,
    ),
  "^Only the target is wrong": every(
    "wrong",
    ({ r, c, got }, job) => got === null && equal(job.target, [r, c]),
  ),
  "^Every number in your table is the same": (job, table) =>
    new Set(cellsOf(job, table).numbered.map(({ got }) => got)).size === 1,
  "^All the rows": (_, table) => table.every((row) => equal(row, table[0])),
  "^All your numbers stand on walls": every("numbered", ({ wall }) => wall),
  "^Only walls are wrong": every("wrong", ({ wall }) => wall),
  "^Every wrong number is too high": every(
    "wrong",
    ({ got, expected }) => expected !== null && got > expected,
  ),
};

/** Ways to spoil a table. One or two are applied. */
const SPOILERS = [
  (job, _, roll) => flood(job, { moves: job.moves.toSpliced(roll(job.moves.length), 1) }),
  (job, _, roll) => flood(job, { moves: Object.values(USUAL)[roll(4)] }),
  (job) => redrawn(job, () => "."),
  (job, _, roll) => SEARCHES["never enters (.*)"](job, ["first row", "last column"][roll(2)])[0],
  (job, table, roll) => {
    const [down, across] = [roll(3) - 1, roll(3) - 1];
    return fromElsewhere(job, ([r, c]) => [r + down, c + across]) ?? table;
  },
  (job, table) => fromElsewhere(job, ([r, c]) => [c, r]) ?? table,
  (job) => flood(job, { starts: job.starts.slice(0, 1) }),
  (job, table) => mapped(table, (moves, r, c) => (isStart(job, r, c) ? 2 : moves)),
  (_, table) => mapped(table, (moves) => (moves === null ? null : moves + 1)),
  (_, table) => mapped(table, (moves) => moves ?? 0),
  (_, table) => mapped(table, (moves) => moves ?? 99),
  (_, table) => mapped(table, (moves) => (moves > 1 ? null : moves)),
  (job) => mapped(job.grid, (cell, r, c) => (cell === "#" ? r + c + 1 : null)),
  (_, table) => table.toReversed(),
  (_, table) => table.map(() => table[0]),
  (_, table) => (table.length === table[0].length ? byColumns(table) : table),
  (_, table, roll) => mapped(table, (moves) => (roll(6) ? moves : [null, 0, 1, 2, 3][roll(5)])),
];

function spoilt(seed) {
  const random = seeded(Math.imul(seed, 0x85ebca6b));
  const roll = (sides) => Math.floor(random(0, sides));
  const job = randomJob("right", seed, [2, 5]);
  let table = flood(job);
  for (let count = 1 + roll(2); count > 0; count--)
    table = SPOILERS[roll(SPOILERS.length)](job, table, roll);
  return { job, table, rows: table.map((row) => row.map((moves) => moves ?? -1).join(" ")) };
}

/** Gives the rule that held. */
function assertTrue(sentence, job, table) {
  const label = `${sentence}\n${JSON.stringify({ ...job, table })}`;
  const rule = Object.keys(RULES).find((pattern) => new RegExp(pattern).test(sentence));
  assert.ok(rule, `no rule for: ${label}`);
  assert.ok(RULES[rule](job, table, new RegExp(rule).exec(sentence)[1]), label);
  return rule;
}

test("a sure cause, and a figure's verdict, are true of the table", async () => {
  const used = new Set();
  for (let seed = 0; seed < 8000; seed++) {
    const { job, table, rows } = spoilt(seed);
    const { causes } = diagnose(problemOf(job), rows.join("\n"));
    // The horse is the knight here, but for walls that block its legs.
    for (const { message, sure } of causes)
      if (sure && !message.includes("horse")) used.add(assertTrue(message, job, table));
    if (seed % 8) continue;

    const squares = (list) => list.join(";");
    const walls = mapped(job.grid, (cell, r, c) => (cell === "#" ? [`${r},${c}`] : [])).flat(2);
    const figure = await mount({
      board: `${job.grid[0].length}x${job.grid.length}`,
      axes: "row-col",
      from: squares(job.starts),
      to: `${job.target}`,
      walls: squares(walls),
      piece: `${job.piece}`,
      table: rows.join(";"),
    });
    const { sentence } = figure;
    if (/^This table does not show|^The table may|horse/.test(sentence)) continue;
    // What is said of a table that counts from 1 allows for that.
    const isAllowedFor = /both tables count from 1/.test(figure.root.textContent);
    const lowered = mapped(table, (moves) => (moves ? moves - 1 : null));
    const meant = sentence.replace(/(?<=^If )\d+/, (number) => number - isAllowedFor);
    used.add(assertTrue(meant, job, isAllowedFor ? lowered : table));
  }
  assert.deepEqual(
    Object.keys(RULES).filter((rule) => !used.has(rule)),
    [],
  );
});
