// How often `diagnose` names the true slip, and what it costs. `node tests/programs/measure.js [SEED]`

import { diagnose, init, solve } from "../../dist/knightwave.js";
import { isWrong, printed, problemOf, randomJob, scoreOf, toldKinds } from "../support/slips.js";

const BOARDS_PER_KIND = 400;
const firstSeed = Number(process.argv[2] ?? 1_000_000);
const jobsOf = (kind, count, sides) =>
  printed(
    Array.from({ length: count }, (_, place) => randomJob(kind, firstSeed + place, sides)),
  ).filter(isWrong);

function fastest(work) {
  const times = Array.from({ length: 5 }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return Math.min(...times);
}

function traced({ to, ...flood }) {
  const search = solve(flood);
  const { turns } = search.trace();
  search.free();
  return turns;
}

/** The slowest of a kind's 100×100 tables, in traced searches. A start that is walled in says nothing. */
function costOf(kind) {
  const large = jobsOf(kind, 12, [100, 100]).map((job) => [problemOf(job), job.table]);
  const ratios = large
    .filter(([problem]) => traced(problem) > 5000)
    .map(
      ([problem, table]) =>
        fastest(() => diagnose(problem, table).causes) / fastest(() => traced(problem)),
    );
  return Math.max(0, ...ratios);
}

await init();
const rows = {};
const all = [];
const rounded = (score) =>
  Object.fromEntries(
    Object.entries(score).map(([name, value]) => [name, Number(value.toFixed(3))]),
  );
for (const kind of toldKinds()) {
  const results = jobsOf(kind, BOARDS_PER_KIND).map((job) => ({
    kind,
    ...diagnose(problemOf(job), job.table),
  }));
  all.push(...results);
  rows[kind] = rounded({ ...scoreOf(results), searches: costOf(kind) });
}
console.table({ ...rows, all: rounded(scoreOf(all)) });
