// Mud in the editor, the panels of the other searches, and what is refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";
import { importSource } from "../support/source.js";

const { makingRoom } = await importSource("settings/clashes.js");

const STRIP = "scene=path&board=5x2&from=a1&to=e1&piece=0,1";

test("mud is painted, replaces walls and is replaced by them, and is erased", async () => {
  const figure = await mount(`${STRIP}&walls=c1`);
  await figure.paint("mud", "b1", "d1");
  assert.deepEqual([figure.board, figure.outcome.cost], [[".....", "S~~~T"], 16]);
  await figure.paint("wall", "b1");
  await figure.paint("erase", "c1");
  assert.deepEqual(figure.board, [".....", "S#.~T"]);
  assert.deepEqual((await mount(figure.state)).board, figure.board);
  await figure.paint("erase", "d1");
  assert.deepEqual([figure.state.mud, figure.outcome.cost], [undefined, undefined]);
});

test("mud stays where it is when the axes or the size change", async () => {
  const figure = await mount("scene=path&board=4x3&axes=row-col&from=0,0&to=0,3&mud=1,1-2,2");
  await figure.edit({ axes: "x-y-1" });
  assert.deepEqual(figure.board, ["S..T", ".~~.", ".~~."]);
  await figure.edit({ axes: "screen" });
  await figure.edit({ board: "5x2" });
  assert.deepEqual(figure.board, ["S..T.", ".~~.."]);
  assert.deepEqual((await mount(figure.state)).board, figure.board);
});

test("a grid brings its mud, and the next grid takes it away", async () => {
  const figure = await mount({ legend: "~=mud", search: "dijkstra" }, { text: "S~T\n..." });
  assert.deepEqual([figure.board, figure.outcome.cost], [["S~T", "..."], 4]);
  assert.equal((await mount({ legend: "~=mud" }, { text: "S~T" })).outcome.cost, 6);
  await figure.readBoard("A.B");
  assert.deepEqual([figure.board, figure.state.mud], [["S.T"], undefined]);
  await figure.readBoard("A.F\n...");
  assert.equal(figure.state.scene, "escape");
});

test("the answer as text is that search's own", async () => {
  const figure = await mount(`${STRIP}&mud=b1-d1&search=dijkstra`);
  const write = (kind) => figure.writeAnswer(kind);
  assert.deepEqual(
    [await write("letters"), await write("distances")],
    ["URRRRD\n", "1 2 3 4 5\n0 5 8 9 6\n"],
  );
});

test("after depth-first search the distances are still the fewest moves", async () => {
  const figure = await mount(`${STRIP}&search=depth-first`);
  assert.equal(await figure.writeAnswer("distances"), "1 2 3 4 5\n0 1 2 3 4\n");
});

test("a stack and a heap have their own panels, and the code its live values", async () => {
  const deep = await mount(`${STRIP}&search=depth-first&walls=b2&panels=queue code&step=3`);
  assert.deepEqual([deep.read(".queue .title"), deep.queue()], ["Stack", ["a1", "b1"]]);
  assert.deepEqual(deep.litLines, [
    "to enter a square: b1",
    "for each of its moves: ×2",
    "if unvisited: 1 new",
    "mark and enter it c1",
    "back up ×1",
  ]);
  const best = await mount(`${STRIP}&search=a-star&mud=b1&panels=queue code&code=python&step=1`);
  assert.deepEqual([best.read(".queue .title"), best.queue()], ["Heap", ["a2 1+5", "b1 5+3"]]);
  assert.ok(
    best.litLines.includes("here = heappop(heap)[-1] a1") &&
      best.litLines.includes("cost[there] = total 1, 5"),
  );
  assert.deepEqual(best.seek(best.story.answer).litLines, ["return route_to(here, parent) 6"]);
  const both = await mount(`${STRIP}&search=one-way&versus=dijkstra&panels=queue`);
  assert.deepEqual(both.texts(".queue .title"), ["BFS · Queue", "Dijkstra · Heap"]);
});

