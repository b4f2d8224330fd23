// `solve` against the JavaScript queues, inside the browser.

import { init, solve } from "knightwave";
import { LAYOUTS } from "./layouts.js";
import { plainQueue, tunedQueue } from "./queue.js";
import { race } from "./race.js";

/** @typedef {import("./queue.js").Flood} Flood */

/**
 * @param {Flood["piece"]} piece
 * @param {string} layout
 * @param {number} side
 * @returns {Flood}
 */
const floodOf = (piece, layout, side) => ({
  width: side,
  height: side,
  piece,
  ...LAYOUTS[layout](side),
});

/**
 * @param {Flood} flood
 * @returns {import("knightwave").PathProblem}
 */
const problemOf = ({ piece, from, ...board }) => ({
  scene: "path",
  ...board,
  from: [from[0], from[1]],
  piece: piece === "four" ? [0, 1] : piece,
});

/**
 * What callers do with a flood, from `solve` to `free`. The one layer is the largest.
 * @param {import("knightwave").PathProblem} problem
 */
function readings(problem) {
  /** @param {(search: import("knightwave").Search) => unknown} read */
  const reading = (read) => () => {
    const search = solve(problem);
    const result = read(search);
    search.free();
    return result;
  };
  const sizes = /** @type {Uint32Array} */ (reading((search) => search.layerSizes("from"))());
  const largest = sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size)));
  const own = new Int32Array(problem.width * problem.height);
  return {
    layer: reading((search) => search.layer("from", largest)),
    distances: reading((search) => search.distances("from")),
    into: reading((search) => search.distances("from", own)),
    layers: reading((search) => search.layers("from")),
    parents: reading((search) => search.parents("from")),
  };
}

/**
 * @param {Flood["piece"]} piece
 * @param {string} layout
 * @param {number} rounds
 */
export async function flood(piece, layout, rounds) {
  await init();
  const flood = floodOf(piece, layout, 1000);
  const { parents: _, ...ours } = readings(problemOf(flood));
  const [plain, tuned] = [() => plainQueue(flood), tunedQueue(flood)];
  const reached = (/** @type {unknown} */ table) =>
    /** @type {Int32Array} */ (table).filter((distance) => distance >= 0).join();
  if (new Set([plain, tuned, ours.into].map((table) => reached(table()))).size > 1)
    throw new Error("the contenders disagree");
  return race({ plain, tuned, ...ours }, rounds);
}

const LOPSIDED = [
  [1, 0],
  [0, 1],
  [-2, 1],
  [1, -3],
  [3, 2],
  [-1, -1],
  [-3, 0],
  [2, -1],
];

/** @type {Record<string, object>} */
const OTHERS = {
  "eight lopsided moves": { piece: { moves: LOPSIDED } },
  horse: { piece: "horse" },
  "1,000 starts": {
    from: Array.from({ length: 1000 }, (_, n) => [(n * 617) % 1000, (n * n * 31 + n) % 1000]),
  },
};

/**
 * Against the plain knight's queue on an open board.
 * @param {string} name
 * @param {number} rounds
 */
export async function others(name, rounds) {
  await init();
  const flood = floodOf("knight", "open", 1000);
  const { distances, into } = readings({ ...problemOf(flood), ...OTHERS[name] });
  return race({ distances, into, plain: () => plainQueue(flood) }, rounds);
}

/**
 * @param {Flood["piece"]} piece
 * @param {string} layout
 * @param {number} rounds
 */
export async function scale(piece, layout, rounds) {
  await init();
  const [small, large] = [1000, 4096].map((side) =>
    readings(problemOf(floodOf(piece, layout, side))),
  );
  return race({ small: small.layer, large: large.layer, parents: large.parents }, rounds);
}
