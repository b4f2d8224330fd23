// What figures say of depth-first search, mud, heaps, parents and counts, against independent code.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkCost,
  checkLateMark,
  checkParents,
  checkRace,
  checkRouteCounts,
  sentences,
} from "../support/contrast-checks.js";
import { muddyProblems } from "../support/contrasts.js";
import { mount } from "../support/headless.js";

const RACES = [
  ["depth-first"],
  ["dijkstra"],
  ["a-star"],
  ["one-way", "depth-first"],
  ["dijkstra", "one-way"],
  ["a-star", "dijkstra"],
];

test("every sentence of the other searches is true, alone and in a race", async () => {
  for (const [index, own] of muddyProblems(40).entries())
    for (const [search, versus] of RACES) {
      const goals = index % 7 === 3 ? [] : own.goals;
      await checkRace(own, goals, search, versus);
    }
  sentences.assertAllMade();
});

test("BFS states the cost of its route, and the least cost", async () => {
  for (const own of muddyProblems(60).filter(
    ({ mud, moves }) => mud.length && moves !== undefined,
  )) {
    await checkCost(own);
  }
});

test("the arrows are the queue's parents, and the route is read back along them before it is walked", async () => {
  for (const own of muddyProblems(60))
    for (const search of ["one-way", "two-way"]) {
      await checkParents(own, search);
    }
});

test("numbers=routes counts the walks of the fewest moves", async () => {
  for (const own of muddyProblems(60)) {
    await checkRouteCounts({ ...own, attributes: { ...own.attributes, mud: "" } });
  }
  const huge = await mount("scene=path&board=300&from=0,0&to=299,299&piece=0,1&numbers=routes");
  assert.match(huge.sentence, /There are about 3\.38 × 10\^178 shortest routes\.$/);
});

test("a late mark answers rightly, and queues what an independent one queues", async () => {
  for (const own of muddyProblems(40)) {
    await checkLateMark(own);
  }
  const exploded = await mount("mistake=late-mark&board=20&from=a1&to=t20&piece=0,1");
  assert.equal(
    exploded.sentence,
    "The mistaken search is stopped at 100,000 queue entries. The right one needs 400 in all.",
  );
  assert.equal(exploded.titles[0], "✗ Marked late: 100,000 queued");
});
