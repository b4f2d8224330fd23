// Seeded problems with any moves, many ends and fire, each solved the slow and obvious way.

import { QUICK } from "./data.js";
import { dice, Grid, nameOf, placeOf } from "./oracle.js";

/** Whether a move leads from one named square to another, for `"horse"` or a list of offsets. */
function allows(grid, rule, from, to) {
  const [x, y] = placeOf(from);
  const [toX, toY] = placeOf(to);
  const dx = toX - x;
  const dy = toY - y;
  if (grid.walls.has(from) || grid.walls.has(to)) return false;
  if (rule !== "horse") return rule.some((move) => move[0] === dx && move[1] === dy);
  const leg = Math.abs(dx) === 2 ? nameOf(x + dx / 2, y) : nameOf(x, y + dy / 2);
  return Math.abs(dx * dy) === 2 && !grid.walls.has(leg);
}

/** The fewest moves to each square, by `joins(near, far)`, landing only where `permits(square, moves)`. */
function spread(grid, starts, joins, permits = () => true) {
  const known = new Map(starts.map((square) => [square, 0]));
  for (let moves = 1, front = starts.filter((at) => permits(at, 0)); front.length; moves++) {
    const reached = (to) =>
      !known.has(to) && permits(to, moves) && front.some((at) => joins(at, to));
    front = grid.open.filter(reached);
    for (const square of front) known.set(square, moves);
  }
  return known;
}

export const layer = (distances, moves) =>
  [...distances].filter(([, far]) => far === moves).map(([square]) => square);
export const within = (distances, moves) =>
  [...distances.values()].filter((far) => far <= moves).length;

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** `scene` is `path` or `escape`. `waves` are the two sides' distances, and `joins` their moves. */
export function ownProblem(scene, seed) {
  const roll = dice(seed * 104729);
  const grid = new Grid(
    4 + roll(5),
    4 + roll(4),
    (_, place) => place && roll(100) < [0, 8, 16, 24, 50][seed % 5],
  );
  const some = (count) => [
    ...new Set(Array.from({ length: count }, () => grid.open[roll(grid.open.length)])),
  ];
  const offsets = Array.from({ length: 5 }, () => [roll(5) - 2, roll(5) - 2]);
  const listed = [...new Map([...offsets, [1, 0]].map((move) => [`${move}`, move])).values()];
  const rule = ["horse", listed.filter(([dx, dy]) => dx || dy), STEPS][seed % 3];
  const forward = (from, to) => allows(grid, rule, from, to);
  const piece = rule === "horse" ? rule : { moves: rule };
  const attributes = {
    scene,
    board: `${grid.width}x${grid.height}`,
    walls: [...grid.walls].join(" "),
    ...(rule === "horse" ? { piece: rule } : { moves: rule.join(";") }),
  };
  const walls = [...grid.walls].map(placeOf);
  const board = { scene, width: grid.width, height: grid.height, walls, piece };
  const nearest = (distances, goals) => {
    const moves = Math.min(...goals.map((square) => distances.get(square) ?? Infinity));
    return moves < Infinity ? moves : undefined;
  };
  if (scene === "path") {
    const ends = [some(1 + roll(3)), some(1 + roll(3))];
    const joins = [forward, (to, from) => forward(from, to)];
    const waves = ends.map((squares, side) => spread(grid, squares, joins[side]));
    return {
      ...{ grid, ends, joins, waves, goals: ends[1], moves: nearest(waves[0], ends[1]) },
      attributes: { ...attributes, from: ends[0].join(";"), to: ends[1].join(";") },
      problem: { ...board, from: ends[0].map(placeOf), to: ends[1].map(placeOf) },
    };
  }
  const ends = [some(1), some(roll(3))];
  const exits = some(roll(3));
  const fire = spread(grid, ends[1], forward);
  const runner = spread(grid, ends[0], forward, (square, tick) => !(fire.get(square) <= tick));
  const onBorder = (square) =>
    placeOf(square).some((at, axis) => !at || at === [grid.width, grid.height][axis] - 1);
  const goals = exits.length ? exits : grid.open.filter(onBorder);
  const lost = ends[1].includes(ends[0][0]);
  return {
    ...{ grid, ends, exits, goals, lost, joins: [forward, forward], waves: [runner, fire] },
    moves: lost ? undefined : nearest(runner, goals),
    attributes: { ...attributes, from: ends[0][0], fire: ends[1].join(";"), to: exits.join(";") },
    problem: {
      ...board,
      from: placeOf(ends[0][0]),
      fire: ends[1].map(placeOf),
      ...(exits.length && { to: exits.map(placeOf) }),
    },
  };
}

export const ownProblems = (scene, count) =>
  Array.from({ length: QUICK ? count / 5 : count }, (_, seed) => ownProblem(scene, seed + 1));
