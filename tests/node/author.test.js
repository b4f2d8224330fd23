// What an author chooses: marks, strips and numbers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { flatten, mount } from "../support/headless.js";
import { dice, Grid, nameOf, squareOf, textbook, Walker } from "../support/oracle.js";

const BOARD = "board=8&king=a1&knight=h8";
const marked = (marks, more = "") => mount(`${BOARD}${more}&marks=${encodeURIComponent(marks)}`);
const sketches = (figure) =>
  figure
    .marks("annotations")[0]
    .all.map(({ tone, shape, squares, label }) =>
      [tone, shape, ...squares.map((square) => nameOf(...square)), label].join(" ").trim(),
    );
const texts = (figure) => flatten(figure.shapes()).filter(({ kind }) => kind === "text");

test("each mark has its shape, its colour and its label, on its own steps", async () => {
  const figure = await marked("c3; knight:a1>b3>d4@1; meeting:c3-e5@1-2; d4@2-=a=b <i>@1");
  const ring = "ink ring c3";
  const chain = "knight arrow a1 b3 d4";
  const box = "meeting box c3 e5";
  const labelled = "ink ring d4 a=b <i>@1";
  assert.deepEqual(
    [0, 1, 2, 3].map((step) => sketches(figure.seek(step))),
    [[ring], [ring, chain, box], [ring, box, labelled], [ring, labelled]],
  );
  assert.ok(texts(figure).some(({ text }) => text === "a=b <i>@1"));
  assert.match(figure.read(".described"), /d4.*a=b <i>@1/);
});

test("two labels of one square do not cover each other", async () => {
  const labels = texts(await marked("c3=first; b2>c3=second")).filter(
    ({ text }) => text.length > 4,
  );
  assert.equal(labels.length, 2);
  assert.ok(Math.abs(labels[0].y - labels[1].y) > labels[0].font.size * 1.5);
});

test("marks are read in the figure's axes, and stay put when an edit changes those", async () => {
  const figure = await marked("0,1>7,0=x", "&axes=row-col");
  assert.deepEqual(sketches(figure), ["ink arrow b8 a1 x"]);
  await figure.edit("axes=x-y-1");
  assert.deepEqual([sketches(figure), figure.state.marks], [["ink arrow b8 a1 x"], "2,8>1,1=x"]);
});

test("on the infinite board a dash may be a minus sign", async () => {
  const figure = await mount("scene=infinite&from=0,0&to=3,3&marks=-1,-2--3,4");
  const [{ shape, squares }] = figure.marks("annotations")[0].all;
  assert.deepEqual([shape, squares.join(" ")], ["box", "-1,-2 -3,4"]);
});

test("a smaller board drops only the marks that it cuts off", async () => {
  const figure = await marked("b2=near; g7=far");
  await figure.edit("board=5");
  assert.equal(figure.state.marks, "b2=near");
});

test("a bad mark is refused by its number and its cause", async () => {
  for (const [term, cause] of [
    ["z9", /off the board/],
    ["red:c3", /king, knight, meeting/],
    ["c3@5-2", /@3-5/],
    ["c3@", /@3-5/],
    ["c3>c3", /arrow/],
    ["c3-d4-e5", /box/],
    ["=lonely", /ring/],
  ]) {
    const { sentence } = await marked(`a2; ${term}`);
    assert.ok(sentence.startsWith(`mark 2, "${term}"`), sentence);
    assert.match(sentence, cause);
  }
});

test("a figure takes 1,000 marks and 24 stills, and names the limit past them", async () => {
  assert.equal((await marked("c3;".repeat(1000))).marks("annotations")[0].all.length, 1000);
  assert.match((await marked("c3;".repeat(1001))).sentence, /1,?000/);
  assert.equal((await mount(`${BOARD}&strip=${"1+".repeat(24)}`)).frame.panes.length, 24);
  assert.match((await mount(`${BOARD}&strip=${"1+".repeat(25)}`)).sentence, /24/);
});

test("arrows have 5,000 links in all", async () => {
  const chain = (links) => ({ board: "8", marks: `a1${">b3>a1".repeat(links / 2)}` });
  assert.equal(await (await mount(chain(5000))).ready(), undefined);
  assert.match((await mount(chain(100_000))).sentence, /more than 5,000 links in all/);
});

test("a strip's stills are the figure's own steps, each with its marks", async () => {
  const strip = await marked("d4@2", "&strip=0+2+1");
  const whole = await marked("d4@2");
  assert.deepEqual(strip.titles, ["Move 0 of 3", "Move 2 of 3", "Move 1 of 3"]);
  for (const [pane, step] of [0, 2, 1].entries()) {
    whole.seek(step);
    for (const square of new Grid(8, 8, () => false).squares)
      assert.deepEqual(strip.shows(square, pane), whole.shows(square), square);
    assert.deepEqual(strip.marks("annotations", pane)[0].all, whole.marks("annotations")[0].all);
  }
});

test("numbers=order counts the squares as a textbook queue takes them", async () => {
  const roll = dice(13);
  for (let round = 0; round < 12; round++) {
    const piece = ["knight", "king", "0,1"][round % 3];
    const grid = new Grid(6, 5, (square) => square !== "a1" && roll(5) === 0);
    const { turns } = textbook("flood", [new Walker(grid, piece, ["a1"])]);
    const taken = turns.flatMap(({ square }) => square ?? []);
    const walls = [...grid.walls].join("+");
    for (const by of ["layer", "square"]) {
      const figure = await mount(
        `board=6x5&from=a1&piece=${piece}&walls=${walls}&numbers=order&by=${by}`,
      );
      const [{ number }] = figure.seek(figure.steps).marks("squares");
      const shown = taken.map((name) => number(squareOf(name), 0));
      assert.deepEqual(
        shown,
        taken.map((_, index) => index + 1),
      );
    }
  }
});

test("a large board has no numbers while its wave grows, unless the author says otherwise", async () => {
  const counts = [];
  for (const numbers of ["auto", "distance", "none"]) {
    const figure = await mount(`board=13&from=g7&piece=king&step=3&hide=labels&numbers=${numbers}`);
    counts.push(texts(figure).length);
  }
  assert.deepEqual(counts, [0, 49, 0]);
});

test("hide=all leaves the infinite board without its formula", async () => {
  const asides = async (hide) => (await mount(`scene=infinite&hide=${hide}`)).all(".aside").length;
  assert.deepEqual([await asides("key"), await asides("all")], [1, 0]);
});
