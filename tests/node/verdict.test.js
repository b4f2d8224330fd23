// What the judge's panel says of a program's output.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { Answers, compare, runToEnd, verdict, judge } = await importSource(
  "engine/long-work.js",
  "site/judge/answers.js",
  "site/judge/compare.js",
  "words/en/judge.js",
);

async function said(input, output) {
  const answers = new Answers("path");
  await answers.read(input.replaceAll(" / ", "\n"), () => true);
  return verdict(answers, runToEnd(compare(answers, output)), judge);
}

const REST = " The rest of the input has errors, and was not compared.";
const INVALID = " Invalid cases were not compared.";

test("the verdict claims only what was compared", async () => {
  const one = "8 / 0 0 / 1 2";
  const two = "8 / 0 0 / 2 4";
  const invalid = "8 / 1 1 / 8 8";
  for (const [input, output, expected] of [
    [
      `2 / ${invalid} / 8 / 8 8 / 1 1`,
      "999\nbanana",
      "No case is valid, so your output was not compared.",
    ],
    [`2 / ${invalid} / ${two}`, "999\n2", `Your output agrees on 1 valid case.${INVALID}`],
    [`2 / ${invalid} / ${two}`, "999\n3", `Your output differs on 1 case of 1.${INVALID}`],
    [
      `3 / ${one} / 8 / 0 x / 2 4 / ${two}`,
      "1\n2\n2",
      `Your output agrees on 1 valid case.${REST}`,
    ],
    [`2 / ${one} / ${two}`, `1${" ".repeat(200_000)}\r\n\n2`, "Your output agrees on both cases."],
    [
      `2 / ${one} / ${two}`,
      "1\n2\n3",
      "Your output agrees on both cases. It has 1 answer too many.",
    ],
  ])
    assert.equal(await said(input, output), expected);
});