test("the code panel changes language in place, in the figure's axes and move order", async () => {
  const figure = await mount(
    "scene=path&board=5&axes=row-col&from=4,0&moves=0,1;-1,0&by=square&panels=code&step=2",
  );
  figure.press("Python");
  await figure.ready();
  assert.deepEqual(
    [figure.state.code, figure.step, figure.texts(".code code")[0]],
    ["python", 2, "MOVES = [(0,1), (-1,0)]"],
  );
  assert.deepEqual(figure.litLines, [
    "here = queue.popleft() (4, 1)",
    "for there in moves(here): ×2",
    "if there not in dist: 2 new",
    "dist[there] = dist[here] + 1 2",
    "parent[there] = here (4, 1)",
    "queue.append(there) ×2",
  ]);
});

test("a combination that makes no sense, or is too large, is refused by name", async () => {
  const refusals = {
    "scene=escape&search=dijkstra": 'search="dijkstra" cannot go with scene="escape"',
    "versus=a-star": 'versus="a-star" cannot go with scene="rescue"',
    "scene=escape&mud=a1": 'mud cannot go with scene="escape"',
    "scene=infinite&parents": 'parents cannot go with scene="infinite"',
    "scene=infinite&view=tree": 'view="tree" cannot go with scene="infinite"',
    "scene=escape&mistake=late-mark": `mistake="late-mark" belongs to another scene than this board's`,
    "scene=path&search=compare&versus=dijkstra":
      'versus="dijkstra" cannot go with search="compare"',
    "scene=path&search=a-star&versus=a-star": 'versus="a-star" cannot go with search="a-star"',
    "scene=path&search=dijkstra&predict=layer": 'predict="layer" cannot go with search="dijkstra"',
    "scene=path&versus=one-way&predict=square": 'predict="square" cannot go with versus="one-way"',
    "scene=path&search=depth-first&panels=code chart":
      'panels="chart" cannot go with search="depth-first"',
    "scene=path&versus=dijkstra&numbers=routes":
      'numbers="routes" cannot go with versus="dijkstra"',
    "scene=path&view=tree&strip=0 1": 'strip cannot go with view="tree"',
    "scene=path&board=21x20&from=a1&view=tree":
      "The tree shows at most 400 squares, and this search reaches 420. Try a smaller board.",
    "scene=path&board=301x300&search=a-star":
      'search="a-star" takes at most 90,000 squares, and this board is 301×300',
    "board=1000&parents": "parents takes at most 90,000 squares, and this board is 1000×1000",
    "scene=path&code=java": 'code="java" must be one of: pseudo, python, cpp',
    "scene=path&mud=a1&mud-cost=1": 'mud-cost must be from 2 to 99, not 1 (mud-cost="1")',
    "scene=path&board=8&mud=z9": 'mud (25, 8) is off the 8×8 board (mud="z9")',
    "scene=path&mud=lots":
      'mud="lots" must be squares such as e5 j1-k6, a generator such as maze:7, or packed walls',
  };
  for (const [query, message] of Object.entries(refusals)) {
    assert.equal((await mount(query)).sentence, message);
    assert.match((await mount(`${query}&lang=zh`)).sentence, /\p{Script=Han}/u, query);
  }
});

test("on the page, a new choice takes away only what clashes with it", () => {
  const now = {
    search: "compare",
    panels: ["queue", "chart"],
    predict: "layer",
    numbers: "routes",
  };
  assert.deepEqual(makingRoom(now, { versus: "dijkstra" }), {
    versus: "dijkstra",
    search: "one-way",
    predict: undefined,
    panels: ["queue"],
    numbers: undefined,
  });
  assert.deepEqual(makingRoom({ search: "a-star", versus: "dijkstra" }, { search: "dijkstra" }), {
    search: "dijkstra",
    versus: undefined,
  });
});
