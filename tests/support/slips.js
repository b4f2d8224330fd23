// Random problems, the tables that faulty Python programs print for them, and the right tables.

import { execFileSync } from "node:child_process";
import { ensurePython } from "../../build/compilers.js";
import { projectPath } from "./data.js";
import { seeded } from "./random.js";

const python = ensurePython();
export const needsPython = { skip: !python && "Python 3 is not installed" };

const run = (input, ...flags) =>
  execFileSync(python, [projectPath("tests/programs/slips.py"), ...flags], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });

export const runPython = (program) => execFileSync(python, ["-c", program], { encoding: "utf8" });

export const slipKinds = () => JSON.parse(run("", "--kinds")).filter((kind) => kind !== "right");

/** A table cannot tell these slips from others. */
const UNTOLD = ["wrong-move", "stack", "overwritten"];
export const toldKinds = () => slipKinds().filter((kind) => !UNTOLD.includes(kind));

const STEPS = [-2, -1, 0, 1, 2];
const movesWhere = (test) =>
  STEPS.flatMap((a) => STEPS.filter((b) => test(a * a + b * b)).map((b) => [a, b]));
export const PIECES = [
  { piece: [0, 1], moves: movesWhere((length) => length === 1) },
  { piece: "king", moves: movesWhere((length) => length === 1 || length === 2) },
  { piece: "knight", moves: movesWhere((length) => length === 5) },
];

/** Squares are `[row, column]` from the top left. */
export function randomJob(kind, seed, sides = [4, 20]) {
  const random = seeded(Math.imul(seed, 0x9e3779b1) ^ kind.length);
  const roll = (low, high) => Math.floor(random(low, high + 1));
  const rows = roll(...sides);
  const columns = roll(0, 1) ? rows : roll(...sides);
  const density = random(0, 0.35);
  const cells = Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => (random() < density ? "#" : ".")),
  );
  const count = kind === "one-start" ? roll(2, 3) : [1, 1, 1, 2][roll(0, 3)];
  const squares = Array.from({ length: count + 1 }, () => [
    roll(0, rows - 1),
    roll(0, columns - 1),
  ]);
  for (const [row, column] of squares) cells[row][column] = ".";
  const [target, ...starts] = squares;
  return {
    kind,
    seed,
    grid: cells.map((row) => row.join("")),
    starts,
    target,
    ...PIECES[roll(0, 2)],
  };
}

/** Each job with the `table` that it printed, unless its program crashed or its slip did not apply. */
export const printed = (jobs) =>
  run(jobs.map((job) => JSON.stringify(job)).join("\n"))
    .trim()
    .split("\n")
    .map((line, index) => ({ ...jobs[index], ...JSON.parse(line) }))
    .filter(({ table }) => table);

export function problemOf({ grid, starts, target, piece }) {
  const square = ([row, column]) => [column, grid.length - 1 - row];
  return {
    scene: "path",
    width: grid[0].length,
    height: grid.length,
    walls: Uint8Array.from(grid.toReversed().join(""), (cell) => cell === "#"),
    from: starts.map(square),
    ...(target && { to: square(target) }),
    piece,
  };
}

/** By relaxing every square until nothing changes. */
export function rightTable({ grid, starts, moves }) {
  const table = grid.map((row) => Array.from(row, () => null));
  for (const [row, column] of starts) table[row][column] = 0;
  for (let changed = true; changed; ) {
    changed = false;
    for (const [row, cells] of table.entries())
      for (const column of cells.keys())
        for (const [down, across] of cells[column] === null ? [] : moves) {
          const r = row + down;
          const c = column + across;
          if (grid[r]?.[c] !== "." || (table[r][c] ?? Infinity) <= cells[column] + 1) continue;
          table[r][c] = cells[column] + 1;
          changed = true;
        }
  }
  return table;
}

/** What the programs' own ways of printing say, top row first. */
export function numbersIn({ table, grid }) {
  const rows = table.trim().split(/\],?\s*\[|\n/);
  return rows.map((line, row) =>
    line.match(/[^\s,[\]']+/g).map((cell, column) => {
      const isUnreached =
        !(cell >= 0 && cell < 999_999_999) || (cell === "0" && grid[row]?.[column] === "#");
      return isUnreached ? null : Number(cell);
    }),
  );
}

export const isWrong = (job) => JSON.stringify(numbersIn(job)) !== JSON.stringify(rightTable(job));

/** Of the wrong tables: how many, and the shares whose true cause is listed, first and sure. */
export function scoreOf(results) {
  const share = (test) => results.filter(test).length / results.length;
  return {
    tables: results.length,
    listed: share(({ kind, causes }) => causes.some((cause) => cause.kind === kind)),
    first: share(({ kind, causes }) => causes[0]?.kind === kind),
    sure: share(({ kind, causes }) => causes.some((cause) => cause.kind === kind && cause.sure)),
    causes: results.reduce((sum, { causes }) => sum + causes.length, 0) / results.length,
  };
}
