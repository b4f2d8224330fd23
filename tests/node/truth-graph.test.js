// All that a figure says of a graph, held to the rules for boards.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkCost,
  checkLateMark,
  checkParents,
  checkRace,
  checkRouteCounts,
} from "../support/contrast-checks.js";
import { graphProblem, seededGraph, seededGraphs } from "../support/graph-problems.js";
import { mount, squareOf } from "../support/headless.js";
import {
  checkFacts,
  checkLayerReplies,
  checkMeetingReplies,
  checkSquareReplies,
} from "../support/replies.js";
import { checkEveryStep } from "../support/steps.js";

const GRAPHS = seededGraphs(30);
const WEIGHTED = seededGraphs(30, true);
const panels = "queue code chart";

const SWEEPS = [
  ...["layer", "square"].flatMap((by) =>
    ["flood", "one-way", "two-way", "compare"].map((kind) => [
      checkEveryStep,
      kind,
      { by, panels },
    ]),
  ),
  [checkEveryStep, "two-way", { mistake: "alternate", panels }],
  [checkEveryStep, "one-way", { mistake: "stack", panels }],
  ...["one-way", "two-way"].flatMap((kind) => [
    [checkSquareReplies, kind, { predict: "square" }],
    [checkLayerReplies, kind, { predict: "layer" }],
    [checkMeetingReplies, kind, { predict: "meeting" }],
  ]),
  [checkFacts, "two-way", {}],
];

for (const [check, kind, more] of SWEEPS)
  test(`a graph's figure is true: ${kind}, ${new URLSearchParams(more)}`, async () => {
    for (const graph of GRAPHS) await check(graphProblem(graph, kind, more));
  });

test("the other searches are true, alone and in a race", async () => {
  const races = [
    ["depth-first"],
    ["dijkstra"],
    ["one-way", "depth-first"],
    ["dijkstra", "one-way"],
  ];
  for (const [index, graph] of [...GRAPHS, ...WEIGHTED].entries())
    for (const race of races) await checkRace(graph, index % 7 === 3 ? [] : graph.goals, ...race);
});

test("BFS states the weight of its route, and the least", async () => {
  for (const graph of WEIGHTED) if (graph.moves !== undefined) await checkCost(graph);
});

test("parents, counts of routes and late marks are true", async () => {
  for (const graph of WEIGHTED) {
    await checkParents(graph, "one-way");
    await checkParents(graph, "two-way");
    await checkRouteCounts(graph);
    await checkLateMark(graph);
  }
});

test("numbers=order numbers the nodes as the queue gives them", async () => {
  for (const graph of GRAPHS) {
    const { attributes, search } = graphProblem(graph, "flood", { numbers: "order", by: "square" });
    const { number } = (await mount(attributes)).marks("squares")[0];
    for (const [turn, { square }] of search.turns.slice(1).entries())
      assert.equal(String(number(squareOf(square), 0)), String(turn + 1));
  }
});

const USES = [
  "search=two-way&parents=&panels=queue code chart",
  "search=compare&by=square&panels=queue code chart",
  "search=two-way&by=square&numbers=routes&panels=code",
  "to=&view=tree&numbers=order&panels=code",
  "search=depth-first&predict=square&panels=queue code",
  "search=dijkstra&predict=square&panels=queue code",
  "search=dijkstra&versus=depth-first",
  ...["stack", "alternate", "late-mark"].map((mistake) => `mistake=${mistake}&panels=queue code`),
  ...["square", "layer", "meeting"].map((question) => `search=two-way&predict=${question}`),
];

/** Its text, its labels, and what is drawn over its panes or read aloud. */
function allSaid(figure) {
  const labels = figure.all("[aria-label]").map((each) => each.getAttribute("aria-label"));
  const { board, keys, exploring, picking, carrying } = figure.player.words.controls;
  const hints = [board, keys, exploring, picking, carrying];
  return [
    figure.root.textContent,
    ...labels,
    ...hints,
    ...figure.titles,
    ...figure.frame.description,
  ].join("\n");
}

test("a graph's figure never speaks of a board", async () => {
  for (const [index, use] of USES.entries())
    for (const lang of ["en", "zh"])
      for (const graph of [seededGraph(index + 1, true), seededGraph(index + 20, false)]) {
        const more = Object.fromEntries(new URLSearchParams(use));
        const figure = await mount({ ...graph.attributes, ...more, lang });
        for (let step = 0; step <= figure.steps; step++) {
          const node = graph.grid.open[step % graph.grid.open.length];
          const before = allSaid(figure.seek(step).point(undefined));
          figure.story.pick?.(squareOf(node), step);
          const said = (before + allSaid(figure.point(node))).replaceAll("空格播放", "");
          assert.doesNotMatch(said, /square|board|wall|mud|blocked|undefined|格|棋|墙|泥/i, use);
        }
      }
});

test("a node's name is left as it is", async () => {
  const figure = await mount({ edges: "Wall Street-Times Square", to: "Times Square" });
  assert.equal(
    figure.seek(1).sentence,
    "The wave reaches the target Times Square in 1 move, after visiting 2 nodes.",
  );
});
