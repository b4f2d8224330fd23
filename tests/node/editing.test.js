// Painting walls, and adding, moving and removing starts, targets and fires.

import assert from "node:assert/strict";
import { test } from "node:test";
import { flatten, mount, source, squareOf } from "../support/headless.js";

const SMALL = "board=6x3&king=a3&knight=b3&walls=a2";

const REPLACEMENTS = {
  "an edit": (figure) => figure.edit({ board: "8x3" }),
  "an attribute": (figure) => figure.set({ board: "8x3" }),
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`a stroke goes on across a new size from ${name}, without joining its two parts`, async () => {
    const figure = await mount(SMALL);
    const stroke = new source.Stroke(figure.controller, "wall");
    stroke.extend(squareOf("b1"));
    await replace(figure);
    for (const square of ["f1", "h1"]) stroke.extend(squareOf(square));
    stroke.finish();
    await figure.ready();
    const rows = ["KN......", "#.......", ".#...###"];
    assert.deepEqual([figure.player.status.error, figure.board], [undefined, rows]);
    assert.deepEqual((await mount(figure.attributes)).board, rows);
  });
}

test("strokes that follow each other before anything is solved are all kept", async () => {
  const figure = await mount(SMALL);
  await Promise.all(["c1", "e1"].map((square) => figure.paint("wall", square)));
  assert.deepEqual(figure.board, ["KN....", "#.....", "..#.#."]);
});

test("a board that is opened in mid-stroke gets only what is drawn after it", async () => {
  const figure = await mount(SMALL);
  const stroke = new source.Stroke(figure.controller, "wall");
  stroke.extend(squareOf("b1"));
  await figure.readBoard("K..N\n....");
  stroke.extend(squareOf("d1"));
  stroke.finish();
  await figure.ready();
  assert.deepEqual(figure.board, ["K..N", "...#"]);
});

test("a piece moves by two taps, and no wall hides under it, painted over or dropped on", async () => {
  const figure = await mount("board=6x3&king=c1&knight=f3");
  await figure.paint("wall", "a1", "e1");
  await figure.tap("c1", "c3");
  assert.deepEqual(figure.board, ["..K..N", "......", "##.##."]);
  await figure.tap("c3", "a1");
  assert.deepEqual(figure.board, [".....N", "K.....", "##.##."]);
});

const MANY = "board=6x2&from=a1;c1&to=f2&piece=0,1&walls=d2";

test("the tools for starts and targets add and remove them, but keep one start", async () => {
  const figure = await mount(`${MANY}&tool=from`);
  await figure.tap("e1", "a1", "d2");
  assert.deepEqual([figure.attributes.from, figure.outcome.moves], ["c1;e1", 2]);
  await figure.tap("c1", "e1");
  assert.equal(figure.attributes.from, "e1");
  assert.match(figure.sentence, /^A search needs a start\./);
  await figure.set("walls=b1");
  await figure.tap("b1");
  assert.match(figure.sentence, /^That square is a wall\./);
  await figure.set("tool=to");
  await figure.tap("f2");
  assert.deepEqual([figure.attributes.to, figure.outcome.status], [undefined, "flooded"]);
});

test("taps that come faster than the search all count", async () => {
  const figure = await mount(`${MANY}&tool=to`);
  for (const square of [
    [0, 1],
    [1, 1],
  ])
    source.activate(figure.controller, square, undefined);
  await figure.ready();
  assert.equal(figure.attributes.to, "f2;a2;b2");
});

test("a start that is dragged over another passes it, and one dropped on it counts once", async () => {
  const figure = await mount(MANY);
  const move = (square, draft) => {
    source.movePiece(figure.controller, { role: 0, index: 1 }, square, draft);
    return figure.ready();
  };
  await move([0, 0], true);
  await move([0, 1], false);
  assert.equal(figure.attributes.from, "a1;a2");
  await move([0, 0], false);
  assert.equal(figure.attributes.from, "a1");
});

test("the eraser takes a piece that can be spared", async () => {
  const figure = await mount("board=5&from=c3&fire=a1;b1&to=e5&tool=erase&step=0");
  await figure.tap("a1", "e5", "c3");
  assert.deepEqual(figure.board, [".....", ".....", "..S..", ".....", ".F..."]);
});

test("a smaller board drops the squares that it cuts off, but keeps one of each kind", async () => {
  const figure = await mount(MANY);
  await figure.edit({ board: "2x2" });
  assert.deepEqual(figure.board, [".T", "S."]);
});

test("only the start of the route walks, and the rest stay", async () => {
  const figure = await mount(`${MANY}&search=one-way`);
  figure.seek(figure.steps);
  const [{ squares, without }] = figure.marks("crowd");
  const pieces = figure.marks("piece").filter(({ role }) => role === 0);
  assert.deepEqual(
    [squares[without], pieces.map(({ square }) => square)],
    [
      [2, 0],
      [
        [2, 0],
        [5, 1],
      ],
    ],
  );
});

test("ten thousand starts are drawn as two shapes, and each can be picked up", async () => {
  const from = Array.from(
    { length: 10_000 },
    (_, n) => `${(n % 100) * 2},${Math.floor(n / 100) * 2}`,
  );
  const figure = await mount({ board: "200", from: from.join(";"), piece: "0,1" });
  assert.ok(flatten(figure.shapes()).length < 100);
  const { stage } = figure.player;
  assert.deepEqual(stage.pieceAt(0, stage.views()[0].point([6, 2]), 0).id, { role: 0, index: 103 });
});

test("the horse's blocked legs are drawn where it stands", async () => {
  const figure = await mount("board=5&from=c3&to=e4&piece=horse&walls=d3&step=0");
  const jumps = figure
    .marks("move")
    .filter(({ faint }) => faint)
    .map(({ from, to }) => `${from}>${to}`);
  assert.deepEqual(jumps, ["3,2>4,3", "3,2>4,1"]);
  assert.deepEqual((await mount("board=5&from=c3&to=e4&walls=d3&step=0")).marks("move"), []);
});

test("a figure refuses more than 268 million squares × moves", async () => {
  const moves = Array.from({ length: 17 }, (_, n) => `1,${n}`).join(";");
  const figure = await mount({ board: "4096", from: "0,0", moves });
  assert.equal(
    figure.sentence,
    "a figure takes at most 268 million squares × moves, and this has 16777216 × 17",
  );
});

test("the routes of a pointed square run the way that the piece moves", async () => {
  const figure = await mount("board=5x3&from=a1&to=e3&moves=1,0;0,1;-2,0");
  assert.equal(
    figure.point("d3").note.replaceAll("\u00a0", " "),
    "d3 · from the start: 5 moves · to the target: 1 move\na1 a2 b2 b3 c3 d3 · d3 e3",
  );
});
