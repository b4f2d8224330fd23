// Seeded problems in every telling, each with what brute force knows of it.

import { QUICK } from "./data.js";
import { dice, Grid, rendezvous, textbook, Walker } from "./oracle.js";

const PIECES = ["knight", "king", "0,1", "1,3", "king", "1,1", "0,2"];

/** Width, height, walls and the two starts, for endings that chance seldom gives. */
const AWKWARD = [
  [1, 1, "", "a1", "a1"],
  [3, 3, "", "b2", "b2"],
  [3, 3, "", "a1", "b2"],
  [4, 3, "b1 b2 b3", "a2", "a3"],
  [4, 3, "a2 b1 b2", "a1", "d2"],
  [6, 3, "c1 c2 c3 d1 d2 d3", "a1", "f3"],
  [6, 3, "d3 c2 d2 e2", "f2", "a1"],
  [5, 4, "", "e1", "b4", "king"],
  [5, 5, "", "a1", "e5", "knight"],
  [8, 4, "", "a1", "e1", "king"],
  [9, 2, "", "a1", "i2", "0,1"],
];

function seeded(seed) {
  const roll = dice(seed * 7919);
  const density = [0, 15, 30][seed % 3];
  const grid = new Grid(4 + roll(4), 3 + roll(4), (_, place) => place && roll(100) < density);
  return [grid, ...[0, 1].map(() => grid.open[roll(grid.open.length)])];
}

export const BOARDS = [
  ...AWKWARD.map(([width, height, walls, ...rest]) => [
    new Grid(width, height, (square) => walls.split(" ").includes(square)),
    ...rest,
  ]),
  ...Array.from({ length: 10 }, (_, seed) => seeded(seed + 1)),
]
  .map(([grid, first, second, piece], place) => ({
    grid,
    starts: [first, second],
    piece: piece ?? PIECES[place % PIECES.length],
    deadline: [undefined, 2, 3][place % 3],
  }))
  .filter((_, place) => !QUICK || place % 5 === 1);

/** `kind` is `rescue`, `flood`, or a value of `search`. */
export function problem({ grid, starts, piece, deadline }, kind, telling = {}) {
  const rescue = kind === "rescue";
  const walkers = starts.map(
    (start, side) => new Walker(grid, rescue ? ["king", "knight"][side] : piece, start),
  );
  const [first, second] = starts;
  const own = rescue
    ? { scene: kind, king: first, knight: second, deadline: deadline?.toString() }
    : { scene: "path", from: first, piece, ...(kind !== "flood" && { to: second, search: kind }) };
  const board = { board: `${grid.width}x${grid.height}`, walls: [...grid.walls].join(" ") };
  const given = Object.entries({ ...board, ...own, ...telling }).filter(([, value]) => value);
  const moves = kind === "flood" ? undefined : walkers[0].distances.get(second);
  return {
    attributes: Object.fromEntries(given),
    grid,
    kind,
    walkers,
    deadline,
    exact: telling.view === "exact",
    ...(rescue ? rendezvous(walkers) : { moves }),
    /** The right search that the panels follow. */
    search: textbook(kind === "compare" ? "two-way" : kind, walkers),
  };
}
