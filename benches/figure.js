// The figure's own work in the browser: solving a rescue, painting, packing and generating walls.

import start, { Board, planeField, Search } from "../www/generated/engine.js";
import { race } from "./race.js";

const ready = fetch("/dist/knightwave.wasm").then(async (response) =>
  start({ module_or_path: await response.arrayBuffer() }),
);
const PALETTE = {
  paper: 0xf4f8fa,
  wall: 0x403830,
  meeting: 0xb030d0,
  first: 0x1090e0,
  second: 0xe07020,
};
const COLUMNS = 900;
const ROWS = 600;

const canvas = Object.assign(document.createElement("canvas"), { width: COLUMNS, height: ROWS });
const context = canvas.getContext("2d");

/**
 * Work that paints a lens onto the canvas.
 * @param {number[]} window its corner, its columns and rows, and its stride
 * @param {(lens: import("../www/generated/engine.js").Lens) => import("../www/generated/engine.js").Field} field
 */
function painting([left, bottom, columns, rows, stride], field) {
  const lens = { left, bottom, columns, rows, stride, ring: 4 * stride, ...PALETTE };
  return () => context && field(lens).putOn(context);
}

/**
 * @param {number} side
 * @param {string} layout
 */
function walled(side, layout) {
  const board = new Board(side, side);
  if (layout === "maze") board.maze(1);
  if (layout === "30% walls") board.scatter(30, 1);
  return board;
}

/** @param {Board} board */
function rescue(board) {
  const far = board.width() - 9;
  const pieces = { king: board.nearestOpen(8, 8), knight: board.nearestOpen(far, far) };
  const search = Search.on(board, { scene: "rescue", ...pieces });
  while (!search.advance(2 ** 32 - 1));
  return search;
}

/**
 * Solves a rescue between opposite corners, and paints its last tick.
 * @param {string} layout
 * @param {number} rounds
 */
export async function paint(layout, rounds) {
  await ready;
  const boards = [1000, 4096].map((side) => walled(side, layout));
  const [small, large] = boards.map(rescue);
  /** @type {(search: Search, corner: number, stride: number, size: number[], exact?: boolean) => () => unknown} */
  const frame = (search, corner, stride, size, exact = false) =>
    painting([corner, corner, ...size, stride], (...to) => search.field(2 ** 32 - 1, exact, ...to));
  const times = await race(
    {
      solve: () => rescue(boards[0]).free(),
      closeSmall: frame(small, 100, 1, [COLUMNS, ROWS]),
      closeLarge: frame(large, 1000, 1, [COLUMNS, ROWS]),
      wholeSmall: frame(small, 0, 2, [500, 500]),
      wholeLarge: frame(large, 0, 8, [512, 512]),
      exact: frame(small, 100, 1, [COLUMNS, ROWS], true),
    },
    rounds,
  );
  for (const handle of [small, large, ...boards]) handle.free();
  return times;
}

/** @param {number} rounds */
export async function plane(rounds) {
  await ready;
  /** @param {number} stride */
  const frame = (stride) =>
    painting([(-COLUMNS / 2) * stride, (-ROWS / 2) * stride, COLUMNS, ROWS, stride], (...to) =>
      planeField(0, 0, 0, 220 * stride, ...to),
    );
  return race({ close: frame(1), far: frame(2 ** 30) }, rounds);
}

/**
 * @param {string} layout
 * @param {number} side
 * @param {number} rounds
 */
export async function walls(layout, side, rounds) {
  await ready;
  const board = walled(side, layout);
  if (layout === "one stroke") board.stroke(0, 0, side, side, 2, true);
  const text = board.pack();
  const generate = () => walled(side, layout).free();
  const times = await race(
    { generate, pack: () => board.pack(), unpack: () => board.unpack(text) },
    rounds,
  );
  board.free();
  return times;
}
