// `solve` against the JavaScript queues, inside the browser.

import { init, solve } from "knightwave";
import { dice } from "./dice.js";
import { plainQueue, tunedQueue } from "./queue.js";
import { race } from "./race.js";

/** @type {Record<string, (x: number, y: number, side: number, rolled: number) => boolean>} */
const WALLS = {
  open: () => false,
  "30% walls": (_x, _y, _side, rolled) => rolled < 0.3,
  corridor: (x, y, side) => y % 2 === 1 && x !== (y % 4 === 1 ? side - 1 : 0),
};

/**
 * @param {"knight" | "king"} piece
 * @param {string} layout
 * @param {number} side
 */
function floodProblem(piece, layout, side) {
  const walls = new Uint8Array(side * side);
  const roll = dice(1);
  for (let square = 0; square < walls.length; square++) {
    walls[square] = +WALLS[layout](square % side, Math.floor(square / side), side, roll());
  }
  const start = layout === "corridor" ? 0 : side / 2;
  walls[start * side + start] = 0;
  /** @type {[number, number]} */
  const from = [start, start];
  return { scene: /** @type {const} */ ("path"), width: side, height: side, walls, from, piece };
}

/**
 * @param {ReturnType<typeof floodProblem>} problem
 * @param {Int32Array} distances
 */
function checkLayers(problem, distances) {
  const search = solve(problem);
  const sizes = search.layerSizes("from");
  search.free();
  const counted = new Uint32Array(sizes.length + 1);
  for (const distance of distances) if (distance >= 0) counted[distance]++;
  if (counted.some((count, layer) => count !== (sizes[layer] ?? 0))) {
    throw new Error("the contenders disagree");
  }
}

/**
 * @param {"knight" | "king"} piece
 * @param {string} layout
 * @param {number} rounds
 */
export async function flood(piece, layout, rounds) {
  await init();
  const problem = floodProblem(piece, layout, 1000);
  const tuned = tunedQueue(problem);
  checkLayers(problem, plainQueue(problem));
  checkLayers(problem, tuned());
  return race({ ...readings(problem), plain: () => plainQueue(problem), tuned }, rounds);
}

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
  return {
    layer: reading((search) => search.layer("from", largest)),
    distances: reading((search) => search.distances("from")),
    layers: reading((search) => Array.from(sizes, (_, n) => search.layer("from", n))),
  };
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
  const problem = floodProblem("knight", "open", 1000);
  const { distances } = readings({ ...problem, ...OTHERS[name] });
  return race({ distances, plain: () => plainQueue(problem) }, rounds);
}

/**
 * @param {"knight" | "king"} piece
 * @param {string} layout
 * @param {number} rounds
 */
export async function scale(piece, layout, rounds) {
  await init();
  const [small, large] = [1000, 4096].map((side) => floodProblem(piece, layout, side));
  return race({ small: readings(small).layer, large: readings(large).layer }, rounds);
}
