// What callers do besides flooding, each at a usual size and at ten times as many squares.

import { readGrid, solve } from "knightwave";
import { renderSvg } from "knightwave/render";
import { dice } from "./dice.js";

/**
 * @typedef {object} Workload
 * @property {number[]} sides of the two boards
 * @property {(side: number) => () => unknown} prepare makes the input, and gives the work
 */

/** The second is the limit of all but `readGrid`. */
const UP_TO_THE_LIMIT = [95, 300];
const GRID_SIDES = [316, 1000];

/**
 * A share of the squares, but none near the two corners that the searches join.
 * @param {number} side
 * @param {number} share
 * @param {number} seed
 */
function scattered(side, share, seed) {
  const roll = dice(seed);
  return Uint8Array.from({ length: side * side }, (_, index) => {
    const along = (index % side) + Math.floor(index / side);
    return +(roll() < share && along > 6 && along < 2 * side - 8);
  });
}

/**
 * @param {Partial<import("knightwave").PathProblem>} settings
 * @param {(search: import("knightwave").Search) => unknown} read
 * @returns {Workload}
 */
const searching = (settings, read) => ({
  sides: UP_TO_THE_LIMIT,
  prepare(side) {
    const board = { width: side, height: side, walls: scattered(side, 0.2, 1) };
    const mud = scattered(side, 0.3, 2);
    return () => {
      const search = solve({
        scene: "path",
        ...board,
        mud,
        from: [0, 0],
        to: [side - 1, side - 1],
        ...settings,
      });
      const result = read(search);
      search.free();
      return result;
    };
  },
});

/** @param {import("knightwave").Search} search */
const routeAndDistances = (search) => [search.route(), search.distances("from")];

/**
 * @param {(rows: number[][]) => string} write
 * @returns {Workload}
 */
const reading = (write) => ({
  sides: GRID_SIDES,
  prepare(side) {
    const walls = scattered(side, 0.3, 1);
    const text = write(
      Array.from({ length: side }, (_, row) => [...walls.subarray(row * side, (row + 1) * side)]),
    );
    return () => readGrid(text);
  },
});

/**
 * @param {import("knightwave/render").Settings} settings
 * @param {number[]} sides
 * @returns {Workload}
 */
const rendering = (settings, sides) => ({
  sides,
  prepare: (side) => () => renderSvg({ board: String(side), walls: "scatter:20:1", ...settings }),
});

/** @type {Record<string, Workload>} */
export const WORKLOADS = {
  "depth-first": searching({ search: "depth-first" }, routeAndDistances),
  dijkstra: searching({ search: "dijkstra" }, routeAndDistances),
  "a-star": searching({ search: "a-star" }, routeAndDistances),
  "routeCount, knight": searching({}, (search) => search.routeCount()),
  "routeCount, king": searching({ piece: "king" }, (search) => search.routeCount()),
  "readGrid, characters": reading((rows) =>
    rows.map((row) => row.map((wall) => ".#"[wall]).join("")).join("\n"),
  ),
  "readGrid, CSV": reading((rows) => rows.join("\n")),
  "readGrid, a literal": reading(JSON.stringify),
  "still SVG of tiles": rendering({}, [8, 25]),
  "moving SVG of tiles": rendering({ autoplay: "" }, [8, 25]),
  "still SVG": rendering({}, UP_TO_THE_LIMIT),
  "moving SVG": rendering({ autoplay: "" }, UP_TO_THE_LIMIT),
};
