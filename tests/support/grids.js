// One grid in each spelling that can be read, and what a figure of it should show.

import assert from "node:assert/strict";
import { readData } from "./data.js";

export const GRIDS = JSON.parse(readData("grids.json"));

export function assertShowsGrid({ state, outcome, board }, known) {
  const { name, width, height, walls, scene = "path", moves } = known;
  const found = board.flatMap((row, line) =>
    [...row.matchAll(/#/g)].map(({ index }) => [index, height - 1 - line]),
  );
  const status = moves === undefined ? "flooded" : moves === null ? "impossible" : "found";
  assert.deepEqual(
    [name, state.board, found, state.scene, state.axes, outcome.status, outcome.moves],
    [name, `${width}x${height}`, walls, scene, "row-col", status, moves ?? undefined],
  );
}
