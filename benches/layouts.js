// The boards of the flood benchmarks: their walls, and their start.

import { dice } from "./dice.js";

/**
 * @param {number} side
 * @param {(x: number, y: number) => boolean} isWall
 * @param {number[]} from
 */
function board(side, isWall, from) {
  const walls = new Uint8Array(side * side).map(
    (_, at) => +isWall(at % side, Math.floor(at / side)),
  );
  walls[from[1] * side + from[0]] = 0;
  return { walls, from };
}

/**
 * Dug depth first, which gives long passages and few forks, and so the thinnest front.
 * @param {number} side
 */
function maze(side) {
  const { walls, from } = board(side, () => true, [0, 0]);
  const roll = dice(1);
  const trail = [from];
  while (trail.length) {
    const [x, y] = trail[trail.length - 1];
    const ways = [
      [x + 2, y],
      [x - 2, y],
      [x, y + 2],
      [x, y - 2],
    ].filter(([toX, toY]) => toX >= 0 && toX < side && walls[toY * side + toX]);
    if (!ways.length) {
      trail.pop();
      continue;
    }
    const [toX, toY] = ways[Math.floor(roll() * ways.length)];
    walls[toY * side + toX] = walls[((y + toY) / 2) * side + (x + toX) / 2] = 0;
    trail.push([toX, toY]);
  }
  return { walls, from };
}

/** @type {Record<string, (side: number) => { walls: Uint8Array, from: number[] }>} */
export const LAYOUTS = {
  open: (side) => board(side, () => false, [side / 2, side / 2]),
  "30% walls"(side) {
    const roll = dice(1);
    return board(side, () => roll() < 0.3, [side / 2, side / 2]);
  },
  corridor: (side) =>
    board(side, (x, y) => y % 2 === 1 && x !== (y % 4 === 1 ? side - 1 : 0), [0, 0]),
  maze,
};
