// Seeded paths and escapes with a user's own moves, many ends and fire.

import { QUICK } from "./data.js";
import { dice, Grid, squareOf } from "./oracle.js";
import { problem } from "./problems.js";

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function ownBoard(scene, seed) {
  const roll = dice(seed * 104729);
  const density = [0, 8, 16, 24, 50][seed % 5];
  const grid = new Grid(4 + roll(5), 4 + roll(4), (_, index) => index && roll(100) < density);
  const some = (count) => [
    ...new Set(Array.from({ length: count }, () => grid.open[roll(grid.open.length)])),
  ];
  const offsets = Array.from({ length: 5 }, () => [roll(5) - 2, roll(5) - 2]);
  const listed = [...new Map([...offsets, [1, 0]].map((move) => [`${move}`, move])).values()];
  const piece = ["horse", listed.filter(([dx, dy]) => dx || dy), STEPS][seed % 3];
  if (scene === "path") return { grid, piece, ends: [some(1 + roll(3)), some(1 + roll(3))] };
  return { grid, piece, ends: [some(1), some(roll(3))], exits: some(roll(3)) };
}

/** `scene` is `path` or `escape`. The result's `problem` is the same board as `solve` takes it. */
export function ownProblem(scene, seed) {
  const board = ownBoard(scene, seed);
  const { grid, piece, exits } = board;
  const [from, to] = board.ends.map((squares) => squares.map(squareOf));
  const ends = exits
    ? { from: from[0], fire: to, ...(exits.length && { to: exits.map(squareOf) }) }
    : { from, to };
  return {
    ...problem(board, exits ? "escape" : "one-way"),
    problem: {
      scene,
      width: grid.width,
      height: grid.height,
      walls: [...grid.walls].map(squareOf),
      piece: piece === "horse" ? piece : { moves: piece },
      ...ends,
    },
  };
}

export const ownProblems = (scene, count) =>
  Array.from({ length: QUICK ? count / 5 : count }, (_, seed) => ownProblem(scene, seed + 1));
