// Every sentence, counter, title and panel at every step, against brute force and in both languages.

import { test } from "node:test";
import { ownProblems } from "../support/own-problems.js";
import { BOARDS, problem } from "../support/problems.js";
import { claims } from "../support/statements.js";
import { checkEveryStep } from "../support/steps.js";

const PATHS = ownProblems("path", 90);
const ESCAPES = ownProblems("escape", 90);
const panels = "queue code chart";
const SWEEPS = [
  ...["layer", "square"].flatMap((by) => [
    ...["flood", "one-way", "two-way", "compare", "rescue"].map((kind) => [
      BOARDS,
      kind,
      { by, panels },
    ]),
    [BOARDS, "rescue", { by, view: "exact", panels }],
    [PATHS, "one-way", { by }],
    [PATHS, "two-way", { by }],
    [ESCAPES, "escape", { by }],
  ]),
  [BOARDS, "rescue", { mistake: "touch", panels }],
  [BOARDS, "two-way", { mistake: "alternate", panels }],
  [BOARDS, "one-way", { mistake: "stack", panels }],
];

test("all that a figure says is true, and the same in Chinese", async (context) => {
  for (const [boards, kind, more] of SWEEPS) {
    await context.test(`${kind}, ${new URLSearchParams(more)}`, async () => {
      for (const board of boards) await checkEveryStep(problem(board, kind, more));
    });
  }
  for (const each of Object.values(claims)) each.assertAllMade();
});
