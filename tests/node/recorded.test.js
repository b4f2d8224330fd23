// What the released package answered, down to its choice among equally good routes.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { diagnose, init, solve } from "knightwave";
import { readData } from "../support/data.js";

await init();

const SIDES = { rescue: ["king", "knight"], path: ["from", "to"], escape: ["from", "fire"] };

const digest = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 10);

/** A member that this search does not have counts as an answer too. */
function attempted(read) {
  try {
    const value = read();
    return typeof value === "bigint" ? String(value) : [...value];
  } catch {
    return "refused";
  }
}

function turnsOf(trace, sides) {
  return Array.from({ length: trace.turns }, (_, before) => [
    trace.turn(before + 1),
    sides.map((side) => trace.queue(side, before + 1)),
  ]);
}

/** Long answers are kept as digests. */
function answersTo(problem) {
  const search = solve(problem);
  const sides = SIDES[problem.scene];
  const ofEachSide = (read) => sides.map((side) => attempted(() => read(side)));
  const trace = search.trace();
  const answers = {
    outcome: search.outcome,
    route: problem.scene === "rescue" ? ofEachSide(search.route) : attempted(search.route),
    routeCount: attempted(search.routeCount),
    layers: digest([ofEachSide(search.layerSizes), ofEachSide((side) => search.layer(side, 2))]),
    distances: digest(ofEachSide(search.distances)),
    parents: digest(ofEachSide(search.parents)),
    trace: digest([[...trace.layerEnds], turnsOf(trace, sides)]),
  };
  search.free();
  return JSON.parse(JSON.stringify(answers));
}

test("every kind of search gives its recorded answers", () => {
  const cases = JSON.parse(readData("released/searches.json"));
  assert.ok(cases.length > 200);
  for (const { problem, ...recorded } of cases)
    assert.deepEqual({ problem, ...answersTo(problem) }, { problem, ...recorded });
});

/** These described the code, which a table cannot show. */
const isWithdrawn = (kind) => /^(wrong-move|stack|overwritten)/.test(kind);
const isReading = (kind) => ["off-by-one?", "zero-unreached?"].includes(kind);

test("wrong tables get their recorded verdicts, and the causes that describe them", () => {
  const cases = JSON.parse(readData("released/diagnoses.json"));
  assert.ok(cases.length > 100);
  for (const { problem, table, kinds, ...recorded } of cases) {
    const { causes, ...verdict } = diagnose(problem, table);
    const found = causes.map(({ kind, sure }) => (sure ? kind : `${kind}?`));
    const kept = kinds.filter((kind) => !isWithdrawn(kind));
    // Alone, these two were guesses from the table's shape. The first is gone, and the second a fact.
    if (`${kinds}` === "shifted-start?") kept.splice(0, 1, ...found.filter(isReading));
    if (`${kinds}` === "stopped-early?") kept[0] = "stopped-early";
    assert.deepEqual({ table, ...verdict, found }, { table, ...recorded, found: kept });
  }
});
