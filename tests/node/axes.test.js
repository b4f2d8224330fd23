// The axes decide what a pair of numbers means, wherever one is read or said.

import assert from "node:assert/strict";
import { test } from "node:test";
import { flatten, mount, source } from "../support/headless.js";

/** On a 6×4 board: the start b4, the target e1, a wall on d2, and the moves right and down. */
const SPELLINGS = {
  chess: ["1,3", "4,0", "3,1", "1,0;0,-1"],
  "x-y": ["1,3", "4,0", "3,1", "1,0;0,-1"],
  "x-y-1": ["2,4", "5,1", "4,2", "1,0;0,-1"],
  "row-col": ["0,1", "3,4", "2,3", "0,1;1,0"],
  "row-col-1": ["1,2", "4,5", "3,4", "0,1;1,0"],
  screen: ["1,0", "4,3", "3,2", "1,0;0,1"],
};
const ROWS = [".S....", "......", "...#..", "....T."];

function problem(axes) {
  const [from, to, walls, moves] = SPELLINGS[axes];
  return { board: "6x4", axes, from, to, walls, moves, search: "one-way" };
}

const said = (text) => text.replaceAll("\u00a0", " ");
const bracketed = (pair) => `(${pair.replace(",", ", ")})`;

for (const [axes, [from, to]] of Object.entries(SPELLINGS)) {
  test(`${axes} reads attributes, and names squares in sentences and panels`, async () => {
    const figure = await mount({ ...problem(axes), panels: "queue" });
    const [start, target] = axes === "chess" ? ["b4", "e1"] : [from, to].map(bracketed);
    assert.deepEqual(
      [figure.board, figure.outcome],
      [ROWS, { status: "found", moves: 6, meeting: [4, 0] }],
    );
    assert.ok(said(figure.sentence).includes(`target ${target} in`), figure.sentence);
    assert.ok(said(figure.point("b4").note).startsWith(`${start} ·`), figure.note);
    assert.deepEqual(figure.seek(0).queue(), [axes === "chess" ? "b4" : from]);
  });

  test(`changing from ${axes} to any other axes moves nothing`, async () => {
    for (const [other, [otherFrom, otherTo, , moves]] of Object.entries(SPELLINGS)) {
      const figure = await mount({ ...problem(axes), step: "8" });
      await figure.edit({ axes: other });
      const squares = other === "chess" ? ["b4", "e1"] : [otherFrom, otherTo];
      const { state } = figure;
      assert.deepEqual([state.from, state.to, state.moves, state.step], [...squares, moves, "8"]);
      assert.deepEqual([figure.board, (await mount(state)).board], [ROWS, ROWS]);
    }
  });
}

test("labels count from the origin's corner", async () => {
  const labels = async (axes) => {
    const figure = await mount({ board: "3x2", axes, from: "a1", piece: "0,1", step: "0" });
    const shapes = figure.shapes();
    const { area } = figure.player.stage.views()[0];
    const texts = flatten(shapes).filter(({ kind }) => kind === "text");
    const read = (isThere) =>
      texts
        .filter(isThere)
        .sort((a, b) => a.y - b.y || a.x - b.x)
        .map(({ text }) => text)
        .join("");
    return [
      ({ y }) => y < area.top,
      ({ x }) => x < area.left,
      ({ y }) => y > area.top + area.height,
    ].map(read);
  };
  assert.deepEqual(await labels("chess"), ["", "21", "abc"]);
  assert.deepEqual(await labels("x-y"), ["", "10", "012"]);
  assert.deepEqual(await labels("x-y-1"), ["", "21", "123"]);
  assert.deepEqual(await labels("row-col"), ["012", "01", ""]);
  assert.deepEqual(await labels("row-col-1"), ["123", "12", ""]);
});

test("chess names, packed walls and the camera mean the same on any axes", async () => {
  const given = {
    board: "6x3",
    king: "f2",
    knight: "a1",
    walls: "runs:IDDBBBBFA",
    camera: "1,1,3",
  };
  const plain = await mount(given);
  const rows = await mount({ ...given, axes: "row-col" });
  assert.deepEqual([rows.board, rows.state.camera, rows.state.king], [plain.board, "1,1,3", "1,5"]);
});

test("errors name a square in the figure's axes", async () => {
  for (const [changes, message] of [
    [
      { from: "4,1" },
      'from (4, 1) is off the 6×4 board, which runs from (0, 0) to (3, 5) (from="4,1")',
    ],
    [{ to: "3,4;2,3" }, 'to (2, 3) is on a wall (to="3,4;2,3")'],
    [{ walls: "0,6" }, "walls (0, 6) is off the 6×4 board, which runs from (0, 0) to (3, 5)"],
    [{ to: "3,4; 2" }, 'to="2" must be squares such as c6 or 2,5, joined by ;'],
    [{ moves: "0,1;a1" }, 'moves="a1" must be pairs such as -1,0; 0,1'],
    [{ axes: "rows" }, 'axes="rows" must be one of: chess, x-y, x-y-1, row-col, row-col-1, screen'],
  ])
    assert.equal(said((await mount({ ...problem("row-col"), ...changes })).sentence), message);
  const chinese = await mount({ ...problem("row-col-1"), from: "0,0" }, { lang: "zh" });
  assert.match(
    said(chinese.sentence),
    /^起点 \(0, 0\) 在 6×4 的棋盘之外，棋盘的范围是 \(1, 1\) 到 \(4, 6\)/,
  );
  assert.match(
    (await mount("scene=infinite&axes=row-col")).sentence,
    /^axes="row-col" must be left out/,
  );
});

test("a resized board keeps its coordinates, so rows are added away from the origin", async () => {
  const figure = await mount(problem("row-col"));
  await figure.edit({ board: "5x6" });
  assert.deepEqual(figure.board, [".S...", ".....", "...#.", "....T", ".....", "....."]);
});

test("a student's marks are written in the axes, and outlast a change of them", async () => {
  const figure = await mount({ ...problem("row-col"), predict: "layer", work: "marked:0:0:0,2" });
  assert.equal(said(figure.feedback), "Right. (0, 2) is one move from (0, 1).");
  await figure.edit({ axes: "chess" });
  assert.deepEqual(
    [figure.state.work, figure.feedback],
    ["marked:0:0:c4", "Right. c4 is one move from b4."],
  );
});

test("a dragged piece is written in the axes", async () => {
  const figure = await mount(problem("row-col-1"));
  source.movePiece(figure.controller, { role: 1, index: 0 }, [5, 1]);
  await figure.ready();
  assert.equal(figure.attributes.to, "3,6");
});
