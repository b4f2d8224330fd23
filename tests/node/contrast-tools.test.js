// Mud in the editor, the panels and exercises of the other searches, and what is refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount, source } from "../support/headless.js";
import { importSource } from "../support/source.js";

const { makingRoom } = await importSource("settings/clashes.js");

const STRIP = "scene=path&board=5x2&from=a1&to=e1&piece=0,1";

async function paint(figure, tool, ...squares) {
  const stroke = new source.Stroke(figure.controller, tool);
  for (const square of squares) {
    stroke.extend(square);
    await figure.ready();
  }
  stroke.finish();
  await figure.ready();
}

test("mud is painted, replaces walls and is replaced by them, and is erased", async () => {
  const figure = await mount(`${STRIP}&walls=c1`);
  await paint(figure, "mud", [1, 0], [3, 0]);
  assert.deepEqual([figure.board, figure.outcome.cost], [[".....", "S~~~T"], 16]);
  await paint(figure, "wall", [1, 0]);
  await paint(figure, "erase", [2, 0]);
  assert.deepEqual(figure.board, [".....", "S#.~T"]);
  assert.deepEqual((await mount(figure.state)).board, figure.board);
  await paint(figure, "erase", [3, 0]);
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

test("a wrong guess at a stack's or a heap's next square is told why", async () => {
  const replies = async (query, ...squares) => {
    const figure = await mount(`${query}&predict=square`);
    const said = [];
    for (const square of squares) {
      await figure.tap(square);
      said.push(figure.feedback);
    }
    return said;
  };
  assert.deepEqual(await replies(`${STRIP}&search=depth-first&step=1`, "a1", "b1", "d2", "a2"), [
    "No. a1 has been entered already.",
    "No. b1 is unvisited, but another move from a1 comes first.",
    "No. d2 is not a move from a1, the newest square with an unvisited one.",
    "Right. a2 is the first unvisited move from a1.",
  ]);
  assert.deepEqual(
    await replies(
      "scene=path&board=3&from=a2&to=c2&piece=0,1&mud=b2&search=dijkstra&step=1",
      "b2",
      "a1",
      "a2",
      "c3",
      "a3",
    ),
    [
      "No. b2 waits at 5, and another square at 1.",
      "No. a1 ties for first, but the one that has waited longest goes first.",
      "No. a2 has already left the heap.",
      "No. c3 has not been reached, so it is not in the heap.",
      "Right. a3 was first in the heap.",
    ],
  );
  assert.doesNotMatch(
    (await mount(`${STRIP}&search=depth-first&predict=square&step=1`)).sentence,
    /a2/,
  );
});

test("every judged prediction fires `answer`, with the tries at that question", async () => {
  const answers = ({ events }) =>
    events
      .filter((event) => event.type === "answer")
      .map(({ detail }) => Object.values(detail).join(" "));
  const layer = await mount("scene=path&board=6&from=a1&predict=layer");
  await layer.tap("a2", "a2", "b3");
  layer.press("Check").press("Try again");
  await layer.tap("b3", "c2");
  assert.deepEqual(answers(layer), ["layer false 1", "layer false 2", "layer true 3"]);

  const square = await mount("scene=path&board=6&from=a1&predict=square&step=1");
  await square.tap("c2", "b3", "c2");
  square.press("Show me");
  assert.deepEqual(answers(square), ["square false 1", "square true 2", "square true 1"]);

  const meeting = await mount("scene=path&board=8&from=a1&to=b2&search=one-way&predict=meeting");
  meeting.press("Check").press("No path").press("Try again").type("4").press("Check");
  assert.deepEqual(answers(meeting), ["meeting false 1", "meeting true 2"]);
  assert.deepEqual(answers(await mount(meeting.state)), []);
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
      'view="tree" shows at most 400 reached squares, and this search reaches 420',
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
