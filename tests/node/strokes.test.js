// A stroke whose board is replaced under it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount, source, squareOf } from "../support/headless.js";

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
  for (const square of ["c1", "e1"]) {
    const stroke = new source.Stroke(figure.controller, "wall");
    stroke.extend(squareOf(square));
    stroke.finish();
  }
  await figure.ready();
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
