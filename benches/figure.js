// The figure's own work in the browser: solving a rescue, painting, packing and generating walls.

import start, { Grid, Run, showPlane } from "../www/generated/knightwave.js";
import { race } from "./race.js";

const ready = fetch("/dist/knightwave.wasm").then(async (response) =>
  start({ module_or_path: await response.arrayBuffer() }),
);
const PALETTE = [0xfff4f8fa, 0xff403830, 0xffb030d0, 0xff1090e0, 0xffe07020];
const [COLUMNS, ROWS] = [900, 600];

const canvas = Object.assign(document.createElement("canvas"), { width: COLUMNS, height: ROWS });
const field = canvas.getContext("2d");

/**
 * @param {number} side
 * @param {string} layout
 */
function grid(side, layout) {
  const board = new Grid(side, side);
  if (layout === "maze") board.maze(1);
  if (layout === "30% walls") board.scatter(30, 1);
  return board;
}

/** @param {Grid} board */
function rescue(board) {
  const far = board.width() - 9;
  const pieces = { king: board.nearestOpen(8, 8), knight: board.nearestOpen(far, far) };
  const run = Run.on(board, { scene: "rescue", ...pieces });
  while (!run.advance(2 ** 32 - 1));
  return run;
}

/**
 * Solves a rescue between opposite corners, and paints its last tick.
 * @param {string} layout
 * @param {number} rounds
 */
export async function paint(layout, rounds) {
  await ready;
  const boards = [1000, 4096].map((side) => grid(side, layout));
  const [small, large] = boards.map(rescue);
  /** @type {(run: Run, corner: number, stride: number, size: number[], exact?: boolean) => () => unknown} */
  const frame = (run, corner, stride, size, exact = false) => {
    const lens = [corner, corner, ...size, stride, 4 * stride, ...PALETTE];
    return () => run.show(2 ** 32 - 1, exact, lens, field);
  };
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
  const frame = (stride) => () => {
    const corner = [(-COLUMNS / 2) * stride, (-ROWS / 2) * stride];
    const waves = [-100, 0, 150, 100, 50, 150].map((value) => value * stride);
    showPlane(waves, [...corner, COLUMNS, ROWS, stride, 4 * stride, ...PALETTE], field);
  };
  return race({ close: frame(1), far: frame(2 ** 30) }, rounds);
}

/**
 * @param {string} layout
 * @param {number} side
 * @param {number} rounds
 */
export async function walls(layout, side, rounds) {
  await ready;
  const board = grid(side, layout);
  if (layout === "one stroke") board.stroke(0, 0, side, side, 2, true);
  const text = board.pack();
  const generate = () => grid(side, layout).free();
  const times = await race(
    { generate, pack: () => board.pack(), unpack: () => board.unpack(text) },
    rounds,
  );
  board.free();
  return times;
}
