// What the released package answered, down to its choice among equally good routes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, init, solve } from "knightwave";
import { readData } from "../support/data.js";
import { answersTo } from "../support/recorded.js";

await init();

test("every kind of search gives its recorded answers", () => {
  const cases = JSON.parse(readData("released/searches.json"));
  assert.ok(cases.length > 200);
  for (const { problem, ...recorded } of cases)
    assert.deepEqual({ problem, ...answersTo(problem, solve) }, { problem, ...recorded });
});

test("wrong tables get their recorded causes", () => {
  const cases = JSON.parse(readData("released/diagnoses.json"));
  assert.ok(cases.length > 100);
  for (const { problem, table, ...recorded } of cases) {
    const { causes, ...verdict } = diagnose(problem, table);
    const kinds = causes.map(({ kind, sure }) => (sure ? kind : `${kind}?`));
    assert.deepEqual({ table, ...verdict, kinds }, { table, ...recorded });
  }
});
