import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";
import { Grid, Walker } from "../support/oracle.js";
import { importSource } from "../support/source.js";

const { readWish, granted, isGranted, shownValue, marksFor } = await importSource(
  ...["wish", "values", "pointing"].map((name) => `figure/prose/${name}.ts`),
);

async function values(attributes, names) {
  const { controller } = await mount(attributes);
  return names.split(" ").map((name) => shownValue(name, controller));
}

test("reached and front agree with brute force at every step", async () => {
  const grid = new Grid(7, 5, (square) => ["c2", "c3", "e5"].includes(square));
  const [king, knight] = [new Walker(grid, "king", ["a1"]), new Walker(grid, "knight", ["g5"])];
  const at = ({ distances }, step) =>
    [...distances.keys()].filter((square) => distances.get(square) === step);
  const board = "board=7x5&walls=c2-c3+e5";
  for (const step of [0, 1, 2, 3]) {
    const counts = async (more) =>
      (await values(`${board}&${more}&step=${step}`, "reached front")).map(Number);
    const own = [[...knight.within(step)].length, at(knight, step).length];
    assert.deepEqual(await counts("from=g5"), own);
    assert.deepEqual(await counts("from=g5&to=a1&search=one-way"), own);
    const both = new Set([...king.within(step), ...knight.within(step)]).size;
    assert.deepEqual(await counts("king=a1&knight=g5"), [
      both,
      new Set([...at(king, step), ...at(knight, step)]).size,
    ]);
  }
  // Square by square, the front is the queue.
  for (const more of ["", "&to=a1&search=one-way"])
    assert.deepEqual(await values(`${board}&from=g5&by=square&step=1${more}`, "reached front"), [
      "3",
      "2",
    ]);
  assert.deepEqual(await values("edges=A-B;A-C;C-D&from=A&to=D&step=1", "reached front"), [
    "3",
    "2",
  ]);
});

test("every figure has something true for an output to say", async () => {
  assert.deepEqual(await values("board=3&from=a1&to=b2", "moves meeting piece board tool colour"), [
    "∞",
    "no square",
    "knight",
    "3x3",
    "–",
    undefined,
  ]);
  assert.deepEqual(await values("board=8&from=d4", "moves step view"), ["4", "5", "first"]);
  assert.deepEqual(await values("edges=A-B;B-C&from=A&to=C", "moves meeting from"), [
    "2",
    "C",
    "A",
  ]);
  assert.deepEqual(await values("scene=infinite&from=0,0&to=4000,0", "moves front"), [
    "2,000",
    "–",
  ]);
});

test("a link is current only while the figure is as it would set it", () => {
  const own = { board: "8", from: "a1", walls: "c3", parents: "" };
  const holds = (text, playing = false) =>
    isGranted(readWish(text), own, { step: 2, steps: 2, playing });
  for (const text of [
    "step=2",
    "step=9",
    "from=a1",
    "parents",
    "view=first",
    "mud=",
    "step=2&point=a1",
  ])
    assert.ok(holds(text), text);
  for (const text of [
    "step=1",
    "from=b1",
    "board=8&from=a1",
    "parents=",
    "step=next",
    "point=a1",
    "step=0&autoplay",
  ])
    assert.ok(!holds(text), text);
  assert.ok(holds("step=0&autoplay", true));
  assert.deepEqual(granted(readWish("edges=A-B"), own), { parents: "", edges: "A-B" });
});

test("a point follows the pieces and the meeting, and a node's name comes first", async () => {
  const squares = async (attributes, point) =>
    marksFor(point, (await mount(attributes)).controller.shown.last).map(
      ({ squares }) => `${squares}`,
    );
  assert.deepEqual(await squares("board=8&king=a1&knight=c4", "king; b1-c2; meeting"), [
    "1,0,2,1",
    "0,0",
    "1,1",
  ]);
  assert.deepEqual(await squares("board=3&from=a1&to=b2", "meeting"), []);
  assert.deepEqual(await squares("edges=A-from;from-C&from=A&to=C", "from;to"), ["1,0", "2,0"]);
});
